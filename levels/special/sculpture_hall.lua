-- The Sculpture Hall: its statues move only while they cannot be seen, and every few seconds the
-- lights fail. Keep them in view and far away, or chip them to pieces while they stand still.
local site = require "drl:base/site"

local MAP = [[
	######################################################################
	#......#...........s.......#.......s...........#.......s......########
	#.@....#...##....##....##..#..##.......##......#..##......##..##,,,,,#
	#......+...##....##....##..+..##..s....##..?...+..##..s...##..##,$,$,#
	#..>...#.......s...........#...................#..............##,,,,,#
	#......######+########+#########+#########+##########+####.....S,,$,,#
	#..?...#.............s.....#.......s...........#..............##,,,,,#
	#......+...##....##....##..+..##.......##......+..##..s...##..########
	#......#...##..?.##....##..#..##..s....##..s...#..##......##..&#######
	#......#.......s...........#...........?.......#.......s......########
	######################################################################
]]

local LIGHT_SECONDS, DARK_SECONDS = 8, 3

local function is_dark() return ( level.data.lost_sight or 0 ) > 0 end

local function stalk( statue )
	if not is_dark() and statue:is_visible() then
		statue.scount = statue.scount - 500
	elseif statue:distance_to( player ) == 1 then
		statue:attack( player )
	elseif statue:distance_to( player ) > 15 or not statue:path_find( player, 40, 200 ) or statue:path_next() ~= MOVEOK then
		statue.scount = statue.scount - 1000
	end
end

local function lights_on()
	player.vision, level.data.lost_sight = player.vision + level.data.lost_sight, 0
end

-- A carbide lamp keeps its own four tiles, which it takes back when it goes out.
local function lights_off()
	level.data.lost_sight = math.max( player.vision - ( player:is_affect( "light" ) and 5 or 1 ), 0 )
	player.vision = player.vision - level.data.lost_sight
	ui.msg( "The lights fail. Stone scrapes on stone." )
end

local function flicker()
	level.data.second = ( level.data.second + 1 ) % ( LIGHT_SECONDS + DARK_SECONDS )
	local left = LIGHT_SECONDS - level.data.second
	if level.data.second == 0 then lights_on() elseif left == 0 then lights_off() end
	ui.set_hint( left > 0 and "The lights fail in " .. left .. " s" or "Darkness" )
end

register_level "sculpture_hall" {
	name    = "The Sculpture Hall",
	entry   = "On level @1 they toured the Sculpture Hall.",
	welcome = "The statues are very fine, and none is on its plinth. The fuse box is at the far end.",
	level   = 20,

	OnRegister = function ()
		register_medal "sculpture_hall_ticket" {
			name = "Visitor's Ticket", desc = "Mended the lights of the Sculpture Hall without breaking an exhibit.",
		}
		register_ai "sculpture_hall_ai" {
			OnCreate = function ( statue ) statue:add_property( "ai_state", "stalk" ) end,
			OnAttacked = function () end,
			states = { stalk = stalk },
		}
		register_being "sculpture_hall_statue" {
			name = "marble mourner", ascii = "S", color = WHITE, ai_type = "sculpture_hall_ai",
			desc = "Its face is in its hands. It never moves while you can see it.",
			kill_desc_melee = "blinked in front of a marble mourner",
			hp = 90, armor = 4, speed = 200, tohit = 6, todam = 12,
			danger = 9, weight = 0, min_lev = 200, flags = { BF_OPENDOORS, BF_KNOCKIMMUNE },
		}
		register_item "sculpture_hall_fuse_box" {
			name = "fuse box", type = ITEMTYPE_LEVER, color = YELLOW, color_id = false, weight = 0,
			good = "beneficial", desc = "mends the lights", flags = { IF_NODESTROY },
			OnEnter = site.label( "This is the fuse box." ),
			OnUse = function ()
				level.status = 1
				level.data.clock:cancel()
				lights_on()
				ui.set_hint( "" )
				ui.msg( "The lights steady, and the treasury's shutter rolls up." )
				site.set( "S", "floor" )
				if not level.data.vandal then player:add_medal( "sculpture_hall_ticket" ) end
				return true
			end,
		}
	end,

	Create = function ()
		level.data.second, level.data.lost_sight, level.data.vandal = 0, 0, false
		site.build( MAP, {
			["#"] = "wall", ["S"] = "steel_shutter", ["s"] = "floor", ["?"] = "floor",
			["$"] = { "floor", flags = { LFNOSPAWN } }, ["&"] = { "floor", item = "sculpture_hall_fuse_box" },
		} )
		site.populate( "s", { "sculpture_hall_statue" }, core.bydiff{ 5, 6, 7, 8, 8 } )
		site.scatter( "?", { "rocket", "cell", "lmed", "shell" } )
		site.scatter( "$", { "bfg9000", "pcell", "msglobe" } )
	end,

	OnEnter = function () level.data.clock = level:every( 10, flicker ) end,
	OnKill = function () level.data.vandal = true end,

	OnExit = function ()
		lights_on()
		player:add_history( level.status == 1 and "They mended the lights." or "They backed out, without blinking." )
	end,

	OnCompletedCheck = function () return level.status == 1 end,
}
