-- The Sump: a rising flood. Acid climbs the pit a terrace at a time, and the best things lie lowest.
-- Water comes first, as a warning; the pump buys time once; the rim is always safe.
local site = require "drl:base/site"

local MAP = [[
	################################################################
	####.......................m.........m.....................#####
	##.....33333333333333333333333333333333333333333333333333.....##
	#....333333xx333333333333xxxxxxxxxxxxxx333333333333xx333333....#
	#...33333xxx22222222222222222222222222222222222222222xxx3333...#
	#...3333xx22222222xxxxx11111111111111111xxxxx222222222xx3333.m.#
	#.@.333322222222xxx111111111xxxxxxx11111111xxx22222222223333...#
	#...33332222222211111111111xx11$11x111111111112222222222333&.>.#
	#...333322222222xxx111111111xx111xx11111111xxx22222222223333...#
	#...3333xx22222222xxxxx11111111111111111xxxxx222222222xx3333.m.#
	#...33333xxx22222222222222222222222222222222222222222xxx3333...#
	#....333333xx333333333333xxxxxxxxxxxxxx333333333333xx333333....#
	##.....33333333333333333333333333333333333333333333333333.....##
	####.......................m.........m.....................#####
	################################################################
]]

local TERRACES = { "1$", "2", "3" } -- the map characters of each, lowest first
local WARNING_TICKS = 80

local function terrace_ticks() return core.bydiff{ 300, 250, 220, 200, 200 } end

local function cover( terrace, cell )
	for char in TERRACES[terrace]:gmatch( "." ) do
		for _, c in ipairs( site.all( char ) ) do level:flood( cell, area.new( c, c ) ) end
	end
end

register_level "sump" {
	name    = "The Sump",
	entry   = "On level @1 they climbed down into the Sump.",
	welcome = "The pumps have stopped. Something glints at the very bottom, and the drains are starting to gurgle.",
	level   = 5,

	OnRegister = function ()
		register_medal "sump_dry_socks" { name = "Dry Socks", desc = "Robbed the bottom of the Sump and never stood in acid." }
		register_cell "sump_bottom" { name = "bottom of the sump", ascii = ":", color = GREEN,    set = CELLSET_FLOORS }
		register_cell "sump_lower"  { name = "lower terrace",      ascii = ",", color = BROWN,    set = CELLSET_FLOORS }
		register_cell "sump_upper"  { name = "upper terrace",      ascii = "'", color = DARKGRAY, set = CELLSET_FLOORS }
		register_item "sump_pump" {
			name = "hand pump", type = ITEMTYPE_LEVER, color = LIGHTCYAN, color_id = false, weight = 0,
			good = "beneficial", desc = "holds back the flood", flags = { IF_NODESTROY },
			OnEnter = site.label( "This hand pump has one good stroke left in it." ),
			OnUse = function ()
				ui.msg( "The pump sucks, shudders and breaks. It has bought you half a minute." )
				level.data.timer = level.data.timer + 300
				return true
			end,
		}
	end,

	-- level.status is the number of terraces under acid.
	Create = function ()
		level.data.timer, level.data.prize, level.data.burnt = 2 * terrace_ticks(), false, false
		site.build( MAP, {
			["#"] = "cwall1", ["x"] = "cwall1", ["m"] = "floor",
			["1"] = "sump_bottom", ["2"] = "sump_lower", ["3"] = "sump_upper", ["&"] = { "floor", item = "sump_pump" },
			["$"] = { "sump_bottom", item = table.random_pick{ "uashotgun", "ucpistol", "uduelarmor" } },
		} )
		local prize = level:get_item( site.at( "$" ) ) -- a mod may have removed its kind
		if prize then prize:add_property( "sunken" ) end
		site.scatter( "1", { "lmed", "mod_tech", "pammo" } )
		site.scatter( "2", { "pboots", "smed", "shell", "epack" } )
		site.scatter( "3", { "ammo", "shell", "shglobe" } )
		site.populate( "2", { "imp", "former" }, core.bydiff{ 2, 3, 4, 5, 6 } )
		site.populate( "m", { "imp", "sergeant", "cacodemon" }, core.bydiff{ 3, 5, 6, 8, 8 } )
	end,

	OnTick = function ()
		local data = level.data
		if level.map[player.position] == "acid" then data.burnt = true end
		if level.status == #TERRACES then return end
		data.timer = data.timer - 1
		if data.timer % 10 == 0 then ui.set_hint( "The acid rises in " .. data.timer / 10 .. " s" ) end
		if data.timer == WARNING_TICKS then
			ui.msg( "Water wells up over the lowest dry terrace. The acid is right behind it." )
			cover( level.status + 1, "water" )
		elseif data.timer == 0 then
			level.status, data.timer = level.status + 1, terrace_ticks()
			ui.msg( "The acid rises!" )
			cover( level.status, "acid" )
			if level.status == #TERRACES then ui.set_hint( "" ) end
		end
	end,

	OnPickup = function ( found, being )
		if being:is_player() and found:has_property( "sunken" ) then level.data.prize = true end
	end,

	OnExit = function ()
		if level.data.prize and not level.data.burnt then player:add_medal( "sump_dry_socks" ) end
		player:add_history( level.data.prize and "They touched bottom, and came up again." or "They let the acid have it." )
	end,

	OnCompletedCheck = function () return level.data.prize end,
}
