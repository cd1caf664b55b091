test( "it pays out in the end", function ( t )
	t:start{ level = "fine_lucky_dip" }
	t:walk_to( coord.new( 4, 2 ) )
	while level:get_item( player.position ) do t:use() end
	t:move( 1, 0 ) t:pickup()
	t:walk_to( coord.new( 8, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
