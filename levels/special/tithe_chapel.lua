-- The Tithe Chapel: a bargain. Three offerings lie on three altars. Each may be bought with maximum
-- health, at a rising price, or stolen, which wakes a third of the stone congregation.
local site = require "drl:base/site"

local MAP = [[
	##############################################################
	###################.....#.....#.....#.....#########.....######
	#######.....#######..s..#..s..#..s..#..s..#######....$....####
	#.....#..m..#.................................###.........####
	#.>...#.....#....x.....x.....x.....x.....x......#####.########
	#.....###+###...........................................######
	#..@..+.........====================================.....$..##
	#.....###+###...........................................######
	#.....#.....#....x.....x.....x.....x.....x......#####.########
	#######..m..#.................................###.........####
	#######..?..#######..s..#..s..#..s..#..s..#######....$....####
	###################.....#..s..#.....#.....#########.....######
	##############################################################
]]

local OFFERINGS = {
	{ "ulaser", "upshotgun", "utristar" },
	{ "umod_nano", "umod_onyx", "umod_firestorm" },
	{ "uswpack", "uhskull", "ubskull" },
}

local function price() return 4 + 3 * level.data.bought end

local function buy( being )
	being.hpmax = being.hpmax - price()
	being.hp = math.min( being.hp, being.hpmax )
	level.data.bought = level.data.bought + 1
	ui.msg( "Something is drawn out of you, and the altar is satisfied." )
end

local function steal()
	level.data.stolen = level.data.stolen + 1
	ui.msg( "Stone grinds behind you. The congregation is rising." )
	for _ = 1, core.bydiff{ 2, 2, 3, 3, 3 } do
		local c = table.remove( level.data.sleepers )
		level.map[c] = "floor"
		local risen = level:drop_being( level.data.stolen >= core.bydiff{ 4, 3, 3, 2, 1 } and "baron" or "knight", c )
		if risen then risen.flags[BF_HUNTING] = true end
	end
end

register_level "tithe_chapel" {
	name    = "The Tithe Chapel",
	entry   = "On level @1 they attended the Tithe Chapel.",
	welcome = "Stone worshippers kneel in the side chapels. Over the altars is cut: NOTHING IS GIVEN.",
	level   = { 12, 13 },

	OnRegister = function ()
		register_medal "tithe_chapel_plate" {
			name = "Collection Plate", desc = "Stole all three offerings of the Tithe Chapel, and outlived the congregation.",
		}
		register_cell "tithe_chapel_statue" { name = "kneeling statue", ascii = "B", color = DARKGRAY, flags = { CF_BLOCKMOVE } }
		register_cell "tithe_chapel_altar" { name = "altar", ascii = "_", color = WHITE, flags = { CF_NOCHANGE } }
		register_cell "tithe_chapel_carpet" { name = "red carpet", ascii = ":", color = RED, set = CELLSET_FLOORS }
	end,

	Create = function ()
		site.build( MAP, {
			["#"] = "dwall", ["x"] = "gwall", ["="] = "tithe_chapel_carpet", ["s"] = "tithe_chapel_statue",
			["$"] = "tithe_chapel_altar", ["m"] = "floor", ["?"] = { "floor", item = "lhglobe" },
		} )
		level.data.bought, level.data.stolen, level.data.sleepers = 0, 0, site.shuffled( "s" )
		for i, c in ipairs( site.shuffled( "$" ) ) do
			local offering = level:drop_item( table.random_pick( OFFERINGS[i] ), c ) -- a mod may have removed its kind
			if offering then offering:add_property( "offering" ) end
		end
		site.populate( "m", { "commando", "baron", "knight" }, core.bydiff{ 3, 4, 5, 6, 6 } )
	end,

	OnPickupCheck = function ( offering, being )
		if not offering:has_property( "offering" ) then return true end
		if not being:is_player() then return false end
		local can_pay = being.hpmax - price() >= 10
		if can_pay and ui.msg_confirm( "The tithe is " .. price() .. " of your maximum health, for good. Pay it?" ) then
			buy( being )
		elseif ui.msg_confirm( "Take it without paying?" ) then
			steal()
		else
			return false
		end
		offering:remove_property( "offering" )
		return true
	end,

	OnKillAll = function ()
		ui.msg( "The chapel is at peace." )
		if level.data.stolen == #OFFERINGS then player:add_medal( "tithe_chapel_plate" ) end
	end,

	OnExit = function ()
		player:add_history( level.data.stolen > 0 and "They robbed the altar." or
			level.data.bought > 0 and "They paid the tithe, and were the less for it." or "They wanted nothing at that price." )
	end,

	OnCompletedCheck = function () return level.data.bought + level.data.stolen == #OFFERINGS end,
}
