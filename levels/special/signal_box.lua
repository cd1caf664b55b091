-- The Signal Box: a lever puzzle. Each lever throws some of the four gates in front of the goods shed,
-- and the wiring differs every game. After a few free pulls, each one blows the whistle.
local site = require "drl:base/site"

local MAP = [[
	##############################################################
	#......####.......m.......####.......#########################
	#.@....+.......xx....xx......+...E...#########################
	#......####....xx....xx...####.......##################,,,,,,#
	#..>...####..m..........m.#######+#####################,$,,$,#
	#......#######+#######+####.........1,2,3,4,,,,,,,,,,,,,,,,,,#
	###+##########.#######.####.........###################,$,,$,#
	###.##########.#######.####...................E########,,,,,,#
	#......####.......m.......#.........##########.###############
	#..E...+.....xx......xx...+..&.&.&.&..........m###############
	#...?..####..xx..?...xx...#.........##########################
	##############################################################
]]

local GATES = { "1", "2", "3", "4" }

local function free_pulls() return core.bydiff{ 10, 8, 7, 6, 6 } end

local function throw( wiring )
	for _, gate in ipairs( wiring ) do
		local c = site.at( gate )
		level.map[c] = level.map[c] == "steel_grate" and "floor" or "steel_grate"
	end
end

-- For instance "open, shut, shut, open", from the nearest gate to the furthest; and whether all are open.
local function gate_report()
	local states, all_open = {}, true
	for i, gate in ipairs( GATES ) do
		local shut = level.map[site.at( gate )] == "steel_grate"
		states[i], all_open = shut and "shut" or "open", all_open and not shut
	end
	return table.concat( states, ", " ), all_open
end

-- Each lever throws a gate that no earlier lever does, so every position of the gates can be reached.
local function wire_levers()
	local order = table.shuffle( table.icopy( GATES ) )
	for i, c in ipairs( site.shuffled( "&" ) ) do
		local wiring = { order[i] }
		if i > 1 then table.insert( wiring, order[math.random( i - 1 )] ) end
		local lever = level:get_item( c ) -- a mod may have removed its kind
		if lever then lever:add_property( "wiring", wiring ) end
		if i > 2 or math.random( 2 ) == 1 then throw( wiring ) end
	end
end

local function is_signal( lever ) return lever.id == "signal_box_lever" end

register_level "signal_box" {
	name    = "The Signal Box",
	entry   = "On level @1 they found a signal box, where no railway was.",
	welcome = "Four levers, four gates, and a goods shed behind them. A notice says: DO NOT EXPERIMENT.",
	level   = 10,

	OnRegister = function ()
		register_medal "signal_box_flag" { name = "Green Flag", desc = "Set the road in the Signal Box without a whistle." }
		register_item "signal_box_lever" {
			name = "signal lever", type = ITEMTYPE_LEVER, color = LIGHTRED, color_id = false, weight = 0,
			good = "neutral", desc = "throws some of the gates", flags = { IF_NODESTROY },
			OnUse = function ( self )
				throw( self.wiring )
				local report, solved = gate_report()
				ui.set_hint( solved and "" or "Gates: " .. report )
				ui.msg( solved and "All four gates stand open, and the frame locks." or "The gates clash: " .. report .. "." )
				if solved then level.status = 1 end
				if solved and level.data.pulls <= free_pulls() then player:add_medal( "signal_box_flag" ) end
				return false
			end,
		}
	end,

	Create = function ()
		level.data.pulls = 0
		local sealed = { "floor", flags = { LFNOSPAWN } }
		site.build( MAP, {
			["#"] = "dwall", ["x"] = "crate", ["m"] = "floor", ["E"] = "floor", ["?"] = "floor",
			["1"] = sealed, ["2"] = sealed, ["3"] = sealed, ["4"] = sealed, ["$"] = sealed,
			["&"] = { "floor", item = "signal_box_lever" },
		} )
		wire_levers()
		site.scatter( "$", { "rarmor", "mod_tech", "mod_agility", "scglobe" } )
		site.scatter( "?", { "shell", "ammo" } )
		site.populate( "m", { "captain", "knight", "demon", "cacodemon" }, core.bydiff{ 5, 7, 9, 11, 12 } )
	end,

	OnEnter = function () ui.set_hint( "Gates: " .. gate_report() ) end,

	OnUseCheck = function ( lever )
		if not is_signal( lever ) then return true end
		if level.status == 1 then
			ui.msg( "The frame is locked." )
			return false
		end
		for _, gate in ipairs( GATES ) do
			if level:get_being( site.at( gate ) ) then
				ui.msg( "The lever will not move while something stands in a gate." )
				return false
			end
		end
		return true
	end,

	OnUse = function ( lever )
		if not is_signal( lever ) then return end
		level.data.pulls = level.data.pulls + 1
		local left = free_pulls() - level.data.pulls
		if left == 0 then ui.msg( "Steam is building in the whistle." ) end
		if left >= 0 or left < -5 then return end
		ui.msg( "The whistle shrieks!" )
		site.ambush( "E", { "demon", "imp", "knight" }, core.bydiff{ 1, 1, 2, 2, 3 } )
	end,

	OnExit = function ()
		player:add_history( level.status == 1 and "They set the road in " .. level.data.pulls .. " pulls." or
			"They left the signals at danger." )
	end,

	OnCompletedCheck = function () return level.status == 1 end,
}
