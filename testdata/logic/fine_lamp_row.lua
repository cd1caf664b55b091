-- WANT fine: each switch flips its lamp and those beside it, and all five can be lit
local ROW = area.new( 3, 2, 7, 2 )

local function all_lit()
	for c in ROW() do
		if not level.light[c][LFMARKER1] then return false end
	end
	return true
end

register_item "switch" {
	name = "switch", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "works three lamps",
	OnUse = function ( self )
		for c in ROW:clamped( area.around( self.position ) )() do
			level.light[c][LFMARKER1] = not level.light[c][LFMARKER1]
		end
		if all_lit() then level.map[coord.new( 9, 3 )] = "stairs" end
		return false
	end,
}

register_level "fine_lamp_row" {
	name = "Lamp Room",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 9, 4 ) )
		for c in ROW() do level:drop_item( "switch", c ) end
		level.light[coord.new( 5, 2 )][LFMARKER1] = true
		level:player( 2, 4 )
	end,
}
