test( "a wrong push, the hoist, and the right pushes", function ( t )
	t:start{ level = "fine_block_on_plate" }
	t:walk_to( coord.new( 4, 4 ) ) t:act( 0, -1 )
	t:walk_to( coord.new( 2, 3 ) ) t:use()
	t:walk_to( coord.new( 3, 3 ) ) t:act( 1, 0 )
	t:walk_to( coord.new( 4, 2 ) ) t:act( 1, 1 )
	t:walk_to( coord.new( 9, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
