test( "the face gives way at the second try", function ( t )
	t:start{ level = "fine_stone_face" }
	t:walk_to( coord.new( 5, 2 ) )
	for key in ( "ab" .. "acb" ):gmatch( "." ) do t:answer( key ) end
	t:act( 1, 0 ) t:saw( "laughs" )
	t:act( 1, 0 )
	t:walk_to( coord.new( 9, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
