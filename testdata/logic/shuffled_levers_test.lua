test( "on seed 1 the levers come in a good order", function ( t )
	t:start{ level = "shuffled_levers", seed = 1 }
	for _, x in ipairs{ 3, 5, 9 } do t:walk_to( coord.new( x, 2 ) ) t:use() end
	t:walk_to( coord.new( 17, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "on seed 4 the first gate's lever is behind it", function ( t )
	t:start{ level = "shuffled_levers", seed = 4 }
	t:eq( level:get_item( coord.new( 9, 2 ) ).gate.x, 7 )
end )
