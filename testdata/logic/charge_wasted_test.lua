local function set_off( t, x )
	t:start{ level = "charge_wasted" }
	t:walk_to( coord.new( 4, 2 ) ) t:pickup()
	t:walk_to( coord.new( x, 4 ) ) t:use( "shaped_charge" ) t:wait( 30 )
end

test( "beside the wall it opens the way", function ( t )
	set_off( t, 14 )
	t:walk_to( coord.new( 16, 4 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "elsewhere it is wasted", function ( t )
	set_off( t, 8 )
	t:eq( player.inv.shaped_charge, nil )
	t:eq( level.map[coord.new( 15, 4 )], "cracked_wall" )
end )
