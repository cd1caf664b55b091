test( "the tune opens the grate, even after wrong notes", function ( t )
	t:start{ level = "fine_bell_tune" }
	for _, x in ipairs{ 3, 3, 5, 7, 3, 5, 7 } do t:walk_to( coord.new( x, 2 ) ) t:use() end
	t:walk_to( coord.new( 14, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
