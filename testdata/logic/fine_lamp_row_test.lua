test( "the two outer switches light the row", function ( t )
	t:start{ level = "fine_lamp_row" }
	for _, x in ipairs{ 4, 4, 3, 7 } do t:walk_to( coord.new( x, 2 ) ) t:use() end
	t:walk_to( coord.new( 9, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
