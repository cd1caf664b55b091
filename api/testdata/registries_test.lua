-- Registration, replacing stock entries, and scripts' own registries and AIs.
local at, note, take = probe.at, probe.note, probe.take

test( "a mod replaces a stock entry in its place, but not another mod's", function ( t )
	local nid = cells.wall.nid
	register_cell "wall" { name = "hedge", ascii = "\177", flags = { CF_BLOCKMOVE } }
	register_badge "lava" { name = "", desc = "", level = 1 }
	probe.being( "imp", { hp = 3, corpse = true, weapon = { damage = "1d2", damagetype = DAMAGE_FIRE, missile = "mgun" } } )
	t:fails( function () register_medal "wall" { name = "", desc = "" } end, "registries_test.lua:6 has put it in cells" )
	probe.start( t )
	t:eq( { cells.wall.nid, cells[nid].name, cells.lava.nid > 0, level:summon( "imp" ).eq.weapon.damage_sides }, { nid, "hedge", true, 2 } )
	t:eq( generator.cell_sets[CELLSET_WALLS].wall, nil )
	player:relocate( at( 2 ) )
	t:move( 0, 0 )
	t:ok( t:screen():find( "▒" ) )
end )

test( "a faulty definition says what is wrong", function ( t )
	for part, register in pairs{
		['unknown hook "OnTik"; did you mean "OnTick"'] = function () register_level "a" { name = "", Create = print, OnTik = print } end,
		["use OnCompletedCheck"] = function () register_level "a" { name = "", Create = print, IsCompleted = print } end,
		["Create is missing"] = function () register_level "a" { name = "" } end,
		["level must be a number or { lo, hi }"] = function () register_level "a" { name = "", Create = print, level = "3" } end,
		["only for ITEMTYPE_ARMOR, ITEMTYPE_BOOTS"] = function () probe.lever( "a", { armor = 1 } ) end,
		["damage must be dice"] = function () probe.gun( "a", { damage = "lots" } ) end,
		['unknown ai "former"; did you mean "former_ai"'] = function () probe.being( "a", { ai_type = "former" } ) end,
		["OnUse is missing"] = function () probe.item( "a", ITEMTYPE_PACK ) end,
		["type must be"] = function () probe.item( "a", nil ) end,
	} do t:fails( register, part ) end
end )

test( "the lesser registries store their entries with defaults", function ( t )
	register_missile "dart" { color = RED, delay = 1, miss_base = 0, miss_dist = 0, content = "acid" }
	register_shotgun "fan" { range = 6, spread = 2, reduce = 0.1 }
	register_room "den" { weight = 0, setup = print }
	register_event "hush" { weight = 0, setup = print }
	register_generator "void" { weight = { 0 }, run = print }
	register_difficulty "cruel" { name = "Cruel", description = "", code = "c" }
	register_award "cup" { name = "", module = "m", mname = "M", levels = { { name = "", desc = "" } } }
	register_requirement "req" { progress = print }
	t:eq( { missiles.dart.content, shotguns.fan.maxrange, shotguns.fan.range, rooms.den.min_size }, { cells.acid.nid, 6, 0, 4 } )
	t:eq( { events.hush.min_diff, generators.void.min_dlevel, diff.cruel.nid, diff[6].powerbonus, awards.cup.nid }, { 0, 3, 6, 1.5, 1 } )
	t:eq( { requirements.req.nid, register_exp_rank{ name = "", reqs = {} }, register_skill_rank{ name = "", reqs = {} } }, { 1, 1, 1 } )
	probe.being( "husk" )
	t:eq( register_corpse( beings.husk ), cells.huskcorpse.nid )
end )

test( "a class offers its traits by their rules", function ( t )
	for _, id in ipairs{ "base", "top", "rival" } do
		register_trait( id, { name = id, abbr = id, OnPick = function ( _, rank ) note( id .. rank )() end } )
	end
	register_klass "monk" { name = "Monk", char = "M", desc = "", OnPick = note( "monk" ), traits = {
		{ id = "top", requires = { { "base", 2 } }, blocks = { "rival" } }, { id = "base", max = 2 }, { id = "rival" },
	} }
	t:eq( { klasses.monk.traitlist[2], klasses.monk.trait.base.max }, { traits.base.nid, 2 } )
	probe.start( t, {}, { klass = "monk" } )
	for _ = 1, 5 do player:level_up() end
	t:eq( take(), "monk base1 base2 top1" )
end )

test( "an item set's hooks run at its trigger, and firstmsg is said once", function ( t )
	register_itemset "pair" { name = "", trigger = 2, OnEquip = note( "on" ), OnRemove = note( "off" ) }
	probe.item( "hat", ITEMTYPE_ARMOR, { armor = 0, set = "pair", firstmsg = "Fits." } )
	probe.item( "clogs", ITEMTYPE_BOOTS, { armor = 0, set = "pair" } )
	probe.start( t )
	for _, id in ipairs{ "hat", "clogs", "hat" } do
		level:drop_item( id, player )
		t:pickup()
	end
	t:wear( "hat" )
	t:wear( "clogs" )
	t:take_off( "clogs" )
	t:eq( { take(), select( 2, table.concat( t:messages() ):gsub( '"Fits."', "" ) ) }, { "on off", 1 } )
end )

test( "a script's own registry checks its entries against its own blueprint", function ( t )
	core.register_blueprint "quest_base" { title = { true, core.TSTRING }, tags = { false, core.TFLAGS } }
	core.register_blueprint( "quest", "quest_base" ) {
		pay = { false, core.TNUMBER, 5 }, foes = { false, core.TARRAY( core.TIDIN( "beings" ) ) }, odds = { false, core.TMAP( core.TSTRING, core.TBOOL ) },
	}
	local register = core.register_storage( "quests", "quest", function ( quest ) note( quest.id )() end )
	t:eq( register "a" { title = "A", foes = { "imp" }, tags = { 3 } }, "a" )
	local quests = rawget( _G, "quests" )
	t:eq( { quests[1].pay, quests.a.tags[3], quests.__counter, take() }, { 5, true, 1, "a" } )
	t:fails( function () register "b" { title = "B", foes = { "ump" } } end, 'unknown being "ump"' )
	t:fails( function () register "b" { title = "B", odds = { x = 1 } } end, "must be a boolean" )
	t:fails( function () core.apply_blueprint( {}, "quest", "my quest" ) end, "my quest: title is missing" )
	core.unregister( quests, "a" )
	t:eq( { quests.a, quests[1], core.register_array_storage( "jobs" ){} }, { nil, nil, 1 } )
	core.blueprints.being.rank = { false, core.TNUMBER, 2 }
	t:eq( beings[probe.being( "private" )].rank, 2 )
end )

test( "a script's AI runs states until its time is spent, with the stock tools", function ( t )
	register_ai "guard" {
		OnCreate = function ( b )
			b:add_property( "ai_state", "look" )
			b:add_property( "assigned", false )
			b:add_property( "move_to", b.position )
		end,
		OnAttacked = note( "hurt" ),
		states = {
			look = function ( b ) return b:distance_to( player ) > 1 and "chase" or "hit" end,
			chase = function ( b ) return ai_tools.pursue_action( b ) end,
			hit = function ( b ) return ai_tools.melee_action( b ) end,
			thinking = function () return "look" end,
		},
	}
	probe.being( "sentry", { ai_type = "guard" } )
	probe.start( t )
	local b = level:drop_being( "sentry", at( 14 ) )
	t:wait( 150 )
	t:ok( b.x == 11 and player.hp < 60 )
	b:relocate( at( 16 ) )
	b.scount = 5000
	ai_tools.OnAction( b )
	t:eq( { b.x, b.ai_state, b.ai_type, ai_tools.noammo_check( b ), ai_tools.use_item_check( b ) }, { 15, "thinking", "guard", true, nil } )
	b.eq.weapon, b.hp = "pistol", 1
	b.inv:add( "smed" )
	t:eq( { ai_tools.attack_action( b ), b.eq.weapon.ammo, ai_tools.use_item_action( b ), b.hp > 1 }, { "thinking", 5, "thinking", true } )
	local loot = level:drop_item( "lmed", at( 18, 12 ) )
	t:eq( ai_tools.idle_assignment( b, true ), loot.position )
	t:eq( { ai_tools.idle_action_ranged( b, true ), b.move_to, b.assigned }, { "thinking", loot.position, true } )
	ai_tools.idle_action_melee( b )
	b.flags[BF_HUNTING] = true
	t:eq( { b.x, ai_tools.idle_action_ranged( b ) }, { 17, "pursue" } )
end )

test( "a state that never spends time ends the action", function ( t )
	local rounds = 0
	register_ai "dither" {
		OnCreate = function ( b ) b:add_property( "ai_state", "hm" ) end, OnAttacked = print, states = { hm = function () rounds = rounds + 1 end },
	}
	probe.start( t )
	level:summon( probe.being( "ditherer", { ai_type = "dither" } ) ).scount = 4900
	t:wait( 1 )
	t:eq( rounds, 1000 )
end )

test( "a stock AI can be tuned, wrapped and swapped", function ( t )
	probe.start( t, { OnFired = note( "fired" ) } )
	local imp, think = level:drop_being( "imp", at( 17 ) ), ais.melee_ranged_ai.states.thinking
	t:eq( { imp.ai_state, imp.attackchance, imp:has_property( "boredom" ), imp.assigned }, { "thinking", 40, true, false } )
	imp.attackchance = 0
	ais.melee_ranged_ai.states.thinking = function ( b ) return note( "wrapped", think( b ) )() end
	t:wait( 40 )
	t:eq( { take(), imp.x, imp.boredom }, { "wrapped", 16, 0 } )
	imp.ai_type = "melee_seek_ai"
	t:wait( 80 )
	t:eq( { take(), imp:distance_to( player ) }, { "", 1 } )
end )

test( "each stock AI does what sets it apart", function ( t )
	probe.start( t, { OnFired = function ( _, b ) note( b.id )() end }, { god = true } )
	local function watch( id, x, ticks, prepare )
		level:nuke()
		player:relocate( at( 10 ) )
		take()
		local b = level:drop_being( id, at( x ) )
		if prepare then prepare( b ) end
		t:wait( ticks )
		return b
	end
	t:eq( watch( "angel", 60, 200, function ( b ) b.flags[BF_HUNTING] = false end ).x, 60, "a stalker waits" )
	t:eq( watch( "jc", 60, 200 ).x, 60, "a summoner sleeps" )
	t:eq( watch( "demon", 15, 100 ):distance_to( player ), 1, "a pack closes in" )
	t:eq( watch( "lostsoul", 18, 60, function ( b ) b.attackchance = 0 end ):distance_to( player ), 1, "a charge is quick" )
	t:ok( watch( "former", 12, 100, function ( b ) b.attackchance = 0 end ):distance_to( player ) > 1, "a gunman keeps away" )
	t:eq( watch( "knight", 60, 300, function () level:drop_item( "garmor", at( 62 ) ) end ).eq.armor.id, "garmor", "a looter loots" )
	watch( "pain", 14, 200 )
	t:eq( probe.list( level:beings() )[2].id, "lostsoul", "a spawner spawns" )
	watch( "arch", 60, 300, function ( b )
		b.movetime = 255
		probe.dummy( 61 ):kill()
	end )
	t:eq( #probe.list( level:beings() ), 2, "a raiser raises" )
	watch( "cyberdemon", 16, 600, function ( b )
		b.inv:clear()
		b.eq.weapon.ammo = 0
		b.eq.weapon.blastradius, b.movetime = 0, 255
		level:every( 1, function () if b.__ptr then b:relocate( player.position + coord.new( 5, 0 ) ) end end )
	end )
	t:ok( take():find( "cyberdemon" ), "artillery resupplies" )
end )

test( "each entry gets a copy of a blueprint's default, and need not bring its nid", function ( t )
	core.register_blueprint "crate" {
		nid = { true, core.TNID }, goods = { false, core.TTABLE, { "smed" } }, flags = { false, core.TFLAGS, { 3 } },
	}
	local register_crate = core.register_storage( "crates", "crate" )
	register_crate "oak" {}
	register_crate "tin" {}
	local crates = rawget( _G, "crates" )
	table.insert( crates.oak.goods, "ammo" )
	t:eq( crates.tin, { id = "tin", nid = 2, goods = { "smed" }, flags = { [3] = true } } )
end )

test( "a challenge may have any hook of a module", function ( t )
	register_challenge "mute" { name = "", description = "", rating = "", abbr = "", let = "", rank = 0, run = print, print_mortem = print }
	t:eq( chal.mute.print_mortem, print )
end )
