-- Vaults of the Undercroft, floors 9 to 15.
local health = require "drl:base/health"
local kit    = require "vaults:kit"
local drawn, loot, guard, lever = kit.drawn, kit.loot, kit.guard, kit.lever

register_vault( "pallbearers", drawn{
	depth = { 9, 15 }, welcome = "A coffin, and two bronze bearers who have not put it down for long.",
	map = [[
		.....
		.&a&.
		.....
	]],
	legend = {
		a = lever( "coffin lid", "He was buried in his armor. The bearers will object.", function ( marks )
			kit.give( "rarmor" )
			kit.release( marks["&"], "knight" )
		end ),
	},
} )

register_perk "vault_steady" {
	name = "steady", color = LIGHTBLUE, desc = "Aims better, for good.",
	getToHitBonus = function () return 1 end,
}

register_vault( "cold_font", drawn{
	depth = { 9, 15 }, welcome = "A font of very cold water.",
	map = [[
		 www
		wwaww
		 www
	]],
	legend = {
		w = "water",
		a = lever( "dipper chain", "Drink: 5 less health for good, and a steadier hand.", function ()
			if player:is_perk( "vault_steady" ) then return kit.refuse( "Once is all that it works." ) end
			health.sacrifice( player, 5 )
			player:add_perk( "vault_steady" )
		end ),
	},
} )

register_vault( "niches", drawn{
	depth = { 9, 13 }, welcome = "Guards stand in the niches, and a plate lies between you and what they were given.",
	map = [[
		#########
		#&#&#####
		.....^$$#
		#&#&#####
		#########
	]],
	legend = { ["$"] = loot( "mod_power", "mod_tech", "lmed", "procket" ) },
	OnPlate = function ( marks )
		kit.set( marks["^"] )
		kit.release( marks["&"], "captain" )
		ui.msg( "Behind you, four pairs of boots step down." )
	end,
} )

register_vault( "oubliette", drawn{
	depth = { 9, 15 }, welcome = "A cell with two levers: one for the gate, and one for the acid.",
	map = [[
		XXXXXXX
		Xm,$,mX
		X,m$,,X
		XXGGGXX
		 a...b
	]],
	legend = {
		m = guard( "demon", "imp" ), ["$"] = loot( "lmed", "plasma", "mod_bulk" ),
		a = lever( "gate lever", "This lets them out, and you in.", function ( marks ) kit.set( marks.G ) end ),
		b = lever( "acid valve", "This kills them, and spoils what they have.", function ( marks )
			kit.clear( marks["$"] )
			for _, char in ipairs{ "m", ",", "$" } do
				for _, c in ipairs( marks[char] ) do
					local held = level:get_being( c )
					if held and not held:is_player() then held:kill( true ) end
				end
				kit.set( marks[char], "acid" )
			end
		end ),
	},
} )

register_vault( "tinker", drawn{
	depth = { 9, 15 }, welcome = "A tinker's bench, with a pot for melting lead.",
	map = [[
		#####
		#.a.#
		+...#
		#####
	]],
	legend = {
		a = lever( "bellows cord", "Melt 80 bullets to mend the armor that you wear.", function ()
			local armor = player.eq.armor
			if not armor or not armor:is_damaged() or armor.flags[IF_NOREPAIR] then return kit.refuse( "It has nothing to mend." ) end
			if not kit.spend( "ammo", 80 ) then return false end
			armor:fix()
		end ),
	},
} )

register_vault( "treasury", drawn{
	depth = { 10, 15 }, welcome = "A rift leads into the treasury. The one that leads out could go anywhere.",
	map = [[
		XXXXXXX
		Xm,$$oX
		Xt,,,mX
		XXGGGXX
		 ..i..
	]],
	legend = {
		i = loot( "teleport" ), o = loot( "teleport" ), t = kit.spot(), m = guard( "cacodemon", "demon" ),
		["$"] = loot( "scglobe", "mod_power", "bazooka", "rarmor" ),
	},
	OnPlace = function ( _, marks ) level:get_item( marks.i[1] ).target = marks.t[1] end,
} )

register_vault( "dart_gallery", drawn{
	depth = { 9, 15 }, welcome = "Two ways to the shelf: over the darts, or past the lodger.",
	map = [[
		#########
		.^.^.^.$#
		#######.#
		+....m..#
		#########
	]],
	legend = { m = guard( "knight" ), ["$"] = loot( "mod_agility", "mod_tech", "psboots" ) },
	OnPlace = function ( _, marks ) level:get_being( marks.m[1] ).flags[BF_OPENDOORS] = false end,
	OnPlate = function ( _, c )
		kit.set{ c }
		ui.msg( "A dart comes out of the wall." )
		player:apply_damage( 9, TARGET_TORSO, DAMAGE_BULLET )
	end,
} )

register_vault( "bell_rope", drawn{
	depth = { 9, 15 }, welcome = "A bell rope. Those who pulled it were never the same, nor alone.",
	map = [[
		#.#.#
		.....
		#.a.#
		.....
		#.#.#
	]],
	legend = {
		a = lever( "bell rope", "Ring: you go berserk, and the whole floor comes.", function ()
			player:set_affect( "berserk", 60 )
			kit.alarm()
		end ),
	},
} )

register_vault( "light_sleeper", drawn{
	depth = { 11, 15 }, welcome = "A brute is asleep among its things. It will take six seconds to wake.",
	map = [[
		#######
		#$.&.$#
		#..$..#
		###^###
		  ...
	]],
	legend = { ["$"] = loot( "lmed", "pcell", "procket", "mod_bulk" ) },
	OnPlate = function ( marks )
		kit.set( marks["^"] )
		ui.msg( "The snoring stops." )
		level:after( 60, function () kit.release( marks["&"], "baron" ) end )
	end,
} )

register_vault( "poor_box", drawn{
	depth = { 9, 15 }, welcome = "A poor box, with a hole just big enough for a hand.",
	map = [[
		###
		#a#
		...
	]],
	legend = {
		a = lever( "box flap", "It bites for 10 health. One time in three there is something in it.", function ()
			if not kit.bleed( 10 ) then return false end
			if math.random( 3 ) > 1 then return kit.refuse( "Only teeth." ) end
			kit.give( table.random_pick{ "mod_power", "mod_tech", "hphase" } )
		end ),
	},
} )

register_vault( "turnkey", drawn{
	depth = { 9, 15 }, welcome = "A guard who is still himself, in one cell, and his kit in the next. The two bolts share a spring.",
	map = [[
		XXXXXX
		X&X$$X
		XAXBXX
		.a.b..
	]],
	legend = {
		A = "steel_grate", B = "steel_grate", ["$"] = loot( "lmed", "pammo", "barmor" ),
		a = lever( "cell bolt", "Free him, and he fights for you on this floor.", function ( marks )
			kit.clear( marks.b )
			kit.set( marks.A )
			kit.set( marks["&"] )
			level:drop_being( "vault_guard", marks["&"][1] )
		end ),
		b = lever( "store bolt", "Take his kit, and leave him.", function ( marks )
			kit.clear( marks.a )
			kit.set( marks.B )
		end ),
		["&"] = register_cell( "vault_prisoner", { name = "chained guard", ascii = "h", color = WHITE, flags = { CF_BLOCKMOVE } } ),
	},
} )

register_being "vault_guard" {
	name = "freed guard", ascii = "h", color = WHITE, desc = "He has a length of chain, and a grievance.",
	ai_type = "follow_ai", hp = 60, armor = 2, tohit = 4, todam = 9, danger = 0, weight = 0, min_lev = 200,
	flags = { BF_OPENDOORS, BF_NOKILL },
}

register_vault( "rising_sump", drawn{
	depth = { 9, 15 }, welcome = "The best is furthest in, and the plate lets in the acid after eight seconds.",
	map = [[
		 ########
		.^a,b,,c#
		 ########
	]],
	legend = { a = loot( "smed" ), b = loot( "lmed", "pcell" ), c = loot( "mod_power", "umod_onyx" ) },
	OnPlate = function ( marks )
		kit.set( marks["^"] )
		ui.msg( "The drains begin to gurgle." )
		level:after( 80, function ()
			for _, char in ipairs{ "a", "b", "c", "," } do
				kit.clear( marks[char] )
				kit.set( marks[char], "acid" )
			end
		end )
	end,
} )

register_perk "vault_leaded" {
	name = "leaded", color = DARKGRAY, desc = "A fifth less harm, at a slower walk.",
	getResistBonus = function () return 20 end,
	getMoveBonus = function () return -25 end,
}

register_vault( "lead_coat", drawn{
	depth = { 9, 15 }, welcome = "Somebody lined a coat with roofing lead, and got as far as this.",
	map = [[
		.c.
		.$.
		...
	]],
	legend = { c = "corpse", ["$"] = loot( "barmor" ) },
	OnPlace = function ( _, marks ) level:get_item( marks["$"][1] ):add_perk( "vault_leaded" ) end,
} )
