local function take_key( t )
	t:start{ level = "altar_eats_key" }
	t:walk_to( coord.new( 3, 4 ) ) t:pickup()
end

test( "the key opens the gate", function ( t )
	take_key( t )
	t:walk_to( coord.new( 10, 3 ) ) t:use( "iron_key" )
	t:walk_to( coord.new( 12, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "the altar burns it", function ( t )
	take_key( t )
	local key = player.inv.iron_key
	t:walk_to( coord.new( 6, 2 ) ) t:drop( key ) t:wait( 10 )
	t:eq( key.__ptr, false )
end )
