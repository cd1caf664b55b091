test( "the third floor is a duel, and winning it wins the game", function ( t )
	t:start{ seed = 1, god = true }
	for _ = 1, 2 do
		t:walk_to( generator.find_coord( "stairs" ) )
		t:descend()
	end
	t:eq( level.id, "example_duel" )
	t:kill_all()
	t:eq( t:outcome(), "won" )
end )
