-- The Apiary: skeps let out sparkwisps at whoever comes near, and each holds honey. A smoke pot
-- puts the whole garden to sleep for a while; there are fewer pots than skeps.
local site = require "drl:base/site"

local MAP = [[
	######################################################################
	#......###....T.......T....#####......T.......T....#####...T......T..#
	#.@....###..n.....T.....n..#####..n......~~~.....n..###.......n......#
	#......+.......&............###.......T.~~~~~.T.......+...T.......T..#
	#..>...###..T......T...T.....+...........~~~.........###.............#
	#......####.................###...T.......&......T..#####..T..$...T..#
	#......######+########+###########+############+#########............#
	#############.########.###########.############.#########..T......T..#
	#########.......T.........T...###......T............#####......n.....#
	########...n.......~~~.........+...n.......T....n.....+....T......T..#
	########......T...~~~~~...&...###.......?............###.............#
	#########..?.......~~~....T..#####...T.......T......#####..T...?..T..#
	######################################################################
]]

local SMOKE_TICKS, SWARM = 200, 2

local function smoked() return core.game_time() < ( level.data.smoke_until or 0 ) end

-- The skep's whole mind: one state, which it never leaves.
local function brood( skep )
	skep.scount = skep.scount - 2000
	if smoked() or skep.brood == 0 or not skep:in_sight( player ) then return end
	skep.brood = skep.brood - 1
	skep:msg( nil, "Sparkwisps boil out of the skep." )
	for _ = 1, SWARM do skep:spawn( "lostsoul" ) end
end

local function light_pot()
	ui.msg( "Sweet smoke rolls through the garden, and the humming sinks." )
	level.data.smoke_until = core.game_time() + SMOKE_TICKS
	for monster in level:beings() do monster.scount = math.min( monster.scount, 5000 - SMOKE_TICKS * monster.speed ) end
	return true
end

register_level "apiary" {
	name    = "The Apiary",
	entry   = "On level @1 they trespassed in the Apiary.",
	welcome = "A walled garden of dead trees, humming. Someone kept sparkwisps here, and left the smoke pots out.",
	level   = 10,

	OnRegister = function ()
		register_ai "apiary_skep_ai" {
			OnCreate = function ( skep ) skep:add_property( "ai_state", "brood" ) end,
			OnAttacked = function ( skep ) if not smoked() then skep.scount = skep.scount + 300 end end,
			states = { brood = brood },
		}
		register_being "apiary_skep" {
			name = "skep", ascii = "n", color = YELLOW, ai_type = "apiary_skep_ai",
			desc = "A hive of plaited wire. It lets out sparkwisps while it can see you, and faster if you hit it.",
			hp = 70, armor = 2, danger = 6, weight = 0, min_lev = 200, flags = { BF_KNOCKIMMUNE, BF_ENVIROSAFE },
			OnCreate = function ( skep ) skep:add_property( "brood", core.bydiff{ 2, 2, 3, 3, 4 } ) end,
			OnDie = function ( skep ) level:drop_item( "shglobe", skep.position ) end,
		}
		register_item "apiary_smoke_pot" {
			name = "smoke pot", type = ITEMTYPE_LEVER, color = LIGHTGRAY, color_id = false, weight = 0,
			good = "beneficial", desc = "puts the garden to sleep", flags = { IF_NODESTROY },
			OnEnter = site.label( "A smoke pot, good for twenty quiet seconds." ),
			OnUse = light_pot,
		}
	end,

	Create = function ()
		site.build( MAP, {
			["#"] = "gwall", ["T"] = "tree", ["~"] = "water", ["n"] = "floor", ["?"] = "floor", ["$"] = "floor",
			["&"] = { "floor", item = "apiary_smoke_pot" },
		} )
		level.data.skeps = #site.populate( "n", { "apiary_skep" }, core.bydiff{ 4, 5, 6, 7, 8 } )
		level:drop_being( "pain", site.at( "$" ) )
		site.populate( "?", { "cacodemon", "demon" }, core.bydiff{ 3, 4, 6, 8, 8 } )
		site.scatter( "?", { "pshell", "smed", "pammo" } )
	end,

	OnEnter = function () ui.set_hint( "Skeps: " .. level.data.skeps ) end,

	OnKill = function ( dead )
		if dead.id ~= "apiary_skep" then return end
		level.data.skeps = level.data.skeps - 1
		ui.set_hint( level.data.skeps > 0 and "Skeps: " .. level.data.skeps or "" )
		if level.data.skeps > 0 then return end
		ui.msg( "The last skep splits, and the beekeeper's hoard rolls out." )
		for _, id in ipairs{ "scglobe", "uswpack", "mod_power" } do level:drop_item( id, dead.position ) end
		site.award( "skull1", "skull2" )
	end,

	OnExit = function () player:add_history( level.data.skeps == 0 and "They took the honey." or "They left it humming." ) end,
	OnCompletedCheck = function () return level.data.skeps == 0 end,
}
