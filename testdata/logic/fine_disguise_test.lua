test( "only the coat and empty hands get through", function ( t )
	t:start{ level = "fine_disguise" }
	t:walk_to( coord.new( 2, 2 ) ) t:pickup() t:wear( "barmor" )
	t:walk_to( coord.new( 7, 2 ) ) t:move( 1, 0 )
	t:saw( "marched back" )
	t:take_off( player.eq.weapon )
	t:walk_to( coord.new( 11, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
