-- Time, movement, shots and blows, with dice of one side wherever a number is asserted.
local at, cost, dummy = probe.at, probe.cost, probe.dummy

local function armed( t, fields )
	probe.gun( "rifle", fields )
	probe.start( t )
	player.eq.weapon = "rifle"
	return player.eq.weapon
end

test( "health above its maximum decays, and regeneration stops at 20", function ( t )
	probe.start( t )
	local troll = dummy( 70 )
	player.hp, troll.hp, troll.flags[BF_REGENERATE] = 70, 15, true
	t:wait( 100 )
	t:eq( { player.hp, troll.hp }, { 68, 20 } )
end )

test( "running is quicker, lasts its time, and leaves the player tired", function ( t )
	probe.start( t )
	player.runningtime = 3
	t:run()
	t:eq( { player.running, cost( player, "direct_seek", at( 20 ) ) }, { true, 700 } )
	t:wait( 40 )
	t:eq( { player.running, player.tired, t:run() }, { false, true, false } )
	player.tired = false
	t:ok( t:run() )
end )

test( "bumping opens a door and pushes a barrel; a wall costs nothing", function ( t )
	probe.start( t )
	level.map[at( 11 )], level.map[at( 9 )], level.map[at( 10, 9 )] = "door", "barrel", "wall"
	t:move( 1, 0 )
	t:move( -1, 0 )
	t:eq( { level.map[at( 11 )], level.map[at( 8 )], player.x }, { "odoor", "barrel", 10 } )
	local before = core.game_time()
	t:eq( { t:move( 0, -1 ), core.game_time() }, { false, before } )
	t:act( 1, 0 )
	t:eq( level.map[at( 11 )], "door" )
end )

test( "sight stops at walls and at the player's vision, and is remembered", function ( t )
	probe.start( t )
	level.map[at( 12 )] = "wall"
	t:move( 0, 0 )
	t:eq( { level:is_visible( at( 12 ) ), level:is_visible( at( 13 ) ) }, { true, false } )
	t:eq( { level:is_visible( at( 10, 18 ) ), level:is_visible( at( 10, 19 ) ) }, { true, false } )
	t:ok( level.light[at( 13 )][LFEXPLORED] )
	player.flags[BF_DARKNESS] = true
	t:move( 0, 0 )
	t:ok( not level.light[at( 13 )][LFEXPLORED] )
end )

test( "a shot hits the first being on its line, and a hard one all of them", function ( t )
	local rifle = armed( t )
	local near, far = dummy( 12 ), dummy( 15 )
	t:fire( far )
	t:eq( { near.hp, far.hp }, { 95, 100 } )
	rifle.missile = missiles.murailgun.nid
	t:fire( near )
	t:eq( { near.hp, far.hp }, { 90, 95 } )
end )

test( "a miss flies on, an exact shot stops, and a wall takes the damage", function ( t )
	local rifle = armed( t, { damage = "15d1", damagetype = DAMAGE_PLASMA } )
	local beyond = dummy( 30 )
	t:fire( at( 13 ) )
	t:eq( { beyond.hp, beyond.x }, { 85, 31 }, "15 knocks back one square" )
	level.map[at( 20 )], level.hp[at( 20 )] = "wall", 10
	t:fire( at( 13 ) )
	t:eq( { beyond.hp, level.hp[at( 20 )] }, { 85, 5 } )
	rifle.missile = missiles.murbazooka.nid
	t:fire( at( 13 ) )
	t:eq( level.hp[at( 20 )], 5 )
end )

test( "accuracy follows the skill test", function ( t )
	local rifle = armed( t, { flags = { IF_NOAMMO }, damage = "1d1", acc = 2 } )
	local target = dummy( 16 )
	target.hp = 2000
	for _ = 1, 2000 do player:fire( target, rifle ) end
	t:ok( math.abs( target.hp - 1000 ) < 90, "skill 10 + 2 - 6 div 3 passes half the time: " .. target.hp )
	rifle.acc, target.hp = -50, 2000
	for _ = 1, 2000 do player:fire( target, rifle ) end
	t:ok( target.hp < 1990 and target.hp > 1930, "3 and 4 always pass: " .. target.hp )
end )

test( "only a target that has moved can dodge", function ( t )
	probe.gun( "bow", { missile = { color = WHITE, delay = 0, miss_base = 0, miss_dist = 0 } } )
	probe.start( t )
	local archer = dummy( 15 )
	archer.eq.weapon, player.flags[BF_MASTERDODGE] = "bow", true
	archer:fire( player, archer.eq.weapon )
	t:eq( player.hp, 55 )
	player:direct_seek( at( 10, 15 ) )
	archer:fire( player, archer.eq.weapon )
	t:eq( player.hp, 55 )
end )

test( "a rocket explodes where it ends, with the shooter's bonus", function ( t )
	armed( t, { radius = 2, missile = "murbazooka" } )
	local beside, clear = dummy( 16, 11 ), dummy( 16, 14 )
	player.todamall = 1
	t:fire( at( 16 ) )
	t:eq( { beside.hp, clear.hp }, { 94, 100 } )
end )

test( "a shotgun hits all in its cone once, less with distance, and not behind walls", function ( t )
	armed( t, { flags = { IF_SHOTGUN }, missile = { range = 10, spread = 3, reduce = 0.1 }, damage = "20d1", damagetype = DAMAGE_SHARPNEL } )
	local near, far, behind, covered = dummy( 12 ), dummy( 18, 11 ), dummy( 8 ), dummy( 18, 8 )
	generator.fill( "wall", area.new( 17, 7, 17, 9 ) )
	t:fire( near )
	t:eq( { near.hp, near.x, far.hp, behind.hp, covered.hp }, { 84, 14, 96, 100, 100 } )
end )

test( "a shotgun's cone ends at its spread, on a diagonal too", function ( t )
	armed( t, { flags = { IF_SHOTGUN }, missile = { range = 8, spread = 1, reduce = 0 } } )
	local last, beyond = dummy( 17, 17 ), dummy( 18, 18 )
	t:fire( at( 12, 12 ) )
	t:eq( { last.hp, beyond.hp }, { 95, 100 } )
end )

test( "a missile that appears on a wall bursts just before it", function ( t )
	armed( t, { radius = 1, missile = { color = RED, delay = 0, miss_base = 0, miss_dist = 0, flags = { MF_IMMIDATE } } } )
	local before, hp = dummy( 14 ), player.hp
	level.map[at( 16 )] = "wall"
	t:fire( at( 16 ) )
	t:eq( { before.hp, player.hp }, { 95, hp } )
end )

test( "a being that was moved before play began has not dodged", function ( t )
	local target
	probe.gun( "rifle" )
	levels.sandbox.OnEnter = function ()
		target = dummy( 14, 4 )
		target:relocate( at( 14 ) )
		target.speed, target.scount, target.flags[BF_MASTERDODGE] = 0, 0, true
	end
	t:start{ level = "sandbox" }
	player.eq.weapon = "rifle"
	t:fire( target )
	t:eq( target.hp, 95 )
end )

test( "chain fire grows from volley to volley, until something else is done", function ( t )
	local rifle = armed( t, { shots = 4, altfire = ALT_CHAIN } )
	local left = {}
	for i = 1, 4 do
		if i == 4 then t:move( 0, 1 ) end
		t:alt_fire( at( 15 ) )
		left[i] = rifle.ammo
	end
	t:eq( left, { 27, 23, 17, 14 } )
end )

test( "a spread weapon fires three missiles for one round", function ( t )
	local rifle = armed( t, { flags = { IF_SPREAD, IF_AUTOHIT } } )
	local a, b, c = dummy( 15, 9 ), dummy( 15 ), dummy( 15, 11 )
	t:fire( b )
	t:eq( { a.hp, b.hp, c.hp, rifle.ammo }, { 95, 95, 95, 29 } )
end )

test( "two pistols fire together, at 1.2 times their mean cost", function ( t )
	armed( t, { flags = { IF_PISTOL, IF_AUTOHIT }, altreload = RELOAD_DUAL } )
	player.eq.prepared, player.flags[BF_DUALGUN], player.pistolbonus = "rifle", true, 1
	local target = dummy( 13 )
	t:eq( { cost( player, "fire", target, player.eq.weapon ), target.hp, player.can_dual_reload }, { 960, 88, true } )
	t:eq( { cost( player, "alt_reload" ), player.eq.prepared.ammo }, { 2000, 30 } )
end )

test( "a pump gun must be pumped, by a step or a reload", function ( t )
	probe.start( t )
	player.eq.weapon = "ashotgun"
	t:eq( { t:fire( at( 15 ) ), t:fire( at( 15 ) ) }, { true, false } )
	t:move( 0, 1 )
	t:ok( t:fire( at( 15 ) ) )
	player.inv:add( "shell" )
	t:eq( { cost( player, "reload" ), cost( player, "reload" ), player.eq.weapon.ammo }, { 200, 1000, 4 } )
	t:eq( { cost( player, "alt_reload" ), player.eq.weapon.ammo }, { 1200, 5 } )
end )

test( "an ammunition pack reloads in a fifth of the time, and vanishes when empty", function ( t )
	local rifle = armed( t )
	player.eq.prepared = "pammo"
	rifle.ammo, player.eq.prepared.ammo = 0, 20
	t:eq( { cost( player, "reload" ), rifle.ammo, player.inv.ammo.ammo, player.eq.prepared }, { 200, 30, 30, nil } )
	t:eq( { cost( player, "unload", rifle ), rifle.ammo, player.inv.ammo.ammo }, { 1000, 0, 60 } )
end )

test( "a weapon recharges after its delay, up to its limit", function ( t )
	local rifle = armed( t, { flags = { IF_RECHARGE }, rechargedelay = 2, rechargeamount = 3, rechargelimit = 10 } )
	rifle.ammo = 1
	player:fire( at( 15 ), rifle )
	player.scount = 4000
	t:wait( 30 )
	t:eq( { rifle.ammo, t:reload() }, { 3, false } )
	t:wait( 100 )
	t:eq( rifle.ammo, 10 )
end )

local function swordsman( t, flags )
	probe.item( "sword", ITEMTYPE_MELEE, { group = "probe", damage = "10d1", damagetype = DAMAGE_MELEE, flags = { IF_BLADE } } )
	probe.start( t )
	player.eq.weapon, player.tohitmelee = "sword", 100
	for _, flag in ipairs( flags ) do player.flags[flag] = true end
	math.randomseed( 1 ) -- 17 and 18 always miss
	return dummy( 11 )
end

test( "melee adds both damage bonuses, and berserk doubles the total", function ( t )
	local target = swordsman( t, { BF_BERSERK } )
	player.todam, player.todamall = 2, 1
	t:eq( { cost( player, "attack", target ), target.hp }, { 1000, 74 } )
end )

test( "two blades both strike, and a prepared one defends", function ( t )
	local target = swordsman( t, { BF_DUALBLADE, BF_BLADEDEFEND } )
	player.eq.prepared = "sword"
	t:eq( { cost( player, "attack", target ), target.hp, player:get_total_resistance( "melee" ) }, { 1000, 80, 75 } )
end )

test( "a melee kill feeds a vampire, and lets a cleaver act again", function ( t )
	local target = swordsman( t, { BF_VAMPYRE, BF_CLEAVE } )
	target.hp = 1
	player:attack( target )
	t:eq( { player.hp, player.scount, kills.get( "dummy", "sword" ), kills.get_type( "sword" ) }, { 70, 5001, 1, 1 } )
end )

test( "a berserker rages at a heavy hit", function ( t )
	swordsman( t, { BF_BERSERKER } )
	player:apply_damage( 15 )
	t:ok( not player:is_affect( "berserk" ) )
	player:apply_damage( 16 )
	t:eq( player:get_affect_time( "berserk" ), 20 )
end )

for _, case in ipairs{
	{ "BF_SHOTTYHEAD", "shotgun", 330 }, { "BF_BULLETDANCE", "pistol", 2000 }, { "BF_QUICKSWAP", "pistol", 1000 },
} do
	test( case[1] .. " makes a " .. case[2] .. " cost " .. case[3], function ( t )
		probe.start( t )
		player.eq.weapon, player.flags[_G[case[1]]], player.rapidbonus = case[2], true, 2
		t:eq( cost( player, "fire", at( 14 ), player.eq.weapon ), case[3] )
	end )
end

test( "gun traits: top damage, one round a volley, free reloads and shots on the move", function ( t )
	local rifle = armed( t, { damage = "2d6", altfire = ALT_CHAIN, shots = 2, flags = { IF_AUTOHIT, IF_ROCKET } } )
	local target = dummy( 13 )
	for _, flag in ipairs{ BF_MAXDAMAGE, BF_AMMOCHAIN, BF_ROCKETMAN, BF_GUNRUNNER } do player.flags[flag] = true end
	target.flags[BF_KNOCKIMMUNE] = true
	t:fire( target )
	t:eq( { target.hp, rifle.ammo }, { 76, 29 } )
	t:move( 0, 1 )
	t:eq( { target.hp, rifle.ammo }, { 76, 30 } )
	t:run()
	t:move( 0, -1 )
	t:eq( target.hp, 52 )
end )

test( "an explosion's flags treat the being whose turn it is apart", function ( t )
	probe.start( t )
	t:move( 0, 0 )
	local function blast( flags )
		player.hp = 60
		player:relocate( at( 10 ) )
		level:explosion( at( 9 ), 1, 0, 14, 1, RED, nil, DAMAGE_FIRE, flags )
		return { player.hp, player.x }
	end
	t:eq( blast{}, { 46, 12 } )
	t:eq( blast{ EFSELFSAFE }, { 60, 10 } )
	t:eq( blast{ EFSELFHALF, EFHALFKNOCK }, { 53, 11 } )
	t:eq( blast{ EFSELFKNOCKBACK }, { 46, 17 } )
	player.bodybonus, player.flags[BF_FIREANGEL] = 1, true
	t:eq( blast{}, { 60, 11 } )
end )

test( "both spellings of level:explosion leave content", function ( t )
	probe.start( t )
	level:explosion( at( 40 ), 0, 0, 30, 1, RED, nil, DAMAGE_FIRE, {}, "lava" )
	level:explosion( at( 42 ), 0, 0, 30, 1, RED, nil, DAMAGE_FIRE, nil, "acid" )
	level:explosion( at( 44 ), 0, 0, 30, 1, RED, nil, DAMAGE_FIRE, player.eq.weapon, {}, "water" )
	level:explosion( at( 400 ), 0, 0, 30, 1, RED )
	t:eq( { level.map[at( 40 )], level.map[at( 42 )], level.map[at( 44 )] }, { "lava", "acid", "water" } )
end )

test( "a long row of barrels goes up in one chain", function ( t )
	probe.start( t )
	generator.fill( "barrel", area.new( 20, 17, 77, 17 ) )
	level:explosion( at( 20, 17 ), 1, 0, 30, 1, RED )
	t:eq( generator.find_coord( "barrel" ), nil )
end )

test( "corpses rise under LF_RESPAWN, unless LF_NORESPAWN", function ( t )
	probe.start( t, {}, { difficulty = 5 } )
	for x = 30, 60 do dummy( x ):kill() end
	level.flags[LF_NORESPAWN] = true
	t:wait( 3000 )
	t:eq( #probe.list( level:beings() ), 0 )
	level.flags[LF_NORESPAWN] = false
	t:wait( 3000 )
	t:ok( level:beings()().flags[BF_NOEXP] )
end )

test( "a nuke warns as it counts down, and one left behind is worth 1000", function ( t )
	t:start{ depth = 2, god = true }
	level:nuke()
	player:nuke( 101 )
	t:wait( 1 )
	t:saw( "10 s" )
	player.score = 0
	player:exit()
	t:wait( 1 )
	t:eq( { player.nuketime, player.score }, { 0, 1100 } )
end )

test( "the score follows its formula", function ( t )
	probe.start( t, {}, { difficulty = 3 } )
	player.score, player.exp = 300, 400
	player:win()
	t:eq( t:outcome(), "won" )
	-- (300 + 400 + 1000 + 20 x 60) x 1.25 x 1.5 = 5438, raised to 20 x 277, + 1 + 3
	t:eq( player.score, 5544 )
end )

test( "a cursed item stays on, and a full inventory takes nothing more", function ( t )
	probe.start( t )
	player.eq.armor = "ucarmor"
	player.inv:add( "garmor" )
	t:eq( { t:take_off( "ucarmor" ), t:wear( "garmor" ), t:drop( "ucarmor" ) }, { false, false, false } )
	player:set_inv_size( player.inv:size() )
	level:drop_item( "knife", player )
	t:eq( { t:pickup(), t:use(), player.eq.prepared.id }, { false, true, "knife" } )
	t:eq( { t:swap(), player.eq.weapon.id, t:take_off( "pistol" ) }, { true, "knife", false } )
end )

test( "the player prepares, unloads and reloads the other way by command", function ( t )
	probe.start( t )
	player.inv:add( "dshotgun" )
	t:eq( { t:prepare( "dshotgun" ), t:unload( "dshotgun" ), player.inv.shell.ammo }, { true, true, 2 } )
	t:swap()
	t:eq( { t:alt_reload(), player.eq.weapon.ammo }, { true, 1 } )
end )
