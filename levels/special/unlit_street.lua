-- The Unlit Street: darkness. Nobody here sees further than three tiles. Each street lamp that the
-- player lights adds one, for the monsters too; all five open the lamplighter's shop.
local site = require "drl:base/site"

local MAP = [[
	########################################################################
	#....#..?..#......#####..m...#.....?.#######...m..#......#...m...#,$,$,#
	#.@..#.....#..m...#####......#.......#######......#..?...#.......#,,$,,#
	#....###+#####+#########+#######+##############+#####+######+######S####
	#..........................m..................................m........#
	#.......&.........m...........T....T....T..............&...............#
	#..............................................m.......................#
	####+######....####+#####.......~~~~~~~.......#####+######....####+#####
	#......####....#........#..m...~~~~&~~~~......#..........#....#........#
	#..m...####....#...m..?.#.......~~~~~~~....m..#..m.....?.#....#....m...#
	#.?....####....##########.....................############....####+#####
	########..................m...T....T....T..............................#
	########...&........................................m.........&......>.#
	########.........m.....................m...............................#
	########################################################################
]]

local DARK_SIGHT = 3

local function lamps() return #site.all( "&" ) end

local function light_lamp( lamp )
	level.status = level.status + 1
	level.map[lamp.position] = "unlit_street_light"
	if level.data.lost_sight > 0 then
		player.vision, level.data.lost_sight = player.vision + 1, level.data.lost_sight - 1
	end
	for monster in level:beings() do monster.vision = monster.vision + 1 end
	ui.msg( "The lamp catches. You can see further, and be seen." )
	ui.set_hint( "Lamps lit: " .. level.status .. " of " .. lamps() )
	if level.status == lamps() then
		ui.msg( "Down the street, a shop puts up its shutter." )
		site.set( "S", "floor" )
		player:add_medal( "unlit_street_taper" )
	end
	return true
end

register_level "unlit_street" {
	name    = "The Unlit Street",
	entry   = "On level @1 they turned into the Unlit Street.",
	welcome = "The dark here is thick as felt. There are street lamps, and there is breathing.",
	level   = 11,

	canGenerate = function () return not core.is_challenge( "challenge_lampless" ) end,

	OnRegister = function ()
		register_medal "unlit_street_taper" { name = "Lamplighter's Taper", desc = "Lit every lamp in the Unlit Street." }
		register_cell "unlit_street_light" {
			name = "burning street lamp", ascii = "*", color = YELLOW, color_dark = YELLOW, flags = { CF_NOCHANGE },
		}
		register_item "unlit_street_lamp" {
			name = "street lamp", type = ITEMTYPE_LEVER, color = BROWN, color_id = false, weight = 0,
			good = "neutral", desc = "lights a street lamp", flags = { IF_NODESTROY },
			OnEnter = site.label( "A street lamp, with a chain to light it." ),
			OnUse = light_lamp,
		}
	end,

	Create = function ()
		level.data.lost_sight = 0
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, {
			["#"] = "dwall", ["T"] = "tree", ["~"] = "water", ["S"] = "steel_shutter", ["m"] = "floor", ["?"] = "floor",
			["$"] = { "floor", flags = { LFNOSPAWN } }, ["&"] = { "floor", item = "unlit_street_lamp" },
		} )
		for _, c in ipairs( site.all( "&" ) ) do level.light[c][LFEXPLORED] = true end
		site.scatter( "$", { "umod_sniper", "lmed", "pcell" } )
		site.scatter( "?", { "gpack", "shell", "shell", "smed", "ammo", "ashard" } )
		site.populate( "m", { "demon", "demon", "baron", "knight", "cacodemon" }, core.bydiff{ 9, 12, 15, 18, 18 } )
	end,

	OnCreate = function ( made )
		if made:is_being() then made.vision = DARK_SIGHT + level.status end
	end,

	-- A carbide lamp keeps its own four tiles, which it takes back when it goes out.
	OnEnter = function ()
		local own_sight = player.vision - ( player:is_affect( "light" ) and 4 or 0 )
		level.data.lost_sight = math.max( own_sight - DARK_SIGHT, 0 )
		player.vision = player.vision - level.data.lost_sight
		ui.set_hint( "Lamps lit: 0 of " .. lamps() )
	end,

	OnExit = function ()
		player.vision = player.vision + level.data.lost_sight
		player:add_history( level.status == lamps() and "They left it blazing." or "They felt their way out." )
	end,

	OnCompletedCheck = function () return level.status == lamps() end,
}
