local function jump( t, y )
	t:start{ level = "rift_to_closet" }
	t:walk_to( coord.new( 7, y ) ) t:move( 1, 0 )
end

test( "the upper rift leads to the stairs", function ( t )
	jump( t, 2 )
	t:walk_to( coord.new( 14, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "the lower one does not", function ( t )
	jump( t, 6 )
	t:eq( player.position, coord.new( 11, 6 ) )
	t:fails( function () t:walk_to( coord.new( 14, 2 ) ) end, "no way" )
end )
