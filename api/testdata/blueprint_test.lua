-- The five fields and nineteen functions of a level: when each runs, when it must not, and in what order.
local note, spy, take, at = probe.note, probe.spy, probe.take, probe.at
local room = levels.sandbox.Create

test( "both forms of register_level fill the global levels", function ( t )
	t:eq( register_level "curried" { name = "A", Create = room }, "curried" )
	t:eq( register_level( "plain", { name = "B", Create = room, level = { 3, 5 } } ), "plain" )
	t:eq( levels.plain.nid, levels.curried.nid + 1 )
	t:eq( levels[levels.plain.nid].level, { 3, 5 } )
	t:eq( levels.default, {} )
end )

test( "name, entry, welcome and level take effect on entry", function ( t )
	register_level "cellar" { name = "Cellar", entry = "Down on @1.", welcome = "@rDamp.", level = { 11, 13 }, Create = room }
	t:start{ level = "cellar" }
	t:eq( { level.name, level.feeling, level.danger_level, level.style, player.depth }, { "Cellar", "@rDamp.", 11, 2, 11 } )
	t:eq( player.history, { "Down on 11." } )
	t:saw( "Damp." )
	t:ok( level.flags[LF_BONUS] and level.flags[LF_SCRIPT] )
	t:ok( t:screen():find( "Cellar" ) )
end )

test( "OnRegister runs once, whoever calls it, before there is a game", function ( t )
	register_level "early" { name = "", Create = room, OnRegister = function ()
		note( "register" )()
		t:fails( function () return player.hp end, "not set up" )
		t:fails( function () return DIFFICULTY end, "not set up" )
	end }
	levels.early.OnRegister()
	levels.early.OnRegister()
	t:eq( take(), "register" )
end )

for _, case in ipairs{ { "true", true, true }, { "false", false, false }, { "nothing", nil, false } } do
	test( "canGenerate that returns " .. case[1] .. " is asked once, and decides", function ( t )
		for _, other in ipairs( levels ) do other.level = nil end
		register_level "maybe" { name = "", level = 4, Create = room, canGenerate = function ()
			note( "asked " .. DIFFICULTY .. " " .. player.hp )()
			return case[2]
		end }
		t:start{ depth = 4, difficulty = 3 }
		t:eq( take(), "asked 3 60" )
		t:eq( level.special_exit == "maybe", case[3] )
	end )
end

test( "Create, OnCreate, OnEnter and OnTick come in that order", function ( t )
	probe.being( "rat", { OnCreate = note( "own" ) } )
	levels.sandbox.Create = function ()
		room()
		t:eq( { core.is_playing(), player.parent == nil }, { false, true } )
		level:summon( "rat" )
		note( "built" )()
	end
	levels.sandbox.OnCreate = function ( thing ) note( thing.id .. "@" .. thing.x )() end
	levels.sandbox.OnEnter, levels.sandbox.OnTick = spy( "enter" ), note( "tick" )
	t:start{ level = "sandbox" }
	t:eq( take(), "own rat@0 built enter" )
	t:eq( probe.args, { 1, "sandbox" } )
	t:wait( 2 )
	t:eq( take(), "tick tick" )
end )

test( "OnCreate hears of natural weapons and new ammunition stacks", function ( t )
	probe.start( t, { OnCreate = function ( thing ) note( thing.id )() end } )
	level:drop_being( "imp", at( 70 ) )
	t:eq( take(), "nat_imp imp" )
	player.inv:clear()
	level:drop_item( "shell", player )
	t:pickup()
	t:eq( take(), "shell shell" )
end )

test( "a start inside a wall moves to the nearest free square", function ( t )
	levels.sandbox.Create = function ()
		generator.fill( "wall" )
		level.map[at( 40 )] = "floor"
	end
	t:start{ level = "sandbox" }
	t:eq( player.position, at( 40 ) )
end )

test( "OnTick fires ten times a game second, whatever the player does", function ( t )
	local ticks = 0
	probe.start( t, { OnTick = function () ticks = ticks + 1 end } )
	t:move( 1, 0 )
	local function spent( act )
		local before = ticks
		act()
		t:eq( ticks, core.game_time() )
		return ticks - before
	end
	t:eq( spent( function () t:move( 1, 1 ) end ), 10 )
	t:eq( spent( function () t:fire( at( 15 ) ) end ), 10 )
	t:eq( spent( function () t:reload() end ), 12 )
	t:eq( spent( function () t:reload() end ), 0 )
	t:eq( spent( function () t:drop( "smed" ) end ), 5 )
	player.speed = 200
	t:eq( spent( function () t:move( 1, 0 ) end ), 5 )
	t:eq( spent( function () t:wait( 7 ) end ), 7 )
end )

test( "leaving finishes the tick, then runs OnExit and OnCompletedCheck", function ( t )
	probe.start( t, { level = 3, OnTick = note( "tick" ), OnExit = spy( "exit" ), OnCompletedCheck = note( "completed" ) } )
	level.map[player], level.status = "stairs", 7
	take()
	t:descend()
	t:ok( take():find( "tick exit completed$" ) )
	t:eq( probe.args, { 3, "sandbox", 7 } )
	t:eq( { t:outcome(), statistics.bonus_levels_completed }, { "left", 1 } )
end )

for _, case in ipairs{
	{ "false from OnCompletedCheck counts nothing", { level = 3, OnCompletedCheck = note( "asked", false ) }, "asked", 0 },
	{ "without OnCompletedCheck a monster left alive counts nothing", { level = 3 }, "", 0 },
	{ "OnCompletedCheck is not asked of a level that is not special", { OnCompletedCheck = note( "asked", true ) }, "", 0 },
} do
	test( case[1], function ( t )
		probe.start( t, case[2] )
		probe.dummy( 70 )
		player:exit()
		t:eq( { t:outcome(), take(), statistics.bonus_levels_completed }, { "left", case[3], case[4] } )
	end )
end

test( "the player's death runs OnDieCheck, and no OnDie, OnKill or OnExit", function ( t )
	probe.start( t, { OnDieCheck = spy( "check" ), OnDie = note( "die" ), OnKill = note( "kill" ), OnExit = note( "exit" ) } )
	player:apply_damage( 70 )
	t:eq( { t:outcome(), take(), probe.args }, { "died", "check", { player, false } } )
end )

test( "a win runs no OnExit", function ( t )
	probe.start( t, { OnExit = note( "exit" ), OnKillAll = note( "all" ) } )
	local boss = probe.dummy( 70 )
	boss.flags[BF_BOSS] = true
	boss:kill()
	t:eq( { t:outcome(), take() }, { "won", "all" } )
end )

test( "a death: the level checks first, and is told last", function ( t )
	probe.being( "rat", { OnDieCheck = note( "own.check" ), OnDie = note( "own.die" ) } )
	probe.start( t, { OnDieCheck = note( "check" ), OnDie = spy( "die" ), OnKill = note( "kill" ), OnKillAll = note( "all" ) } )
	local rat, last = level:summon( "rat" ), level:summon( "rat" )
	rat:kill( true )
	t:eq( { take(), probe.args }, { "check own.check own.die die kill", { rat, true } } )
	last:kill()
	t:eq( take(), "check own.check own.die die kill all" )
	t:ok( not probe.said( t, "relatively safe" ) )
end )

test( "false from OnDieCheck spares, and stops the chain", function ( t )
	probe.being( "rat", { OnDieCheck = note( "own.check" ) } )
	probe.start( t, { OnDieCheck = note( "check", false ), OnDie = note( "die" ), OnKill = note( "kill" ) } )
	local rat = level:summon( "rat" )
	rat:apply_damage( 500 )
	t:eq( { take(), rat.hp }, { "check", 1 } )
end )

test( "OnKill and OnKillAll do not run once play has ended, or without a kill", function ( t )
	probe.start( t, { OnKill = note( "kill" ), OnKillAll = note( "all" ) } )
	probe.dummy( 60 ):destroy()
	t:wait( 20 )
	local last = probe.dummy( 70 )
	player:exit()
	last:kill()
	t:eq( take(), "" )
end )

test( "without OnKillAll the level is called relatively safe, even if corpses rise", function ( t )
	probe.start( t, {}, { difficulty = 5 } )
	probe.dummy( 70 )
	t:kill_all()
	t:saw( "relatively safe" )
end )

test( "a pickup: the level checks first, and is told last; ammunition runs neither", function ( t )
	local allow = false
	probe.item( "key", ITEMTYPE_PACK, { OnUse = note( "own.use" ), OnPickupCheck = note( "own.check" ), OnPickup = note( "own.pickup" ) } )
	probe.start( t, { OnPickupCheck = function () return note( "check", allow )() end, OnPickup = spy( "pickup" ) } )
	local key = level:drop_item( "key", player )
	t:eq( { t:pickup(), take(), key.parent }, { false, "check", level } )
	allow = nil
	t:eq( { t:pickup(), take(), probe.args }, { true, "check own.check own.pickup pickup", { key, player } } )
	t:use( key )
	t:eq( take(), "own.use", "using a carried pack is no pickup" )
	t:use( level:drop_item( "key", player ) )
	t:eq( take(), "own.pickup pickup own.use", "using one from the floor is" )
	level:drop_item( "ammo", player )
	t:eq( { t:pickup(), take() }, { true, "" } )
end )

test( "a use: the level runs before the item, and only false cancels", function ( t )
	local check, use = false, false
	probe.lever( "crank", { OnUseCheck = note( "own.check" ), OnUse = note( "own.use", true ) } )
	probe.start( t, { OnUseCheck = function () return note( "check", check )() end, OnUse = function () return note( "use", use )() end } )
	local crank = level:drop_item( "crank", player )
	t:eq( { probe.cost( player, "use" ), take() }, { 0, "check" } )
	check = true
	t:eq( { probe.cost( player, "use" ), take(), crank.__ptr }, { 1000, "check own.check use", true } )
	use = nil
	t:eq( { probe.cost( player, "use" ), take(), crank.__ptr }, { 1000, "check own.check use own.use", false } )
	level:drop_item( "garmor", player )
	t:eq( { t:use(), take(), player.eq.armor.id }, { true, "", "garmor" }, "wearing runs no use hook" )
end )

test( "a shot: OnFire can refuse, and OnFired follows the item's", function ( t )
	local allow = false
	probe.gun( "rifle", { altfire = ALT_AIMED, OnFire = note( "own.fire" ), OnFired = note( "own.fired" ) } )
	probe.start( t, {
		OnFire = function ( _, _, alt ) return note( "fire:" .. tostring( alt ), allow )() end,
		OnFired = function ( weapon, who ) note( weapon.id .. ":" .. who.id )() end,
	} )
	player.eq.weapon = "rifle"
	t:eq( { t:fire( at( 14 ) ), take(), player.eq.weapon.ammo }, { false, "fire:false", 30 } )
	allow = true
	t:eq( { t:alt_fire( at( 14 ) ), take() }, { true, "fire:true own.fire own.fired rifle:soldier" } )
end )

test( "an OnFired with one parameter gets the being", function ( t )
	probe.start( t, { OnFired = function ( who ) note( who.id )() end } )
	t:fire( at( 14 ) )
	local imp = level:drop_being( "imp", at( 70 ) )
	imp:fire( at( 66 ), imp.eq.weapon )
	t:eq( take(), "soldier imp" )
end )

test( "melee reaches neither OnFire nor OnFired, and a throw only OnFire", function ( t )
	probe.start( t, { OnFire = note( "fire" ), OnFired = note( "fired" ) } )
	player.eq.weapon = "knife"
	probe.dummy( 11 )
	t:move( 1, 0 )
	t:eq( { t:fire( at( 13 ) ), take() }, { false, "" } )
	t:alt_fire( at( 10, 13 ) )
	t:eq( { take(), level:get_item( at( 10, 13 ) ).id }, { "fire", "knife" } )
end )

test( "OnNuked is last, even when the blast kills the player", function ( t )
	probe.start( t, { OnKillAll = note( "all" ), OnDieCheck = function ( b ) note( b.id )() end, OnNuked = spy( "nuked" ) } )
	probe.dummy( 70 )
	player:nuke( 5 )
	t:wait( 100 )
	t:eq( { take(), probe.args, t:outcome(), core.game_time() }, { "dummy all soldier nuked", { 1, "sandbox" }, "died", 15 } )
end )

test( "OnNuked does not run for level:nuke, nor after leaving", function ( t )
	probe.start( t, { OnNuked = note( "nuked" ) } )
	level:nuke()
	player:nuke( 1 )
	player:exit()
	t:eq( { t:outcome(), take(), statistics.levels_nuked }, { "left", "", 1 } )
end )

test( "only the present level is an owner, and challenges and core stand outside it", function ( t )
	register_level "elsewhere" { name = "", Create = room, OnDie = note( "elsewhere" ) }
	for _, id in ipairs{ "first", "second" } do
		register_challenge( id, {
			name = id, description = "", rating = "", abbr = id, let = "x", rank = 0, OnDieCheck = note( id .. "?" ), OnDie = note( id ),
		} )
	end
	core.OnDieCheck, core.OnDie = note( "core?" ), note( "core" )
	probe.start( t, { OnDieCheck = note( "level?" ), OnDie = note( "level" ) }, { challenge = "first", secondary = "second" } )
	probe.dummy( 70 ):kill()
	t:eq( take(), "core? first? second? level? level first second core" )
	t:eq( { CHALLENGE, SCHALLENGE, ARCHANGEL, core.is_challenge( "second" ), core.is_challenge( "third" ) }, { "first", "second", false, true, false } )
end )

test( "a hook is read at each call, but an object's set of hooks is fixed when it is made", function ( t )
	probe.being( "rat", { OnDie = note( "old" ) } )
	probe.start( t )
	local rat = level:summon( "rat" )
	beings.rat.OnDie, beings.rat.OnDieCheck, beings.rat.hp = note( "new" ), note( "check" ), 3
	rat:kill()
	t:eq( take(), "new" )
	rat = level:summon( "rat" )
	t:eq( rat.hp, 3 )
	rat:kill()
	t:eq( take(), "check new" )
end )

test( "a hook may destroy what it was called about", function ( t )
	local function destroy( thing ) if thing ~= player then thing:destroy() end end
	probe.start( t, { OnPickupCheck = destroy, OnUse = destroy, OnFire = destroy, OnDie = destroy, OnKillAll = note( "all" ) } )
	level:drop_item( "garmor", player )
	t:eq( { t:pickup(), t:use( "smed" ), t:fire( at( 14 ) ), player.eq:empty() }, { false, true, false, true } )
	probe.dummy( 70 ):kill()
	t:eq( probe.list( level:beings() ), {} )
end )

test( "an object that its own hook destroys goes no further", function ( t )
	local function destroy( thing ) thing:destroy() end
	probe.item( "soap", ITEMTYPE_PACK, { OnUse = note( "own.use" ), OnPickupCheck = destroy } )
	probe.item( "snow", ITEMTYPE_PACK, { OnUse = note( "own.use" ), OnPickup = destroy } )
	probe.start( t, { OnPickup = note( "pickup" ) } )
	level:drop_item( "soap", player )
	t:eq( { t:pickup(), take() }, { false, "" } )
	level:drop_item( "snow", player )
	t:eq( { t:pickup(), take() }, { true, "" } )
end )

test( "timers run just after OnTick, in the order they were set", function ( t )
	probe.start( t, { OnTick = note( "." ) } )
	take()
	local every = level:every( 2, note( "every" ) )
	level:after( 2, note( "after" ) )
	level:after( 1, function () level:after( 1, note( "nested" ) ) end )
	level:after( 3, note( "never" ) ):cancel()
	t:wait( 4 )
	t:eq( take(), ". . every after nested . . every" )
	every.cancel()
	t:wait( 2 )
	t:eq( take(), ". ." )
	t:fails( function () level:every( 0, print ) end, "at least 1" )
end )

test( "timers end with the level", function ( t )
	t:start{ depth = 2, god = true }
	level:every( 5, note( "late" ) )
	player:exit()
	t:wait( 20 )
	t:eq( { take(), player.depth }, { "", 3 } )
end )

test( "on a random level the generator table's functions are the hooks", function ( t )
	local generate = DoomRL.OnGenerate
	function DoomRL.OnGenerate()
		generate()
		generator.OnEnter = spy( "enter" )
	end
	t:start{ depth = 5 }
	t:eq( { take(), probe.args, level.flags[LF_SCRIPT], level.name_number }, { "enter", { 5, "level5" }, false, 5 } )
end )

test( "an indestructible powerup works and stays", function ( t )
	probe.item( "spring", ITEMTYPE_POWER, { flags = { IF_NODESTROY }, OnPickup = probe.note( "drunk" ) } )
	probe.start( t )
	local spring = level:drop_item( "spring", player )
	t:eq( { probe.cost( player, "pickup" ), probe.take(), level:get_item( player ) == spring }, { 1000, "drunk", true } )
end )
