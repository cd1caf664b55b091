test( "the twentieth turn raises the portcullis", function ( t )
	t:start{ level = "fine_long_crank" }
	t:move( 1, 0 )
	for _ = 1, 20 do t:eq( level.map[coord.new( 6, 2 )], "steel_grate" ) t:use() end
	t:walk_to( coord.new( 8, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
