test( "a refusal, and then both trades", function ( t )
	t:start{ level = "fine_barter" }
	for _, answer in ipairs{ false, true, true } do t:answer( answer ) end
	t:walk_to( coord.new( 8, 2 ) ) t:pickup()
	t:walk_to( coord.new( 13, 2 ) ) t:wait( 30 )
	t:walk_to( coord.new( 3, 2 ) ) t:wait( 30 )
	t:walk_to( coord.new( 8, 6 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
