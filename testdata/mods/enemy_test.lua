-- The enemies and levels are made by format_enemies_test.go.

local function draws( id )
	local before = beings[id].weight
	beings[id].weight = 1e9
	local drawn = level:roll_being{ level = 3 } == id
	beings[id].weight = before
	return drawn
end

local function count( id )
	local n = 0
	for being in level:beings() do
		if being.id == id then n = n + 1 end
	end
	return n
end

local function slay( t, id )
	local before, victim = player.coins, level:drop_being( id, player.position + coord.new( 1, 0 ) )
	victim.hp = 1
	while victim.__ptr do t:move( victim.x - player.x, victim.y - player.y ) end
	return player.coins - before
end

test( "enemies of 3 hp are spread", function ( t )
	t:start{ level = "plain" }
	local weak, strong = beings.a, beings.b
	if weak.hp > strong.hp then weak, strong = strong, weak end
	t:eq( { weak.hp, weak.min_lev, weak.danger, weak.todam }, { 30, 5, 6, 3 } )
	t:eq( { strong.hp, strong.min_lev, strong.danger, strong.todam, strong.xp }, { 40, 7, 8, 4, 212 } )
	t:eq( strong.data.minHp, 3 )
end )

test( "damage and danger have their limits", function ( t )
	t:eq( { beings.giant.hp, beings.giant.min_lev, beings.giant.todam, beings.giant.danger }, { 300, 59, 15, 50 } )
end )

test( "what the file overrides does not grow", function ( t )
	t:start{ level = "plain", depth = 9 }
	local tank = level:drop_being( "tank", coord.new( 30, 9 ) )
	t:eq( { tank.hp, tank.todam, tank.color, tank.flags[BF_CHARGE], beings.tank.data.notes.by }, { 7, 3, RED, true, "me" } )
end )

for id, want in pairs{ reef = true, desert = false, plain = true } do
	test( "biomes on " .. id, function ( t )
		t:start{ level = id }
		t:eq( { draws( "eel" ), draws( "tank" ) }, { want, true } )
	end )
end

test( "a generated level has the biomes of its fluids", function ( t )
	t:start{ depth = 2 }
	generator.transmute( "water", "floor" )
	t:eq( draws( "eel" ), false )
	level.map[player.position] = "water"
	t:eq( draws( "eel" ), true )
end )

for depth, want in pairs{ [5] = 0, [9] = 0, [10] = 1 } do
	test( "bosses at depth " .. depth, function ( t )
		t:start{ depth = depth }
		t:eq( count( "king" ), want )
	end )
end

test( "only the player's kills pay, and each boss pays more", function ( t )
	t:start{ level = "plain", depth = 5, god = true }
	level:drop_being( "eel", coord.new( 30, 9 ) )
	t:kill_all()
	t:eq( player.coins, 0 )
	t:eq( { slay( t, "eel" ), slay( t, "king" ), slay( t, "king" ), slay( t, "tank" ) }, { 4, 2, 3, 0 } )
	t:eq( t:outcome(), nil )
end )
