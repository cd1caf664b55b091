local arm, at, chance, dummy, equip, harm, set = range.arm, range.at, range.chance, range.dummy, range.equip, range.harm, range.set

local function strikes( b, target ) return harm( target, function () b:attack( target ) end ) end
local function shoots( b, target, aim ) return harm( target, function () b:fire( aim or target ) end ) end

-- A gun that is tested for its hits and never runs dry.
local function honest( b, fields )
	local gun = arm( b, fields )
	gun.flags[IF_AUTOHIT], gun.flags[IF_NOAMMO] = false, true
end

test( "a skill test is 3d6; 3 and 4 always pass, 17 and 18 always fail", function ( t )
	range.start( t )
	local b = dummy( 11 )
	for skill, ways in pairs{ [-5] = 4, [5] = 10, [9] = 81, [10] = 108, [11] = 135, [15] = 206, [30] = 212 } do
		player.tohit = skill - 12
		chance( t, ways / 2.16, function () return strikes( player, b ) > 0 end, 4000 )
	end
end )

-- Each case comes to skill 10, which passes half the time; one point more or less is an eighth.
for name, case in pairs{
	["12 + tohit + tohitmelee + acc"] = { player = { tohit = -7, tohitmelee = 2 }, weapon = { acc = 3 } },
	["2 less when running"] = { player = { running = true } },
	["not with BF_NORUNPENALTY"] = { player = { BF_NORUNPENALTY, running = true, tohit = -2 } },
	["the player has no tohitbonus"] = { player = { tohit = -2 }, difficulty = 4 },
	["a monster has the difficulty's tohitbonus"] = { monster = { tohit = -4 }, difficulty = 4 },
	["4 less at a running target"] = { monster = { tohit = 2 }, player = { running = true } },
} do
	test( "melee skill: " .. name, function ( t )
		range.start( t, case.difficulty )
		local b, target = set( player, case.player ), dummy( 11, 10, case.monster )
		if case.monster then b, target = target, b end
		arm( b, case.weapon, "club" )
		chance( t, 50, function () return strikes( b, target ) > 0 end )
	end )
end

for name, case in pairs{
	["10 up to two squares"] = { x = 12 },
	["1 less from three squares"] = { x = 13, player = { tohit = 1 } },
	["2 less at eight, and no tohitmelee"] = { x = 18, player = { tohitmelee = 5 }, weapon = { acc = 2 } },
	["no less with IF_FARHIT"] = { x = 18, weapon = { IF_FARHIT } },
	["2 less when running"] = { x = 12, player = { running = true, tohit = 2 } },
	["half the hits miss out of view"] = { x = 30, weapon = { IF_FARHIT }, percent = 25 },
	["but not with IF_UNSEENHIT"] = { x = 30, weapon = { IF_FARHIT, IF_UNSEENHIT } },
} do
	test( "shooting skill: " .. name, function ( t )
		range.start( t )
		local target = dummy( case.x )
		honest( set( player, case.player ), case.weapon )
		chance( t, case.percent or 50, function () return shoots( player, target ) > 0 end )
	end )
end

test( "melee damage is todam + dice, or 1d3; the player adds todamall and doubles in a rage", function ( t )
	range.start( t )
	local b = dummy( 11, 10, { BF_BERSERK, todam = 10, todamall = 100 } )
	local function blows( attacker, target )
		return range.bounds( function ()
			local n = strikes( attacker, target )
			return n > 0 and n
		end )
	end
	t:eq( blows( b, player ), { 11, 13 } )
	arm( set( player, { todam = 10, todamall = 100 } ), { damage_add = 2 }, "club" )
	t:eq( blows( player, b ), { 117, 117 } )
	set( player, { BF_BERSERK } )
	t:eq( blows( player, b ), { 234, 234 } )
	equip( b, "armor", "vest", { IF_NODURABILITY, res_fire = 50 } )
	player.eq.weapon.damagetype = DAMAGE_FIRE
	t:eq( blows( player, b ), { 117, 117 } )
end )

test( "a shot is dice + todamall, + pistolbonus for pistols, and knocks back a twelfth", function ( t )
	range.start( t )
	local b = dummy( 15 )
	local gun = arm( set( player, { todam = 100, todamall = 18, pistolbonus = 1 } ) )
	t:eq( { shoots( player, b ), b.x }, { 23, 16 } )
	set( gun, { IF_PISTOL } )
	t:eq( { shoots( player, b ), b.x }, { 24, 18 } )
end )

-- The missile's miss_base is 10 and its miss_dist 3; the shooter stands five squares off.
for name, case in pairs{
	["c + 1"] = { 26 },
	["20 more when running"] = { 46, { running = true } },
	["dodgebonus, armor and boots multiply"] = { 26 + 46, { dodgebonus = 10 }, 20, 25 },
	["clumsy gear takes nothing off"] = { 26, {}, -50 },
	["c is at most 95"] = { 96, { dodgebonus = 100 } },
} do
	test( "the chance to dodge: " .. name, function ( t )
		range.start( t )
		local b = dummy( 15, 13 )
		arm( b, { IF_NOAMMO } )
		equip( player, "armor", "vest", { IF_NODURABILITY, dodgemod = case[3] } )
		equip( player, "boots", "clogs", { dodgemod = case[4] } )
		set( player, case[2] ):relocate( at( 10, 13 ) )
		chance( t, case[1], function () return shoots( b, player ) == 0 end, 5000 )
	end )
end

test( "a monster that has moved dodges one shot in 100, and one that has not, none", function ( t )
	range.start( t )
	local b = dummy( 15, 13, { scount = 5000, speed = 0, dodgebonus = 100 } )
	arm( player, { IF_NOAMMO } )
	t:move( 0, 0 )
	chance( t, 0, function () return shoots( player, b ) == 0 end )
	b:relocate( at( 15 ) )
	chance( t, 1, function () return shoots( player, b ) == 0 end, 5000 )
end )

local function missile( fields )
	table.merge( fields, { color = WHITE, delay = 0, miss_base = 0, miss_dist = 0 } )
	register_missile( "special", fields )
	return missiles.special.nid
end

test( "a target must be within range, or vision; a miss flies on to maxrange", function ( t )
	local nid = missile{ maxrange = 12 }
	range.start( t )
	arm( player, { missile = nid } )
	t:eq( { player:fire( at( 18 ) ), player:fire( at( 19 ) ) }, { true, false } )
	t:eq( { shoots( player, dummy( 23 ), at( 12 ) ), shoots( player, dummy( 22 ), at( 12 ) ) }, { 0, 5 } )
end )

for name, case in pairs{
	MF_HARD = { MF_HARD, { 24, 24, 24 }, 15 }, MF_EXACT = { MF_EXACT, { 24, 0, 0 }, 15 }, MF_IMMIDATE = { MF_IMMIDATE, { 0, 24, 0 }, 17 },
} do
	test( "whom a shot with " .. name .. " hits", function ( t )
		local nid = missile{ flags = { case[1] } }
		range.start( t )
		local near, target, far = dummy( 12 ), dummy( 15 ), dummy( 19 )
		arm( player, { missile = nid, damage_dice = 24 } )
		player:fire( target )
		t:eq( { { 1000 - near.hp, 1000 - target.hp, 1000 - far.hp }, target.x }, { case[2], case[3] } )
	end )
end

test( "a block takes the shot, double with IF_DESTRUCTIVE, and a rocket bursts one square short", function ( t )
	register_cell "pane" { name = "pane", ascii = "#", armor = 1, flags = { CF_FRAGILE, CF_BLOCKMOVE } }
	range.start( t )
	level.map[at( 15 )], level.hp[at( 15 )] = "pane", 100
	local gun = arm( player )
	player:fire( at( 18 ) )
	t:eq( level.hp[at( 15 )], 96 )
	set( gun, { IF_DESTRUCTIVE } )
	player:fire( at( 18 ) )
	t:eq( level.hp[at( 15 )], 87 )
	set( gun, { blastradius = 1 } )
	player.todamall = 1
	local before, behind = dummy( 13, 11 ), dummy( 16, 11 )
	player:fire( at( 18 ) )
	t:eq( { before.hp, behind.hp }, { 994, 1000 } )
	t:eq( shoots( player, before ), 6, "the blast alone hurts what is hit" )
end )

test( "rapidbonus adds to three shots, or to two but for pistols and shotguns", function ( t )
	range.start( t )
	player.rapidbonus = 2
	local function rounds( fields, id )
		local gun = arm( player, fields, id )
		player:fire( at( 15 ) )
		return 100 - gun.ammo
	end
	t:eq( { rounds{ shots = 1 }, rounds{ shots = 2 }, rounds{ IF_PISTOL, shots = 2 }, rounds{ IF_PISTOL, shots = 3 } }, { 1, 4, 2, 5 } )
	t:eq( { rounds( { shots = 2 }, "scattergun" ), rounds( { shots = 3 }, "scattergun" ) }, { 2, 5 } )
	set( player, { BF_BULLETDANCE } )
	t:eq( { rounds{ IF_PISTOL }, rounds{} }, { 3, 1 } )
	set( player, { BF_AMMOCHAIN } )
	t:eq( { rounds{ shots = 4, shotcost = 3, altfire = ALT_CHAIN }, rounds{ shots = 4 } }, { 3, 6 } )
end )

test( "IF_SPREAD fires at the target and to either side, without the bonus", function ( t )
	range.start( t )
	arm( set( player, { todamall = 3 } ), { IF_SPREAD } )
	local left = {}
	for y = 8, 12 do dummy( 16, y ) end
	player:fire( at( 16 ) )
	for b in level:beings() do table.insert( left, b.hp ) end
	t:eq( left, { 1000, 995, 995, 995, 1000 } )
end )

test( "IF_SCATTER strays by a quarter of the flight, and at least 1", function ( t )
	local nid = missile{ flags = { MF_IMMIDATE }, range = 20 }
	range.start( t )
	arm( player, { IF_SCATTER, IF_NOAMMO, missile = nid } )
	for distance, squares in pairs{ [3] = 9, [7] = 9, [8] = 25, [12] = 49 } do
		local b = dummy( 10 + distance )
		chance( t, 100 / squares, function () return shoots( player, b ) > 0 end, 2000 )
	end
end )

-- The shotgun's maxrange is 10, its spread 2 and its reduce 0.125.
test( "pellets lose reduce a square, round to even, do at least 1 and knock back a seventh", function ( t )
	range.start( t )
	arm( set( player, { todamall = 4, tohit = -100 } ), { damage_dice = 24 }, "scattergun" )
	for distance, want in pairs{ { 24, 3 }, { 21, 3 }, { 18, 2 }, { 14, 2 }, { 10, 1 }, { 7, 1 }, { 4, 0 }, { 1, 0 }, [10] = { 1, 0 } } do
		local b = dummy( 10 + distance )
		t:eq( { shoots( player, b ), b.x - 10 - distance }, want, "at " .. distance )
		b:destroy()
	end
	for _, case in ipairs{ { 21, 10, 0 }, { 20, 12, 1 }, { 20, 13, 0 }, { 20, 8, 1 }, { 20, 7, 0 } } do
		t:eq( shoots( player, dummy( case[1], case[2] ), at( 12 ) ), case[3], case[1] .. "," .. case[2] )
	end
end )
