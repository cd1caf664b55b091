-- dialect: 0.10
test( "one red staircase leads to the scrapyard, and its stairs lead on", function ( t )
	t:start{ depth = 2, god = true }
	local ways = {}
	for depth, floor in ipairs( player.episode ) do
		if floor.special == #player.episode then table.insert( ways, depth ) end
	end
	t:eq( #ways, 1 )
	player:exit( ways[1] )
	t:wait( 1 )
	player:relocate( level:find_coord( "rstairs" ) )
	t:descend()
	t:eq( { level.id, statistics.bonus_levels_visited }, { "tinker_scrapyard", 1 } )
	t:kill_all()
	player:relocate( coord( 57, 10 ) )
	t:descend()
	t:eq( { player.depth, statistics.bonus_levels_completed }, { ways[1] + 1, 1 } )
end )

test( "its gear works, and its hounds bite", function ( t )
	t:start{ level = "tinker_scrapyard" }
	for y = 9, 11 do
		t:walk_to( coord( 22, y ) )
		t:pickup()
	end
	t:eq( { player.inv.tinker_rivet.amount, player.inv.tinker_charge.amount }, { 30, 2 } )
	t:wear( "tinker_rivet_gun" )
	t:eq( player.eq.weapon.altfire, ALT_AIMED )
	local hound = level:drop_being( "tinker_hound", coord( 22, 14 ) )
	for _ = 1, 30 do
		if statistics.damage_taken == 0 then t:wait( 10 ) end
	end
	t:ok( statistics.damage_taken > 0 )
	t:answer( hound.position )
	t:use( "tinker_charge" )
	t:ok( not hound.__ptr or hound.hp < 14 )
end )
