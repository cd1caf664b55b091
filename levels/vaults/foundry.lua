-- Vaults of the Foundry, floors 17 to 23.
local kit = require "vaults:kit"
local drawn, loot, guard, lever = kit.drawn, kit.loot, kit.guard, kit.lever

register_vault( "crucible", drawn{
	depth = { 17, 23 }, welcome = "Something has not melted, two steps into the crucible.",
	map = [[
		 ###
		##$##
		#%%%#
		#%%%#
		 ...
	]],
	legend = { ["$"] = loot( "umod_sniper", "umod_firestorm", "umod_onyx" ) },
} )

register_vault( "quench_tank", drawn{
	depth = { 17, 23 }, welcome = "Wade the melt, or quench it. The castings on the far side are only waiting to cool.",
	map = [[
		XXXXX
		X&$&X
		X&$&X
		X%%%X
		 .a.
	]],
	legend = {
		["$"] = loot( "lmed", "pcell", "mod_power" ),
		a = lever( "quench valve", "This sets the melt hard, and the castings.", function ( marks )
			kit.set( marks["%"], "rock" )
			kit.release( marks["&"], "knight" )
		end ),
	},
} )

register_cell "vault_anvil" { name = "anvil, under a hammer", ascii = "_", color = LIGHTGRAY, flags = { CF_NOCHANGE, CF_NORUN } }
register_cell "vault_shadow" { name = "shadow of the hammer", ascii = "!", color = LIGHTRED, flags = { CF_NOCHANGE, CF_HAZARD } }

register_vault( "drop_hammer", drawn{
	depth = { 17, 23 }, welcome = "A drop hammer falls every five seconds. Its shadow comes first.",
	map = [[
		 ######
		.hhh.$#
		 ######
	]],
	legend = { h = "vault_anvil", ["$"] = loot( "mod_power", "mod_bulk", "msglobe" ) },
	OnPlace = function ( _, marks )
		level:every( 50, function ()
			kit.set( marks.h, "vault_shadow" )
			level:after( 10, function ()
				kit.set( marks.h, "vault_anvil" )
				for _, c in ipairs( marks.h ) do
					local under = level:get_being( c )
					if under then
						under:msg( "The hammer comes down on you!" )
						under:apply_damage( 25, TARGET_TORSO, DAMAGE_MELEE )
					end
				end
			end )
		end )
	end,
} )

register_perk "vault_tempered" {
	name = "tempered", color = LIGHTRED, desc = "Hits harder, and works more slowly.",
	getDamageBonus = function () return 2 end,
	getFireCostBonus = function () return -25 end,
}

register_vault( "tempering_pit", drawn{
	depth = { 17, 23 }, welcome = "A tempering pit, still at heat.",
	map = [[
		#%%%#
		##a##
		 ...
	]],
	legend = {
		a = lever( "tong chain", "Temper the weapon in your hand: it hits harder, and is slower, for good.", function ()
			local weapon = player.eq.weapon
			if not weapon or weapon:is_perk( "vault_tempered" ) then return kit.refuse( "You hold nothing that it would improve." ) end
			weapon:add_perk( "vault_tempered" )
		end ),
		["%"] = "plava",
	},
} )

register_vault( "moulds", drawn{
	depth = { 17, 23 }, welcome = "Three moulds. Each has a casting in it, and the casting has something in its hand.",
	map = [[
		#######
		#&#&#&#
		.......
		...a...
	]],
	legend = {
		a = lever( "hammer cord", "Each blow breaks one mould. Each casting is worse, and holds more.", function ( marks )
			local CASTINGS = { { "revenant", "lmed" }, { "mancubus", "mod_power" }, { "arch", "msglobe" } }
			for i, c in ipairs( marks["&"] ) do
				if level.map[c] == "vault_statue" then
					kit.release( { c }, CASTINGS[i][1] )
					level:drop_item( CASTINGS[i][2], c )
					return i == #CASTINGS
				end
			end
		end ),
	},
} )

register_vault( "slag_heap", drawn{
	depth = { 17, 23 }, welcome = "Hot slag has been stacked round the stores. It can be pushed, with care.",
	map = [[
		.......
		..nnn..
		..n$n..
		..nnn..
		.......
	]],
	legend = { n = "barreln", ["$"] = loot( "pcell", "procket", "lmed" ) },
} )

register_vault( "dead_mans_handle", drawn{
	depth = { 17, 22 }, welcome = "The manager's safe is wired to the boilers. Know where the stairs are.",
	map = [[
		XXXXX
		X$$$X
		XXGXX
		 .a.
	]],
	legend = {
		["$"] = loot( "scglobe", "rarmor", "mod_power", "lmed" ),
		a = lever( "safe handle", "The safe opens, and this floor has two minutes left.", function ( marks )
			if player.nuketime > 0 then return kit.refuse( "Something else is ticking already." ) end
			kit.set( marks.G )
			player:nuke( 1200 )
		end ),
	},
} )

register_vault( "smelter", drawn{
	depth = { 17, 23 }, welcome = "A smelter that runs on shot, and charges cells.",
	map = [[
		#####
		#.a.#
		##.##
	]],
	legend = {
		a = lever( "hopper lever", "30 shells make a box of cells, as often as you like.", function ()
			if kit.spend( "shell", 30 ) then kit.give( "cell" ) end
			return false
		end ),
	},
} )

register_perk "vault_glazed" {
	name = "glazed", short = "glaze", color = LIGHTCYAN, desc = "Proof against half of fire, and brittle under blows.",
	getResistBonus = function ( _, name ) return name == "fire" and 50 or name == "melee" and -50 end,
}

register_vault( "glazing_bath", drawn{
	depth = { 17, 23 }, welcome = "A bath of glaze, for things that go in the furnace.",
	map = [[
		#####
		#waw#
		#www#
		##.##
	]],
	legend = {
		w = "water",
		a = lever( "shower chain", "For five minutes fire hurts you less, and blows more.", function ()
			player:add_perk( "vault_glazed", 3000 )
		end ),
	},
} )

register_vault( "ore_lift", drawn{
	depth = { 17, 23 }, welcome = "An ore lift runs from here to the stairs, through the crusher.",
	map = [[
		###
		#a#
		#.#
	]],
	legend = {
		a = lever( "lift chain", "Ride to the stairs. Half of your armor will not arrive.", function ()
			local stairs, armor = generator.find_coord( "stairs" ), player.eq.armor
			if not stairs or not armor then return kit.refuse( "You would not come through that in your shirt." ) end
			armor.durability = math.ceil( armor.durability / 2 )
			player:relocate( stairs )
		end ),
	},
} )

register_vault( "proof_range", drawn{
	depth = { 17, 23 }, welcome = "The proof range. The samples are at the end with the targets, and the guns are bolted down.",
	map = [[
		###########
		#g%.#..#.$#
		#g%.......#
		#####+#####
	]],
	legend = { g = guard( "arachno" ), ["$"] = loot( "uplasmashield", "ulaser", "uminigun" ) },
} )

register_vault( "vestry", drawn{
	depth = { 18, 23 }, welcome = "A verger is locked in with the plate, and with three graves.",
	map = [[
		XXXXXXX
		X$,v,$X
		X&,&,&X
		XXSSSXX
		 ..a..
	]],
	legend = {
		v = guard( "arch" ), ["$"] = loot( "scglobe", "hphase", "mod_tech" ),
		a = lever( "vestry bolt", "This opens the vestry, and the graves.", function ( marks )
			kit.set( marks.S )
			kit.release( marks["&"], "commando" )
		end ),
	},
} )

register_vault( "counterweight", drawn{ -- check: ignore sealed-item
	depth = { 17, 23 }, welcome = "The gate is hung from a tray. It wants about the weight of a coat of armor.",
	map = [[
		XXXX
		X$$X
		XGXX
		.a._
	]],
	legend = {
		_ = "vault_tray", ["$"] = loot( "lmed", "pcell", "mod_agility" ),
		a = lever( "gate pawl", "Lay armor on the tray. It goes down, for good, as the gate goes up.", function ( marks )
			local weight = level:get_item( marks._[1] )
			if not weight or weight.itype ~= ITEMTYPE_ARMOR then return kit.refuse( "The tray is too light." ) end
			weight:destroy()
			kit.set( marks.G )
		end ),
	},
} )
