local arm, at, cost, dummy, equip, set = range.arm, range.at, range.cost, range.dummy, range.equip, range.set

test( "a being gains its speed each tick, up to 10000, and acts at 5000", function ( t )
	local acted = {}
	beings.dummy.OnAction = function ( b )
		table.insert( acted, b.scount )
		b.scount = 0
	end
	range.start( t )
	local b = dummy( 20, 10, { speed = 70, scount = 4859 } )
	t:wait( 2 )
	t:eq( { b.scount, acted }, { 4999, {} } )
	set( b, { speed = 1 } )
	t:wait( 1 )
	set( b, { speed = 200, scount = 9900 } )
	t:wait( 1 )
	t:eq( acted, { 5000, 10000 } )
end )

test( "a step costs 10 x movetime, by armor and boots, and 0.7 of that running", function ( t )
	range.start( t )
	local function step() return cost( player, "direct_seek", at( player.x + 1, player.y + 1 ) ) end
	t:eq( step(), 1000 )
	player.movetime = 80
	equip( player, "armor", "vest", { movemod = -25 } )
	t:eq( step(), 1000 )
	equip( player, "boots", "clogs", { movemod = 40 } )
	t:eq( step(), 600 )
	player.running = true
	t:eq( step(), 420 )
end )

test( "a blow costs usetime, or 10, x firetime", function ( t )
	range.start( t )
	player.firetime = 80
	t:eq( cost( player, "attack", at( 11 ) ), 800 )
	arm( player, { usetime = 13 }, "club" )
	t:eq( cost( player, "attack", at( 11 ) ), 1040 )
end )

for name, case in pairs{
	["usetime x firetime"] = { 960, { usetime = 12 }, { firetime = 80 } },
	["at least 100"] = { 100, { usetime = 1 }, { firetime = 99 } },
	["pistolbonus is for pistols"] = { 1000, {}, { pistolbonus = 2 } },
	["a fifth less for each pistolbonus"] = { 600, { IF_PISTOL }, { pistolbonus = 2 } },
	["a tenth at least, with any pistolbonus"] = { 200, { IF_PISTOL, usetime = 20 }, { pistolbonus = 5 } },
	["double when aimed"] = { 2000, { altfire = ALT_AIMED }, {} },
	["half more a rapidbonus with BF_BULLETDANCE"] = { 2500, { IF_PISTOL }, { BF_BULLETDANCE, rapidbonus = 3 } },
	["0.33 with BF_SHOTTYHEAD"] = { 330, {}, { BF_SHOTTYHEAD }, "scattergun" },
	["BF_SHOTTYHEAD is for shotguns"] = { 1000, {}, { BF_SHOTTYHEAD } },
} do
	test( "a shot's cost: " .. name, function ( t )
		range.start( t )
		arm( set( player, case[3] ), case[2], case[4] )
		t:eq( cost( player, case[2].altfire and "alt_fire" or "fire", at( 15 ) ), case[1] )
	end )
end

test( "two pistols cost 1.2 x their mean, unless the second is empty", function ( t )
	range.start( t )
	arm( set( player, { BF_DUALGUN } ), { IF_PISTOL } )
	local second = equip( player, "prepared", "gun", { IF_PISTOL, usetime = 20, ammo = 1 } )
	t:eq( { cost( player, "fire", at( 15 ) ), second.ammo, cost( player, "fire", at( 15 ) ) }, { 1800, 0, 1000 } )
	t:eq( cost( player, "quick_swap" ), 0 )
end )

test( "a reload costs the weapon's reloadtime x the being's", function ( t )
	range.start( t )
	arm( set( player, { reloadtime = 70 } ), { ammo = 0, reloadtime = 15 } )
	player.inv:add( "ammo" )
	t:eq( cost( player, "reload" ), 1050 )
end )

test( "the fixed costs, in ticks at speed 100", function ( t )
	range.start( t )
	local function ticks( command, ... )
		player.scount, player.speed = 5000, 100
		local before = core.game_time()
		t[command]( t, ... )
		return core.game_time() - before
	end
	level.map[at( 11 )], level.map[at( 9 )], level.map[at( 10, 9 )] = "door", "barrel", "wall"
	level:drop_item( "gun", player )
	player.inv:add( "smed" )
	player.inv:add( "lmed" )
	for i, case in ipairs{
		{ 10, "move", 0, 0 }, { 10, "pickup" }, { 0, "pickup" }, { 10, "wear", "gun" }, { 8, "swap" }, { 10, "take_off", "gun" },
		{ 10, "unload", "gun" }, { 10, "use", "smed" }, { 5, "drop", "gun" }, { 5, "move", 1, 0 }, { 5, "act", 1, 0 },
		{ 10, "move", -1, 0 }, { 0, "move", 0, -1 }, { 1, "run" },
	} do
		t:eq( ticks( unpack( case, 2 ) ), case[1], i .. " " .. case[2] )
	end
	t:eq( player.position, at( 10 ) )
	t:eq( cost( set( player, { BF_INSTAUSE } ), "use", player.inv.lmed ), 100 )
	arm( player, { altfire = ALT_THROW, usetime = 3, missile = missiles.slug.nid }, "club" )
	t:eq( cost( player, "alt_fire", at( 10, 13 ) ), 1000 )
end )

test( "health over hpdecaymax falls every 50 ticks, and regeneration adds 1 every 10, up to 20", function ( t )
	range.start( t )
	local swollen = dummy( 20, 10, { hpmax = 10, hp = 20, hpdecaymax = 150 } )
	local troll = dummy( 21, 10, { BF_REGENERATE, hp = 1 } )
	t:wait( 150 )
	t:eq( { swollen.hp, troll.hp }, { 17, 16 } )
	t:wait( 300 )
	t:eq( { swollen.hp, troll.hp }, { 15, 20 } )
end )

test( "a run and an affect count actions; the run tires until an item heals", function ( t )
	range.start( t )
	player.runningtime, player.speed = 4, 30
	player.running = true
	player:set_affect( "enviro", 10 )
	for _ = 1, 3 do t:move( 0, 0 ) end
	t:eq( { player.running, player:get_affect_time( "enviro" ) }, { true, 7 } )
	t:move( 0, 0 )
	t:eq( { player.running, player.tired, t:run() }, { false, true, false } )
	player.inv:add( "smed" )
	t:use( "smed" )
	t:eq( { t:run(), t:run(), player.tired }, { true, true, true } )
	set( player, { BF_BERSERK, tired = false } )
	t:eq( t:run(), false )
end )

test( "the next level rests the player, and is worth 100", function ( t )
	t:start{ depth = 2 }
	player.tired, player.score = true, 0
	player:exit()
	t:wait( 1 )
	t:eq( { player.depth, player.tired, player.score }, { 3, false, 100 } )
end )
