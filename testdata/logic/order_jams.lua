-- WANT dead-end: a valve that is turned out of order jams them all
local VALVES = { coord.new( 8, 2 ), coord.new( 3, 2 ), coord.new( 5, 6 ) }
local HATCH = coord.new( 11, 4 )
local JAMMED = 99

register_item "valve" {
	name = "valve", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "lets steam through",
	OnUseCheck = function () return level.status ~= JAMMED end,
	OnUse = function ( self )
		if self.position ~= VALVES[level.status + 1] then
			level.status = JAMMED -- blame
			return false
		end
		level.status = level.status + 1
		if level.status == #VALVES then level.map[HATCH] = "odoor" end
		return true
	end,
}

register_level "order_jams" {
	name = "Boiler Room",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 10, 6 ) )
		level.map[HATCH] = "steel_shutter"
		level.map[coord.new( 12, 4 )] = "stairs"
		for _, c in ipairs( VALVES ) do level:drop_item( "valve", c ) end
		level:player( 2, 4 )
	end,
}
