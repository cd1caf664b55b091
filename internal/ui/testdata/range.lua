-- A firing range: something of each kind, and monsters that stand still.
local map = [[
	##############################
	#..........#.................#
	#..}.[.....#......====.......#
	#..........+......====....>..#
	#...&..0...#.................#
	#..........#......~~~~.......#
	#..==......#.................#
	##############################
]]

register_level "range" {
	name = "Firing Range", entry = "On level @1 she found the range.", welcome = "Targets stand in rows.",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["+"] = "door", [">"] = "stairs", ["0"] = "barrel", ["="] = "lava", ["~"] = "water",
			["}"] = { "floor", item = "shotgun" }, ["["] = { "floor", item = "barmor" }, ["&"] = { "floor", item = "range_lever" },
		}, map, 2, 2 )
		level:player( 4, 5 )
	end,
	OnRegister = function ()
		register_item "range_lever" {
			name = "lever", type = ITEMTYPE_LEVER, color = CYAN, sprite = 0, weight = 0, good = "neutral", desc = "asks",
			OnUse = function ()
				level.status = ui.msg_confirm( "Raise the targets?" ) and 1 or 2
				return false
			end,
		}
	end,
}

-- Stands a monster that never acts on a square.
core.declare( "target", function ( id, x, y )
	local being = level:drop_being( id, coord.new( x, y ) )
	being.speed = 0
	return being
end )
