-- The Fitting Shop: a theft. Lifting the governor wakes the lathes, which are too fast to fight
-- and shake themselves to bits in half a minute. The player picks a hiding place, or runs for the chute.
local site  = require "drl:base/site"
local story = last_cage.story
local ways  = last_cage.ways

local MAP = [[
	####################################################################
	#####...?..####....m.......................m.....####..?...#########
	#####......+.......A.....xx.....A.....xx............+....m.#########
	#####..m...####..........xx...........xx.........####......#########
	#######+#######..................................###########+#######
	#.....#.#######....ooo.....ooo.....ooo.....ooo...#........#.......##
	#.@...+.......+..........m..............m........+....G...+...m.C.##
	#.....#.#######....ooo.....ooo.....ooo.....ooo...#........#.......##
	#######+#######..................................###########+#######
	#####..m...####..........xx...........xx.........####......#########
	#####......+.......A.....xx.....A.....xx.....A......+....m.#########
	#####...?..####....m.......................m.....####..?...#########
	####################################################################
]]

register_cell "last_cage_lathe" { name = "lathe, idling", ascii = "A", color = DARKGRAY, flags = { CF_BLOCKMOVE } }
register_cell "last_cage_bench" { name = "workbench", ascii = "=", color = BROWN, flags = { CF_BLOCKMOVE } }

register_perk "last_cage_racing" {
	name = "racing", color = LIGHTRED, desc = "It has no governor, and is shaking itself to bits.",
	getMoveBonus = function () return 20 end,
	getToHitBonus = function () return -4 end,
	OnTick10 = function ( lathe ) lathe:apply_damage( 2, TARGET_INTERNAL, DAMAGE_IGNOREARMOR ) end,
}

register_item "last_cage_governor" {
	name = "brass governor", ascii = "Y", color = YELLOW, type = ITEMTYPE_POWER, weight = 0, flags = { IF_NODESTROY, IF_NUKERESIST },
	OnEnter = site.label( "Belts run from it to every lathe in the shop." ),
	OnPickup = function ( self )
		self:destroy()
		story.governor = "carried"
		ui.msg( "The belts go slack. Behind you, the lathes climb to a scream and stand up." )
		ui.set_hint( "The chute leads home." )
		player:add_history( "They took the governor, and let the lathes run." )
		site.set( "A", "floor" )
		for _, lathe in ipairs( site.ambush( "A", { "arachno" }, core.bydiff{ 2, 3, 4, 5, 5 } ) ) do
			lathe.name, lathe.expvalue = "lathe", 60
			lathe:add_perk( "last_cage_racing" )
		end
	end,
}

register_level "last_cage_shop" {
	name = "The Fitting Shop", persistent = true,
	entry   = "They reached the Fitting Shop.",
	welcome = "Five lathes are ticking over with nobody at them. They have been given knees.",

	Create = function ()
		site.build( MAP, {
			["#"] = "dwall", x = "crate", o = "last_cage_bench", A = "last_cage_lathe", m = "floor", ["?"] = "floor",
			["@"] = ways.shop_to_road, C = ways.chute, G = { "floor", item = "last_cage_governor" },
		} )
		level:set_arrival( "in", site.at( "@" ) )
		site.scatter( "?", { "mod_tech", "smed", "chaingun", "sboots" } )
		local crew = story.errands_run() == 0 and { "former", "sergeant", "imp" } or { "sergeant", "captain", "imp", "demon" }
		site.populate( "m", crew, core.bydiff{ 6, 8, 10, 11, 11 } )
	end,
}
