test( "three pushes put it on the plate", function ( t )
	t:start{ level = "barrel_in_corner" }
	for x = 3, 5 do t:walk_to( coord.new( x, 3 ) ) t:act( 1, 0 ) end
	t:walk_to( coord.new( 10, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "from a corner it cannot be moved", function ( t )
	t:start{ level = "barrel_in_corner" }
	t:walk_to( coord.new( 5, 3 ) ) t:act( -1, 0 )
	t:walk_to( coord.new( 4, 2 ) ) t:act( -1, 1 )
	for _, from in ipairs{ coord.new( 2, 3 ), coord.new( 3, 3 ), coord.new( 3, 4 ) } do
		t:walk_to( from ) t:act( 2 - from.x, 4 - from.y )
		t:eq( level.map[coord.new( 2, 4 )], "barrel" )
	end
end )
