-- dialect: 0.10
-- What DRL 0.10 adds and changes, in the order of its subjects. The player starts at (10,10).
local at = probe.at

local function with( fields, defaults )
	table.merge( defaults, fields )
	return defaults
end

local function new_item( id, itype, fields ) register_item( id, with( fields, { name = id, type = itype, weight = 0 } ) ) end

local function new_being( id, fields )
	register_being( id, with( fields, { name = id, ascii = "d", color = WHITE, desc = "", ai_type = "", danger = 1, weight = 0, hp = 100 } ) )
end

local function new_gun( id, fields )
	new_item( id, ITEMTYPE_RANGED, with( fields, {
		group = "pistol", ammo_id = "ammo", ammomax = 9, damage = "5d1", damagetype = DAMAGE_BULLET, flags = { IF_AUTOHIT },
	} ) )
end

local function new_level( fields )
	register_level( "yard", with( fields, {
		name = "Yard", level = 7,
		Create = function ()
			core.special_create()
			level:fill( "wall" )
			level:fill( "floor", area( 2, 2, 40, 19 ) )
			level:drop_being( player, coord( 10, 10 ) )
			level:set_cell( 10, 10, "stairs" )
		end,
	} ) )
end

-- A hook of this dialect that logs its name, and keeps its arguments.
local function spy( name )
	local old = probe.spy( name )
	return function ( ... ) old( ... ) end
end

test( "reading the map gives a nid", function ( t )
	probe.start( t )
	t:eq( { level.map[at( 20 )], level:get_cell( at( 20 ) ), level:get_cell( 20, 10 ) }, { cells.floor.nid, cells.floor.nid, cells.floor.nid } )
end )

test( "a level counts itself once, and its history names the level", function ( t )
	new_level{
		entry = "On @1 a {!door} shut.", welcome = "{Ra@b}",
		OnEnterLevel = spy( "enter" ),
		OnExit = function ()
			core.special_complete()
			player:add_history( "@1 is done." )
		end,
	}
	t:start{ level = "yard" }
	t:eq( { probe.args, player.position, level.dialect }, { { 7, "yard" }, at( 10 ), "0.10" } )
	t:ok( level.flags[LF_NOBEINGREVEAL] and level.flags[LF_NOITEMREVEAL] )
	t:saw( "a@b" )
	t:descend()
	t:eq( { statistics.bonus_levels_visited, statistics.bonus_levels_completed }, { 1, 1 } )
	t:ok( t:mortem():find( "On level 7 a door shut.", 1, true ) and t:mortem():find( "Level 7 is done.", 1, true ) )
end )

test( "a level that does not call special_complete is not completed", function ( t )
	new_level{}
	t:start{ level = "yard" }
	t:descend()
	t:eq( { t:outcome(), statistics.bonus_levels_visited, statistics.bonus_levels_completed }, { "left", 1, 0 } )
end )

test( "a lever counts itself", function ( t )
	new_item( "crank", ITEMTYPE_LEVER, {
		good = "neutral", desc = "turns", sound_id = "lever", color_id = false, flags = { IF_FEATURENAME },
		OnDescribe = item.get_lever_description,
		OnUse = function () statistics.levers_pulled = statistics.levers_pulled + 1 return false end,
	} )
	probe.start( t )
	local crank = level:drop_item( "crank", player )
	t:use()
	t:eq( { statistics.levers_pulled, crank:get_lever_description() }, { 1, "crank" } )
	player.flags[BF_LEVERSENSE2] = true
	t:eq( crank:get_lever_description(), "crank (turns)" )
end )

test( "braces are markup, and an @ is plain", function ( t )
	probe.start( t )
	ui.msg( "{Rhot {!and} red} @r {$input_ok}" )
	t:saw( "hot and red @r Enter" )
	player:msg( "{^bright}" )
	t:eq( ui.msg_history( 0 ), "bright" )
	level.feeling = "{Ga}"
	level.feeling = level.feeling .. "{Rb}"
	t:eq( level.feeling, "@Ga@>@Rb@>" )
end )

test( "dialogs", function ( t )
	probe.start( t )
	ui.continue( "a\n{!b}" )
	ui.blink( RED, 10, 20 )
	ui.plot_screen( "c", RED )
	t:answer( false )
	t:eq( { ui.query( "{!d}?" ), ui.is_pad() }, { false, false } )
	t:answer( "{x}" )
	t:eq( ui.choice{ title = "{!e}", entries = { { name = "{Rf}" }, { name = "g", value = "{x}" } } }, "{x}" )
end )

test( "OnUseCheck is asked of every shot, and a challenge's of a blow", function ( t )
	register_challenge( "bare", {
		name = "Bare", description = "{!None}", rating = "", abbr = "B", let = "B", secondary = { "none" }, arch_win_mortem = "",
		OnEnterLevel = spy( "enter" ),
		OnUseCheck = function ( weapon )
			table.insert( probe.log, "challenge " .. weapon.id )
			return weapon.itype ~= ITEMTYPE_MELEE
		end,
	} )
	probe.start( t, {
		OnUseCheck = function ( thing, user, is_alt )
			probe.args = { thing.id, user, is_alt }
			return thing.itype ~= ITEMTYPE_RANGED
		end,
	}, { challenge = "bare" } )
	local dummy = probe.dummy( 11 )
	t:eq( { t:fire(), probe.args, probe.take() }, { false, { "pistol", player, false }, "enter challenge pistol" } )
	player.eq.weapon, player.accuracy = "chainsaw", 100
	t:move( 1, 0 )
	t:eq( probe.take(), "challenge chainsaw" )
	t:ok( dummy.hp >= 97 and dummy.hp < 100, "a bare blow" )
end )

test( "OnTick counts, OnKill comes first, and OnKillAll tells a wipe", function ( t )
	local ticks
	probe.start( t, {
		OnTick = function ( n ) ticks = n end, OnDie = spy( "die" ), OnKillAll = spy( "all" ),
		OnKill = function ( victim, killer, weapon, is_melee )
			table.insert( probe.log, table.concat( { victim.id, tostring( killer == player ), tostring( weapon ), tostring( is_melee ) }, "," ) )
		end,
	} )
	t:eq( { ticks, level.ltime }, { 10, 10 } )
	local first, second = probe.dummy( 11 ), probe.dummy( 20 )
	first.hp, player.accuracy = 1, 100
	t:move( 1, 0 )
	t:eq( { probe.take(), probe.args[3] }, { "dummy,true,nil,true die", true } )
	second:displace( at( 12 ) )
	t:ok( second:ressurect( 2 ) )
	t:eq( { level:get_enemies_left(), level:get_enemies_left( true ) }, { 2, 1 } )
	second:kill()
	t:eq( { probe.take(), probe.args }, { "dummy,false,nil,false die all", { false } } )
	t:kill_all()
	t:eq( probe.args, { true } )
	t:eq( { statistics.kills, statistics.unique_kills, statistics.max_kills, statistics.max_unique_kills }, { 3, 2, 3, 2 } )
end )

test( "a runtime's hooks get the level first", function ( t )
	new_level{ runtime = { OnEnterLevel = spy( "enter" ), OnKillAll = spy( "all" ), OnExitLevel = spy( "exit" ) }, OnExit = spy( "own" ) }
	t:start{ level = "yard" }
	t:eq( probe.args, { level, 7, "yard" } )
	probe.dummy( 12 ):kill()
	t:eq( probe.args, { level, true } )
	t:descend()
	t:eq( probe.take(), "enter all exit own" )
	t:fails( function () register_level( "odd", { name = "", Create = print, runtime = { OnTik = print } } ) end, 'did you mean "OnTick"' )
end )

test( "groups have their later names", function ( t )
	new_gun( "zapper", { group = "plasma", weight = 1, level = 1, max_level = 9, tags = { "odd" } } )
	probe.start( t )
	t:eq( { items.knife.group, items.zapper.group, player.eq.weapon.group }, { "melee", "plasma", "pistol" } )
	t:eq( items[level:roll_item{ level = 5, reqs = { group = "melee" } }].type, ITEMTYPE_MELEE )
	t:eq( { level:roll_item{ level = 9, reqs = { tags = "odd" } }, level:roll_item{ level = 10, reqs = { tags = "odd" } } }, { "zapper" } )
	t:eq( level:roll_item{ level = 5, weights = { odd = 1e12 } }, "zapper" )
end )

test( "the base table, and small things of the language", function ( t )
	t:eq( { drl, _G[core_module], drl.get_special_item, type( drl.plot_outro_1 ) }, { DoomRL, DoomRL, DoomRL.get_special_item, "function" } )
	t:eq( { coord( 1, 2 ), area( 1, 2, 3, 4 ), area( coord( 1, 2 ), coord( 3, 4 ) ) }, { at( 1, 2 ), area.new( 1, 2, 3, 4 ), area.new( 1, 2, 3, 4 ) } )
	t:eq( { _G.SPRITE_OF_NO_ONE, core.register_sprite_sheet( "a", {} ), type( drl.GetRandomName() ) }, { 0, 0, "string" } )
	local base = drl.OnLoaded
	function drl.OnLoaded() base() table.insert( probe.log, "loaded" ) end
	function drl.OnKillAll( wipe ) table.insert( probe.log, tostring( wipe ) ) end
	function drl.GetRandomName() return "Ada" end
	probe.start( t )
	probe.dummy( 12 ):kill()
	t:eq( { probe.take(), player.name, player:get_property( "none", 5 ), player:get_property( "hp", 5 ) }, { "loaded true", "Ada", 5, 60 } )
	player:set_achievement( "any" )
	level:play_sound( "any", player.position, 50 )
end )

test( "an unknown assembly is one that the player lacks", function ( t )
	probe.start( t )
	for _ = 1, #mod_arrays do
		local id = core.get_unknown_assembly( 2 )
		if not id then break end
		t:ok( mod_arrays[id].level == 2 and not player:has_assembly( id ) )
		level:drop_item( "schematic_2", player ).ammo = mod_arrays[id].nid
		t:pickup()
		t:ok( player:has_assembly( id ) )
	end
	t:eq( { core.get_unknown_assembly( 2 ), core.get_unknown_assembly( 0 ) ~= nil }, { nil, true } )
end )

test( "the generator's functions are the level's", function ( t )
	probe.start( t )
	local room = area( 20, 5, 24, 7 )
	level:fill( "water", room )
	level:set_light_flag( area( 20, 5, 21, 9 ), LFMARKER3, true )
	t:eq( { level:transmute_by_flag( "water", "acid", LFMARKER3, area.FULL ), level:transmute( { "water" }, "mud" ) }, { 6, 9 } )
	t:eq( { #probe.list( level:each( "acid" ) ), level:get_cell_id( 24, 7 ), level:around( 22, 6, "acid" ) }, { 6, "mud", 3 } )
	t:eq( { level:scan( room, { "acid", "mud" } ), level:scan( room, "acid", true ), level:scan( area( 0, 0, 1, 1 ), "acid", true ) }, { true, 9, -1 } )
	t:eq( { level:random_square( "mud", room ), level:find_coord( "mud" ) }, { at( 23, 6 ), at( 22, 5 ) } )
	level:set_light_flag( LFMARKER2, true )
	level:set_hp( 3, 4, 7 )
	t:eq( { level:get_light_flag( at( 70 ), LFMARKER2 ), level:get_hp( 3, 4 ) }, { true, 7 } )
	generator.tile_place( level, at( 30 ), generator.tile_new( level, "ab", { a = "door", b = "wall" } ) )
	level:flood( "lava", area( 31, 10, 31, 10 ) )
	t:eq( { level:get_cell_id( 30, 10 ), level:get_cell_id( 31, 10 ), level:is_empty( player, { EF_NOITEMS } ) }, { "door", "lava", true } )
end )

test( "phasing avoids LFNOTELE", function ( t )
	probe.start( t )
	level:set_light_flag( LFNOTELE, true )
	level:set_light_flag( at( 30 ), LFNOTELE, false )
	player:phase()
	t:eq( player.position, at( 30 ) )
end )

test( "drops", function ( t )
	probe.start( t, nil, { difficulty = 1 } )
	level:fill( "lava", area.around( at( 30 ), 6 ) )
	t:eq( level:drop_item( "smed", at( 30 ), true ), nil )
	t:eq( level:drop_item( "smed", at( 30 ), true, true, true ):distance_to( at( 30 ) ), 7 )
	level:fill( "wall", area.around( at( 30 ), 6 ) )
	t:eq( level:drop_being( "imp", at( 30 ) ):distance_to( at( 30 ) ), 7 )
	t:eq( { level:drop( "ammo" ).amount, level:area_drop( area( 3, 3, 4, 4 ), "ammo", 1, false, true ).amount }, { 2 * items.ammo.ammo, items.ammo.ammo } )
	generator.scatter_item( area( 50, 3, 52, 3 ), "floor", "barrel", 9 )
	generator.scatter_item( area( 50, 5, 52, 5 ), "rock", "barrel", 9 )
	t:eq( { level:get_item( at( 52, 3 ) ).id, level:get_item( at( 52, 5 ) ) }, { "barrel" } )
end )

test( "an explosion by its spec", function ( t )
	probe.start( t )
	local dummy = probe.dummy( 31 )
	level:explosion( at( 30 ), { range = 2, color = BLUE, sound_id = "bang" } )
	t:eq( dummy.hp, 100 )
	level:explosion( at( 30 ), 100, { range = 2, damage = "16d1", knockback = 0, flags = { EFNODISTANCEDROP } } )
	t:eq( { dummy.hp, dummy.x }, { 84, 31 } )
	dummy.resist.cold = 50
	level:explosion( at( 30 ), { range = 2, damage = "16d1", damage_type = DAMAGE_COLD, flags = { EFNODISTANCEDROP } } )
	t:eq( { dummy.hp, dummy.x }, { 76, 33 } )
	t:fails( function () level:explosion( at( 30 ), { rnage = 2 } ) end, 'did you mean "range"' )
end )

test( "a translation dresses, draws and leaves alone", function ( t )
	probe.start( t )
	level.map[at( 23 )] = "water"
	generator.place_tile( {
		a = { "FLOOR", being = "former", armor = "garmor" }, b = "WALL", c = { "acid", "lava" }, d = 0, z = { "floor", item = "no_such" },
	}, "abcd", 20, 10 )
	t:eq( { level:get_being( at( 20 ) ).eq.armor.id, level:get_cell_id( 21, 10 ), level:get_cell_id( 23, 10 ) }, { "garmor", "wall", "water" } )
	t:ok( cells[level.map[at( 22 )]].flags[CF_HAZARD] )
end )

test( "a flood takes the border too, and destroys if it is told to", function ( t )
	new_level{ OnTick = function () generator.events_flood_tick() end, OnEnterLevel = function ()
		level.data.event = { timer = 0, step = 1, direction = 1, flood_min = 29, cell = "blood" }
	end }
	t:start{ level = "yard" }
	local first, second = level:drop_item( "smed", at( 30 ) ), level:drop_item( "smed", at( 33 ) )
	t:wait( 1 )
	level.data.event.destroy = true
	t:wait( 3 )
	t:eq( { level:get_cell_id( 30, 1 ), first.__ptr, second.__ptr }, { "blood", true, false } )
end )

test( "blood hurts the player alone, and mud is slow", function ( t )
	probe.start( t )
	level:fill( "blood", area( 10, 10, 20, 10 ) )
	local imp = level:drop_being( "demon", at( 20 ) )
	imp.flags[BF_SESSILE] = true
	t:wait( 10 )
	t:ok( player.hp == 48 and imp.hp == imp.hpmax and not cells.blood.flags[CF_HAZARD], player.hp )
	local dummy = probe.dummy( 30 )
	level.map[at( 30 )] = "mud"
	t:eq( probe.cost( dummy, "direct_seek", at( 31 ) ), 1650 )
end )

test( "leaving by an index, and winning", function ( t )
	t:start{ level = "", depth = 2 }
	player:exit( 3, 0.5 )
	t:wait( 1 )
	t:eq( player.depth, 3 )
	player:win()
	t:wait( 1 )
	t:eq( t:outcome(), "won" )
end )

test( "a script puts a level into the episode, and it is there once", function ( t )
	new_level{ level = 3 }
	local base = drl.OnCreateEpisode
	function drl.OnCreateEpisode()
		base()
		for _, floor in ipairs( player.episode ) do floor.special = floor.special and "yard" end
		table.insert( player.episode, { script = "yard", name = "Yard", style = 1, danger = 2, exit = 5 } )
		player.episode[2].special = #player.episode
	end
	t:start{ level = "", depth = 2, god = true }
	for depth = 3, 25 do t:eq( player.episode[depth].special, nil ) end
	player:relocate( level:find_coord( "rstairs" ) )
	t:descend()
	t:eq( level.id, "yard" )
	t:descend()
	t:eq( { player.depth, statistics.bonus_levels_visited }, { 5, 1 } )
end )

test( "a being's later fields", function ( t )
	new_being( "ogre", {
		accuracy = 50, strength = 29, tags = { "big" }, corpse = 2, resist = { poison = 10 }, ai_type = "smart_hybrid_ai",
		getDefenceBonus = function () return 3 end, OnPostMove = spy( "moved" ),
	} )
	register_being( "runt", { inherit = "ogre", name = "runt", strength = 0, corpse = { 1, true } } )
	register_being( "red_imp", { inherit = "imp", name = "red imp", danger = 9 } )
	register_being_group{ weight = 1, tags = { "big" }, beings = { { being = "ogre" } } }
	probe.start( t )
	local ogre = level:drop_being( "ogre", at( 11 ) )
	t:eq( { ogre.accuracy, ogre.tohit, ogre.strength, beings.ogre.tags, beings.ogre.min_lev, ogre.ai_type }, { 50, 50, 29, { big = true }, 0, "baron_ai" } )
	player.hp, player.hpmax = 200, 200
	ogre:attack( player )
	t:ok( player.hp <= 170, "30 dice" )
	ogre:direct_seek( at( 12 ) )
	t:eq( { probe.take(), beings.runt.accuracy, beings.ogre.corpse }, { "moved", 50, cells.ogrecorpse.nid } )
	t:ok( cells.ogrecorpse.flags[CF_RAISABLE] and not cells.runtcorpse.flags[CF_RAISABLE] )
	t:eq( { beings.red_imp.hp, beings.red_imp.name_plural, beings.red_imp.xp, beings.red_imp.corpse }, { beings.imp.hp, "red imps", 263, beings.imp.corpse } )
	t:wait( 10 )
	t:eq( { player.enemiesinvision, player:has_trait( "ironman" ), ogre.master }, { 1, false, false } )
end )

test( "is_boss has a boss's powers, but does not win", function ( t )
	probe.start( t )
	local boss, dummy = level:drop_being( "jc", at( 30 ) ), probe.dummy( 40 )
	t:eq( boss.is_boss, false )
	boss.is_boss = true
	boss:kill()
	t:wait( 1 )
	t:eq( { dummy.__ptr, t:outcome() }, { false } )
end )

test( "an AI made of aitk hunts, and gives up", function ( t )
	register_ai( "hound", {
		OnCreate = function ( self ) aitk.basic_init( self, false, false ) end, OnAttacked = aitk.basic_on_attacked,
		states = { idle = aitk.basic_idle, pursue = aitk.basic_pursue, hunt = aitk.pursue_hunt },
	} )
	new_being( "dog", { ai_type = "hound", accuracy = 50 } )
	probe.start( t )
	local dog = level:drop_being( "dog", at( 15 ) )
	t:wait( 140 )
	t:eq( { dog.ai_state, dog.target, dog:distance_to( player ), player.hp < 60 }, { "hunt", player.uid, 1, true } )
	level:fill( "wall", area( 40, 1, 40, 20 ) )
	player:relocate( at( 70 ) )
	t:wait( 200 )
	t:eq( { dog.ai_state, dog.target }, { "idle", false } )
end )

test( "a weapon has its missile's figures", function ( t )
	new_gun( "rail", {
		misascii = "*", miscolor = BLUE, misdelay = 5, miss_base = 7, miss_dist = 2, hitdesc = "Ouch.", usetime = 20, reloadtime = 30,
		missprite = SPRITE_SHOT, hitsprite = SPRITE_BLAST, knockback = 0, flags = { IF_AUTOHIT, IF_PIERCEHIT },
	} )
	new_gun( "mortar", { radius = 1, range = 6, damage = "30d1", flags = { IF_EXACTHIT, IF_INSTANTHIT }, explosion = { knockback = 0 } } )
	new_gun( "scatter", { group = "shotgun", range = 9, spread = 2, falloff = 0, knockback = 0 } )
	new_gun( "early", { missile = { color = RED, delay = 5, miss_base = 1, miss_dist = 1, hitsprite = 0, explosion = { color = GREEN } } } )
	probe.start( t )
	local near, far = probe.dummy( 12 ), probe.dummy( 14 )
	player.eq.weapon = "rail"
	local rail = player.eq.weapon
	t:eq( { rail.misascii, rail.miscolor, rail.miss_base, rail.usetime, rail.reloadtime, rail.nid }, { "*", BLUE, 7, 20, 30, items.rail.nid } )
	rail.miscolor = RED
	t:eq( { rail.miscolor, rail.miss_dist, item.new( "rail" ).miscolor, missiles.mearly.expl_color }, { RED, 2, BLUE, GREEN } )
	t:fire( near )
	t:eq( { near.hp, far.hp }, { 95, 95 } )
	player.eq.weapon = "scatter"
	t:fire( near )
	t:eq( { near.hp, far.hp, near.x }, { 90, 90, 12 } )
	player.eq.weapon = "mortar"
	player.eq.weapon:set_explosion{ knockback = 0, content = "acid", flags = { EFNODISTANCEDROP } }
	t:fire( at( 15 ) )
	t:eq( { near.hp, far.hp < 70, far.x, level:get_cell_id( 15, 10 ) }, { 90, true, 14, "acid" } )
end )

test( "a wielded weapon's knockmod counts", function ( t )
	new_item( "anvil", ITEMTYPE_MELEE, { group = "melee", damage = "1d1", damagetype = DAMAGE_MELEE, knockmod = -50 } )
	probe.start( t )
	player.eq.weapon = "anvil"
	level:explosion( at( 9 ), { range = 1, damage = "32d1", flags = { EFNODISTANCEDROP } } )
	t:eq( player.x, 12 )
end )

test( "stacks, and thrown items", function ( t )
	new_item( "nail", ITEMTYPE_AMMO, { amount = 12, max = 20 } )
	new_item( "pill", ITEMTYPE_PACK, { max = 3, tags = { "drug" } } )
	new_item( "dart", ITEMTYPE_URANGED, { group = "melee", max = 5, damage = "9d1", damagetype = DAMAGE_POISON, range = 6, flags = { IF_AUTOHIT } } )
	probe.start( t )
	player.inv:clear()
	player:acquire( "nail", 30 )
	player:acquire( "pill", 4 )
	player.inv:add( "dart", { amount = 2 } )
	local amounts = {}
	for it in player.inv:items() do table.insert( amounts, it.id .. it.amount ) end
	table.sort( amounts )
	t:eq( amounts, { "dart2", "nail10", "nail20", "pill1", "pill3" } )
	local dummy = probe.dummy( 13 )
	t:answer( dummy.position )
	t:use( "dart" )
	t:eq( { dummy.hp, player.inv.dart.amount }, { 91, 1 } )
end )

test( "stock perks give a weapon its modes", function ( t )
	new_gun( "kit", { OnCreate = function ( self )
		for _, id in ipairs{ "perk_altfire_aimed", "perk_altreload_full", "perk_weapon_recharge", "perk_cursed" } do self:add_perk( id ) end
		self.pp_recharge.delay = 20
	end } )
	probe.start( t )
	player.eq.weapon = "kit"
	local kit = player.eq.weapon
	t:eq( { kit.altfire, kit.altreload, kit:find_perk( "altfire" ).id, t:take_off( kit ) }, { ALT_AIMED, RELOAD_FULL, "perk_altfire_aimed", false } )
	kit.ammo = 0
	t:wait( 50 )
	t:eq( kit.ammo, 3 )
end )

test( "a feature blocks, is bumped and bursts", function ( t )
	new_item( "pump", ITEMTYPE_FEATURE, {
		hp = 8, armor = 2, flags = { IF_BLOCKMOVE, IF_BLOCKSHOT }, OnAct = spy( "act" ),
		OnDestroy = function ( self, c ) probe.args = { self.id, c, level:get_item( c ) } end,
	} )
	new_gun( "gun", {} )
	probe.start( t )
	local pump, dummy = level:drop_item( "pump", at( 11 ) ), probe.dummy( 13 )
	t:move( 1, 0 )
	t:eq( { player.x, probe.args, level:get_cell_id( 11, 10 ) }, { 10, { pump, at( 11 ), player }, "floor" } )
	t:ok( not level:is_empty( at( 11 ), { EF_NOBLOCK } ) )
	player.eq.weapon = "gun"
	t:fire( dummy )
	level:set_light_flag( at( 11 ), LFPERMANENT, true )
	t:fire( dummy )
	t:eq( { pump.hp, dummy.hp }, { 5, 100 } )
	level:set_light_flag( at( 11 ), LFPERMANENT, false )
	t:fire( dummy )
	t:fire( dummy )
	t:eq( { probe.args, t:move( 1, 0 ), player.x }, { { "pump", at( 11 ) }, true, 11 } )
end )

test( "an item is not pushed onto its own square", function ( t )
	probe.start( t )
	local kit = level:drop_item( "smed", at( 11 ) )
	t:eq( { level:push_feature( player, kit, at( 11 ), at( 11 ) ), #probe.list( level:items() ) }, { false, 1 } )
end )

test( "barrels are pushed and burst, and trees are cleared", function ( t )
	probe.start( t, nil, { god = true } )
	local barrel, other, dummy = level:drop_item( "barrel", at( 11 ) ), level:drop_item( "barrela", at( 14 ) ), probe.dummy( 14, 11 )
	t:move( 1, 0 )
	t:eq( { player.x, barrel.x, level:push_feature( dummy, other, at( 14 ), at( 12 ), true ) }, { 11, 12, false } )
	level.map[at( 13 )] = "lava"
	t:move( 1, 0 )
	t:eq( { barrel.__ptr, other.__ptr, level:get_cell_id( 14, 10 ) }, { false, false, "acid" } )
	t:ok( not dummy.__ptr or dummy.hp < 100 )
	level:drop_item( "tree", at( 40 ) )
	t:ok( not level:is_empty( at( 40 ), { EF_NOBLOCK } ) )
	level:try_destroy_item( at( 40 ) )
	t:ok( level:is_empty( at( 40 ), { EF_NOBLOCK, EF_NOITEMS } ) )
end )

test( "being tired, running and each affect is one state under both sets of methods", function ( t )
	probe.start( t )
	player:add_perk( "tired" )
	t:eq( { player.tired, player:is_perk( "tired" ), player:is_affect( "tired" ), t:run() }, { true, true, true, false } )
	player.inv:add( "smed" )
	player.hp = 1
	t:use( "smed" )
	t:eq( player:is_perk( "tired" ), false )
	t:run()
	t:eq( { player:remove_perk( "running" ), player.tired }, { true, true } )
	player:remove_affect( "tired", true )
	player:add_perk( "enviro", 50 )
	player:refresh_perk( "enviro", 70 )
	t:eq( { player.tired, player:get_affect_time( "enviro" ), player:get_perk_time( "enviro" ), player.resist.acid }, { false, 7, 70, 25 } )
	player:set_affect( "enviro" )
	t:eq( { player:get_perk_time( "enviro" ), player:remove_perk( "enviro" ), player:is_affect( "enviro" ) }, { -1, true, false } )
end )

test( "an early affect works on any being, with its bonuses", function ( t )
	register_affect( "haste", { name = "haste", color = RED, OnUpdate = spy( "update" ), getMoveBonus = function () return 50 end } )
	probe.start( t )
	local dummy = probe.dummy( 20 )
	dummy:set_affect( "haste", 3 )
	dummy:set_affect( "berserk" )
	t:eq( { dummy:is_affect( "haste" ), dummy:get_affect_time( "haste" ), dummy:is_perk( "berserk" ), dummy.speed }, { true, 3, true, 150 } )
	t:eq( probe.cost( dummy, "direct_seek", at( 21 ) ), 500 )
	t:wait( 30 )
	dummy:remove_affect( "berserk" )
	t:eq( { dummy:is_affect( "haste" ), dummy.speed, probe.cost( dummy, "direct_seek", at( 22 ) ) }, { false, 100, 1000 } )
	probe.take()
	player:set_affect( "haste", 5 )
	t:move( 1, 0 )
	t:eq( { probe.take(), probe.cost( player, "direct_seek", at( 12 ) ) }, { "update update", 500 } )
end )

test( "a name that is not supported says what to use", function ( t )
	probe.start( t )
	for _, use in ipairs{
		function () return _G.CF_BLOCKFLY end, function () level:flood_tile( at( 3 ), "acid" ) end, function () player:add_trait( "ironman" ) end,
		function () level:drop_being( "npain", at( 3 ) ) end,
		function () new_being( "slow", { movetime = 200 } ) end, function () generator.horiz_river{ cell = "water" } end,
		function () generator.place_tile( { a = { "floor", prefill = "rock" } }, "a", 3, 3 ) end,
	} do
		t:fails( use, "DRL 0.10's, and not supported: " )
	end
end )
