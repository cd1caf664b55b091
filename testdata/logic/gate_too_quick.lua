-- WANT unwinnable: the gate shuts after 6 seconds, and is 20 steps from its button
local GATE = coord.new( 23, 2 )
local ticks_left = 0

register_item "button" {
	name = "button", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "opens the gate",
	OnUse = function ()
		level.map[GATE], ticks_left = "floor", 60
		return false
	end,
}

register_level "gate_too_quick" {
	name = "Sprint",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 25, 2 ) )
		level.map[GATE], level.map[coord.new( 25, 2 )] = "steel_grate", "stairs"
		level:drop_item( "button", coord.new( 3, 2 ) )
		level:player( 2, 2 )
	end,
	OnTick = function ()
		if ticks_left == 0 then return end
		ticks_left = ticks_left - 1
		if ticks_left == 0 then level.map[GATE] = "steel_grate" end
	end,
}
