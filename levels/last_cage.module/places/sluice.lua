-- The Sluice: a choice. The water must go somewhere: into the chapel, which opens the magazine and loses
-- the nurse and one ending, or into the magazine. The wheels are at the far ends of two exposed walkways.
local site  = require "drl:base/site"
local story = last_cage.story
local ways  = last_cage.ways

local MAP = [[
	####################################################################
	##########~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#####.....###
	########~~~~~~~~~~~~~~w~~~~~~~~~~~~#.#~~~~~~~~w~~~~~~~~~~~#..m.1.###
	#######~~~~~~=======================?=====================+......###
	######~~~~~~~=~~~~~~~~~~~~~~~~~~~~~#.#~~~~~~~~~~~~~~~~~~~~##########
	#.....#~~~~#...#~~~~~~~~~~w~~~~~~~~~=~~~~~~~~~~~~~w~~~~~~~~~########
	#.@...+=====.m.#~~~~~~~~~~~~~~~~~~~~=~~~~~~~~~~~~~~~~~~~~~~~########
	#..?..#~~~~#...#~~~~~~~~~~w~~~~~~~~~=~~~~~~~~~~~~~w~~~~~~~~~########
	######~~~~~~~=~~~~~~~~~~~~~~~~~~~~~#.#~~~~~~~~~~~~~~~~~~~~##########
	#######~~~~~~=======================?=====================+......###
	########~~~~~~~~~~~~~~w~~~~~~~~~~~~#.#~~~~~~~~w~~~~~~~~~~~#..m.2.###
	##########~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#####.....###
	####################################################################
]]

local function wheel( where, question, afterwards, history )
	return register_item( "last_cage_wheel_" .. where, {
		name = where .. " wheel", type = ITEMTYPE_LEVER, color = LIGHTCYAN, color_id = false, weight = 0,
		good = "neutral", desc = "floods the " .. where, flags = { IF_NODESTROY, IF_NUKERESIST },
		OnEnter = site.label( "A plate on the wheel says: TO " .. where:upper() .. " LEVEL." ),
		OnUse = function ()
			if story.drowned then
				ui.msg( "There is no water left to send anywhere." )
			elseif ui.confirm( question ) then
				story.drowned = where
				generator.transmute( "water", "rock" )
				ui.continue( afterwards )
				ui.set_hint( "Go back to the Landing." )
				player:add_history( history )
			end
			return false
		end,
	} )
end

local CHAPEL = wheel( "chapel",
	"This sends the water through the chapel, where thirty people are asleep. The magazine will open, with all its guns. Turn it?",
	"It turns very easily. You listen for some time, but it is only water.", "They drowned the chapel, and had the guns." )

local MAGAZINE = wheel( "magazine",
	"This sends the water through the magazine. The sleepers stay dry, and you go to the shaft with what you have. Turn it?",
	"It takes all your weight. A long way down, a great deal of company property begins to rust.",
	"They drowned the magazine, and spared the sleepers." )

register_level "last_cage_sluice" {
	name = "The Sluice", persistent = true,
	entry   = "They climbed to the Sluice.",
	welcome = "Two plank walks cross a black lake, to two wheels. Things are hanging over the water.",

	Create = function ()
		site.build( MAP, {
			["#"] = "dwall", ["~"] = "water", w = "water", ["="] = "bridge", m = "floor", ["?"] = "floor",
			["@"] = ways.sluice_to_landing, ["1"] = { "floor", item = CHAPEL }, ["2"] = { "floor", item = MAGAZINE },
		} )
		level:set_arrival( "in", site.at( "@" ) )
		site.scatter( "?", { "shell", "lhglobe", "ammo" } )
		site.populate( "w", { "lostsoul", "lostsoul", "cacodemon" }, core.bydiff{ 4, 6, 7, 8, 8 } )
		site.populate( "m", { "captain", "demon" }, 3 )
	end,
}
