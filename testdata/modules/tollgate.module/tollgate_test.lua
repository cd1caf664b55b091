test( "three waves earn the award, and the module words the mortem", function ( t )
	t:start{ level = "tollgate", god = true }
	t:eq( { core.game_type(), core.game_module(), module.name, level.id, player.klass, DIFFICULTY }, { GAMESINGLE, "tollgate", "Tollgate", "level1", 4, 1 } )
	t:answer( true )
	for _ = 1, 3 do
		t:wait( 60 )
		t:kill_all()
	end
	t:walk_to( generator.find_coord( "stairs" ) )
	t:descend()
	t:ok( t:mortem():find( "got out alive after wave 3" ) and t:mortem():find( "Toll Paid (gold)", 1, true ) )
end )
