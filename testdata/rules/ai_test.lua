local arm, at, chance, set = range.arm, range.at, range.chance, range.set

-- Starts with a monster of that AI, whose gun never runs dry and whose shots are the only actions that cost 1300.
local SHOT = 1300
local function start( t, ai, fields, difficulty )
	table.merge( beings.dummy, { ai_type = ai } )
	range.start( t, difficulty )
	set( player, { BF_INV } )
	local b = range.dummy( 40, 10, fields )
	arm( b, { IF_NOAMMO, usetime = 13 } )
	b.movetime = 90
	return b
end
local STEP, BLOW = 900, 1000

-- Runs one decision, from that many squares east of the player if given, and returns its cost.
local function decide( b, distance )
	if distance then b:relocate( at( player.x + distance ) ) end
	b.scount = 5000
	ais[b.ai_type].states.thinking( b )
	return 5000 - b.scount
end

local function costs( b, distance, cost ) return function () return decide( b, distance ) == cost end end

-- Stands a monster in a closed cell, out of the player's sight.
local function wall_in( b )
	generator.fill( "wall", area.around( b.position, 1 ) )
	level.map[b.position] = "floor"
end

for _, ai in ipairs{ "baron_ai", "former_ai", "melee_ranged_ai", "ranged_ai", "flee_ranged_ai", "cyberdemon_ai" } do
	test( ai .. " strikes when adjacent, and in sight fires with attackchance x the difficulty's speed, at most 90", function ( t )
		local b = start( t, ai, {}, 5 )
		chance( t, 100, costs( b, 1, BLOW ), 30 )
		for attackchance, percent in pairs{ [20] = 30, [70] = 90 } do
			b.attackchance = attackchance
			chance( t, percent, costs( b, 8, SHOT ) )
		end
		chance( t, 0, costs( b, 9, SHOT ), 30 )
	end )
end

-- How often a step in sight gains a square: a random one does so 3 times in 8.
for ai, want in pairs{
	baron_ai = { 100, 100 }, melee_ranged_ai = { 100, 100 }, former_ai = { 0 }, ranged_ai = { 68.75, 68.75 }, flee_ranged_ai = { 0, 68.75 },
	sequential_ai = { 68.75, 68.75 },
} do
	test( ai .. " steps at three squares and at four", function ( t )
		local b = start( t, ai, { attackchance = 0 } )
		for i, percent in ipairs( want ) do
			chance( t, percent, function () return decide( b, 2 + i ) and b.x < 12 + i end )
		end
	end )
end

test( "former_ai circles from four squares on", function ( t )
	local b = start( t, "former_ai", { attackchance = 0 } )
	chance( t, 0, function () return decide( b, 4 ) and b.x > 14 end )
	t:eq( range.bounds( function () return decide( b, 4 ) and b.y end ), { 9, 11 } )
end )

for ai, decisions in pairs{ baron_ai = 8, demon_ai = 5 } do
	test( ai .. " follows an unseen player for " .. decisions .. " decisions, or for ever with BF_HUNTING", function ( t )
		local b = start( t, ai )
		local function pursuit()
			b:apply_damage( 1 )
			for step = 0, 20 do
				decide( b, 40 )
				if b.x ~= 49 then return step end
			end
			return 21
		end
		t:eq( range.bounds( pursuit, 30 )[1], decisions )
		set( b, { BF_HUNTING } )
		t:eq( pursuit(), 21 )
	end )
end

test( "an idle monster walks to squares within 3", function ( t )
	local b = start( t, "ranged_ai" )
	t:eq( range.bounds( function ()
		b.assigned = false
		decide( b, 40 )
		return b.move_to.x - 50
	end ), { -3, 3 } )
end )

for ai, cost in pairs{ baron_ai = 200, demon_ai = 500 } do
	test( ai .. "'s blocked step costs " .. cost, function ( t )
		local b = start( t, ai, { BF_HUNTING } )
		wall_in( b )
		t:eq( decide( b ), cost )
	end )
end

for ai, loots in pairs{ baron_ai = true, former_ai = true, ranged_ai = false } do
	test( ai .. ( loots and " fetches" or " leaves" ) .. " packs and armor; a pack is used below half health, for 1000 more", function ( t )
		local b = start( t, ai, { hp = 500 } )
		level:drop_item( "lmed", at( 47 ) )
		level:drop_item( "vest", at( 48 ) )
		for _ = 1, 12 do decide( b ) end
		t:eq( { b.inv.lmed ~= nil, b.eq.armor ~= nil }, { loots, loots } )
		b.hp = 499
		t:eq( decide( b ) == 2000, loots )
	end )
end

test( "sequential_ai fires 3 to 5 volleys and rests for 3 decisions; a wound breaks the burst", function ( t )
	local b, pattern = start( t, "sequential_ai", { attackchance = 90 } ), ""
	for _ = 1, 400 do pattern = pattern .. ( decide( b, 5 ) == SHOT and "x" or "." ) end
	local bursts, pauses = pattern:gmatch( "(x+)%." ), pattern:gmatch( "x(%.+)%f[x]" )
	t:eq( range.bounds( function () return #bursts() end, 40 ), { 3, 5 } )
	t:eq( range.bounds( function () return #pauses() end, 40 )[1], 3 )
	repeat until decide( b, 5 ) ~= SHOT
	repeat until decide( b, 5 ) == SHOT
	b:apply_damage( 1 )
	chance( t, 0, costs( b, 5, SHOT ), 3 )
end )

test( "archvile_ai raises within 6 on a quarter of its decisions, winds up for 2500, and retreats within 3", function ( t )
	local b = start( t, "archvile_ai", { attackchance = 0 } )
	for distance, percent in pairs{ [6] = 25, [7] = 0 } do
		chance( t, percent, function ()
			level.map[at( 13 + distance )] = "dummycorpse"
			local cost, risen = decide( b, 3 ), range.sweep( b ).dummy
			level.map[at( 13 + distance )] = "floor"
			t:ok( cost == 1000 and b.x == 13 or not risen and b.x == 14 )
			return risen
		end )
	end
	b.attackchance = 90
	repeat until decide( b, 5 ) == 2500
	t:eq( { range.volleys, decide( b ), range.volleys }, { 0, SHOT, 1 } )
end )

test( "demon_ai never fires, and alerts its kind within 4", function ( t )
	local b = start( t, "demon_ai" )
	local near, far = range.dummy( 22 ), range.dummy( 23 )
	chance( t, 100, costs( b, 8, STEP ), 30 )
	t:eq( { near.boredom, far.boredom > 5 }, { 0, true } )
	near:apply_damage( 1 )
	t:eq( far.boredom, 0 )
end )

test( "lostsoul_ai charges when it fails p or is wounded: 16 steps, each refunding 750", function ( t )
	local b = start( t, "lostsoul_ai", { attackchance = 70 } )
	chance( t, 30, function ()
		local charged = decide( b, 2 ) == STEP - 750
		if charged then t:eq( decide( b ), BLOW ) end
		return charged
	end )
	b:relocate( at( 60 ) )
	b:apply_damage( 1 )
	chance( t, 100, costs( b, nil, STEP - 750 ), 16 )
	t:eq( { b.x, decide( b ) >= 500 }, { 44, true } )
end )

test( "melee_seek_ai stands until the player is within 5, and pauses 500 every 5 steps", function ( t )
	local b = start( t, "melee_seek_ai", { vision = 2 } )
	for _ = 1, 3 do decide( b, 6 ) end
	t:eq( b.x, 16 )
	local spent = { decide( b, 5 ) }
	for i = 2, 7 do spent[i] = decide( b, 30 ) end
	t:eq( spent, { 500, STEP, STEP, STEP, STEP, STEP, 500 } )
end )

test( "spawnonly_ai spawns 3 lostsoul on one decision in 4, and unseen for 4 decisions after a wound", function ( t )
	local b = start( t, "spawnonly_ai" )
	chance( t, 25, function ()
		local cost, brood = decide( b, 6 ), range.sweep( b )
		t:eq( { cost, brood }, brood.lostsoul and { 1000, { lostsoul = 3 } } or { STEP, {} } )
		return brood.lostsoul
	end )
	b.spawnchance = 1
	b:apply_damage( 1 )
	for _ = 1, 9 do decide( b, 40 ) end
	t:eq( range.sweep( b ), { lostsoul = 12 } )
end )

test( "teleboss_ai teleports one time in 10: from afar to within 5, from there to twice as far on either side", function ( t )
	local b = start( t, "teleboss_ai", { attackchance = 0 } )
	player:relocate( at( 30 ) )
	chance( t, 10, costs( b, 20, 1000 ), 4000 )
	b.telechance = 1
	t:eq( range.bounds( function () return decide( b, 6 ) and b.x - 30 end ), { -5, 5 } )
	local function landing() return decide( b, 5 ) and b.x - 30 end
	-- It lands on that square or beside it.
	t:eq( range.bounds( function () return math.abs( landing() ) end ), { 9, 11 } )
	chance( t, 50, function () return landing() < 0 end )
end )

test( "cyberdemon_ai fires half as often without a line, always when wounded, and finds two stacks in 8 decisions", function ( t )
	local b = start( t, "cyberdemon_ai", { attackchance = 60 } )
	level.map[at( 12 )] = "wall"
	chance( t, 30, costs( b, 6, SHOT ) )
	chance( t, 100, function ()
		b:apply_damage( 1 )
		return decide( b, 6 ) == SHOT
	end, 30 )
	arm( b, { ammo = 0 }, "bazooka" )
	chance( t, 100, costs( b, 40, STEP ), 7 )
	t:eq( b.inv:size(), 0 )
	decide( b, 40 )
	t:eq( { b.inv:size(), b.inv.rocket.id }, { 2, "rocket" } )
end )

test( "mastermind_ai always fires in sight, strays from 4 squares by d div 3, and staggers a step for 20 health", function ( t )
	register_missile "dart" { color = WHITE, delay = 0, miss_base = 0, miss_dist = 0, range = 20, flags = { MF_IMMIDATE } }
	local b = start( t, "mastermind_ai", { attackchance = 30, vision = 12 } )
	b.eq.weapon.missile = missiles.dart.nid
	chance( t, 30, costs( b, 1, SHOT ) )
	for distance, percent in pairs{ [3] = 100, [4] = 50 + 50 / 9, [6] = 50 + 50 / 25 } do
		chance( t, percent, function ()
			range.hits = 0
			t:eq( decide( b, distance ), SHOT )
			return range.hits == 1
		end, 5000 )
	end
	for lost, steps in pairs{ [19] = 0, [20] = 1, [59] = 2, [60] = 3 } do
		b:apply_damage( lost )
		chance( t, 100, costs( b, 5, STEP ), steps )
		t:eq( decide( b, 5 ), SHOT )
	end
end )

test( "jc_ai sleeps; a wound from out of sight brings 6 barons, and a third of wounds a leap within 10", function ( t )
	local b = start( t, "jc_ai" )
	for _ = 1, 30 do decide( b ) end
	t:eq( { b.x, range.sweep( b ) }, { 40, {} } )
	b:apply_damage( 1 )
	for other in level:beings() do t:ok( other == b or area.around( player.position, 7 ):contains( other.position ) ) end
	t:eq( range.sweep( b ), { baron = 6 } )
	local function leap()
		set( b, { hp = 1000 } ):relocate( at( 40 ) )
		b:apply_damage( 1 )
		return b.position ~= at( 40 ) and b.x - 40
	end
	chance( t, 100 / 3, leap )
	t:eq( { range.bounds( leap, 1000 ), range.sweep( b ) }, { { -10, 10 }, {} } )
end )

test( "jc_ai spawns 8 for 2000, on one decision in 4, in 8 unseen, or all without ammunition, by fifths of health", function ( t )
	local b = start( t, "jc_ai", { attackchance = 0 } )
	for _, case in ipairs{ { 5, 25 }, { 40, 12.5 } } do
		chance( t, case[2], function () return decide( b, case[1] ) == 2000 and range.sweep( b ) end )
	end
	chance( t, 0, function () return range.sweep( b ) and decide( b, 1 ) == BLOW end, 30 )
	range.sweep( b )
	b.eq.weapon = nil
	for hp, id in pairs{ [801] = "lostsoul", [800] = "cacodemon", [600] = "knight", [400] = "baron", [201] = "baron", [200] = "revenant" } do
		b.hp = hp
		t:eq( { decide( b, 40 ), range.sweep( b ) }, { 2000, { [id] = 8 } } )
	end
end )
