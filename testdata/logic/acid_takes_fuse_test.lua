test( "the fuse powers the lift", function ( t )
	t:start{ level = "acid_takes_fuse" }
	t:walk_to( coord.new( 14, 4 ) ) t:pickup()
	t:walk_to( coord.new( 3, 2 ) ) t:use()
	t:walk_to( coord.new( 2, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "the acid eats it", function ( t )
	t:start{ level = "acid_takes_fuse" }
	local fuse = level:get_item( coord.new( 14, 4 ) )
	t:walk_to( coord.new( 8, 6 ) ) t:use()
	t:eq( fuse.__ptr, false )
end )
