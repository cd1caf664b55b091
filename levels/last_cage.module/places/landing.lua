-- The Seven Landing, the hub. It is drawn again from the story whenever that may have moved on.
local site   = require "drl:base/site"
local story  = last_cage.story
local people = last_cage.people
local ways   = last_cage.ways

local MAP = [[
	##################################################################
	##########czczczczczc#########S#########mmmmmmmm##################
	##########czczczczczc#########.#########m$m$m$m$##################
	##########czczczczczc#########s#########m$m$m$m$#######eeee#######
	###########=#=#=#=#=#######.......########=MM=#########eeee#######
	######.........N......................................F....#######
	###......x..............................................r..#######
	#R.......?.......#####.......D........#####.......O...........W###
	###..............#.L.+................#111#................#######
	######.....H.....#...#.......@........#111+11......xx......#######
	######2..........#####................#####111.....xx...?..#######
	######222222222.........?...........2222211111111..........#######
	#########2222222222222222221111111111111111111111111##############
	###########################11uuuuu11##############################
	#############################uuuuu################################
	###############################I##################################
	##################################################################
]]

register_cell "last_cage_deep" { name = "deep water", ascii = "=", color = BLUE, flags = { CF_BLOCKMOVE, CF_NOCHANGE } }
register_cell "last_cage_sleeper" {
	name = "sleeping miner", ascii = "h", color = DARKGRAY, flags = { CF_BLOCKMOVE, CF_NOCHANGE },
}
register_cell "last_cage_engine" { name = "winding engine, cold", ascii = "&", color = DARKGRAY, flags = { CF_BLOCKMOVE } }
register_cell "last_cage_engine_on" { name = "winding engine, turning", ascii = "&", color = YELLOW, flags = { CF_BLOCKMOVE } }
register_cell "last_cage_drum" { name = "empty drum", ascii = "0", color = DARKGRAY, flags = { CF_BLOCKMOVE } }
register_cell "last_cage_drum_on" { name = "drum of rope", ascii = "0", color = BROWN, flags = { CF_BLOCKMOVE } }

local function hint()
	if story.drowned then return "The Incline is open." end
	if story.cage_is_ready() then return "Take the ladder to the Sluice." end
	if story.governor == "carried" then return "Take the governor to Ibbot." end
	if story.rope == "carried" then return "Take the rope to Pask." end
	return story.errands_run() == 0 and "Talk to Deputy Pask." or story.rope == "lost" and "Wanted: a rope." or "Wanted: a governor."
end

local function open_sluice()
	level.status = 1
	site.set( "u", "floor" )
	site.set( "1", "floor" )
	site.set( "2", "floor" )
	if story.drowned == "chapel" then
		site.set( "c", "last_cage_deep" )
		site.set( "z", "last_cage_deep" )
		site.set( "M", "floor" )
		site.scatter( "$", { "rarmor", "plasma", "cell", "cell", "bazooka", "rocket", "lmed", "lmed" } )
		ui.msg( "The Landing has drained, and the magazine stands open. Nobody looks at the chapel." )
	else
		site.set( "m", "last_cage_deep" )
		site.set( "$", "last_cage_deep" )
		ui.msg( "The Landing has drained. Behind the magazine's shutter, crates are knocking on the roof." )
	end
end

function people.on_news()
	if story.governor == "fitted" then site.set( "e", "last_cage_engine_on" ) end
	if story.rope == "fitted" then site.set( "r", "last_cage_drum_on" ) end
	if story.rope ~= "lost" and not level.data.has_orrel then
		level.data.has_orrel = true
		level:drop_being( "last_cage_orrel_home", site.at( "O" ) )
	end
	if story.cage_is_ready() then site.set( "s", "floor" ) end
	if story.drowned and level.status == 0 then
		open_sluice()
	elseif not story.drowned and story.errands_run() > 0 then
		site.set( "2", "water" )
	end
	ui.set_hint( hint() )
end

register_level "last_cage_landing" {
	name = "The Seven Landing", persistent = true,
	entry   = "They found four others alive on the Seven Landing.",
	welcome = "Four lamps turn towards you. Somebody puts out another cup.",

	Create = function ()
		local sealed = { "floor", flags = { LFNOSPAWN } }
		local function person( id ) return { "floor", being = "last_cage_" .. id } end
		site.build( MAP, {
			["="] = "steel_grate", s = "steel_shutter", M = "steel_shutter", x = "crate", ["?"] = "floor", H = "floor", O = "floor",
			c = sealed, m = sealed, ["$"] = sealed, z = "last_cage_sleeper", e = "last_cage_engine", r = "last_cage_drum",
			["1"] = "water", ["2"] = "floor", u = "last_cage_deep",
			R = ways.to_road, W = ways.to_workings, S = ways.to_sluice, I = ways.to_incline,
			D = person( "deputy" ), F = person( "fitter" ), N = person( "nurse" ), L = person( "lampman" ),
		} )
		for name, char in pairs{ road = "R", workings = "W", sluice = "S", incline = "I", heap = "H" } do
			level:set_arrival( name, site.at( char ) )
		end
		site.scatter( "?", { "shotgun", "shell", "garmor" } )
	end,

	OnEnter = function () people.on_news() end,
}
