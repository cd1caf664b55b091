-- The Last Cage. From the Landing, two roads lead to the two things that the cage needs, in either order.
-- The Sluice then opens the Incline, at a price, and the Onsetter waits at the foot of it.
core.declare( "last_cage", {} )

require "last_cage:story"
require "last_cage:tales"
require "last_cage:ways"
require "last_cage:people"
require "last_cage:places/landing"
require "last_cage:places/fitting_shop"
require "last_cage:places/ropewalk"
require "last_cage:places/sluice"
require "last_cage:places/shaft_bottom"

local story, tales, ways = last_cage.story, last_cage.tales, last_cage.ways

-- A generated floor lies between two places. The road that is taken second is the harder one.
local ROADS = {
	["Haulage Road"] = { back = ways.road_to_landing, on = ways.to_shop, danger = 2, rise = 3 },
	["Old Workings"] = { back = ways.workings_to_landing, on = ways.to_ropewalk, danger = 2, rise = 3 },
	["Incline Head"] = { back = ways.incline_to_landing, on = ways.to_foot, danger = 7, rise = 0 },
	["Incline Foot"] = { back = ways.foot_to_head, on = ways.to_shaft, danger = 8, rise = 0 },
}

function last_cage.OnCreateEpisode()
	local function road( name, style ) return { name = name, style = style, danger = ROADS[name].danger, persistent = true } end
	player.episode = {
		{ script = "last_cage_landing", style = 1 },
		road( "Haulage Road", 1 ), { script = "last_cage_shop", style = 2 },
		road( "Old Workings", 5 ), { script = "last_cage_ropewalk", style = 1 },
		{ script = "last_cage_sluice", style = 2 },
		road( "Incline Head", 2 ), road( "Incline Foot", 3 ), { script = "last_cage_shaft", style = 4 },
	}
end

function last_cage.OnGenerate()
	local road = ROADS[level.name]
	level.danger_level = road.danger + road.rise * story.errands_run()
	DoomRL.OnGenerate()
	local far = generator.find_coord( "stairs" )
	level.map[far], level.map[player.position] = road.on, road.back
	level:set_arrival( "in", player.position )
	level:set_arrival( "far", far )
end

function last_cage.OnIntro( skip )
	if not skip then ui.plot_screen( tales.prologue ) end
	return false
end

function last_cage.OnWinGame()
	ui.plot_screen( story.ending == "shift" and tales.shift or story.drowned == "chapel" and tales.cage_drowned or tales.cage )
	return false
end
