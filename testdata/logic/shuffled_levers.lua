-- WANT unwinnable: the levers are shuffled over three rooms, and some seeds put one behind its own gate
-- ON seed 4, difficulty 2
register_item "gate_lever" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, good = "beneficial", desc = "opens a gate",
	OnCreate = function ( self ) self:add_property( "gate", false ) end,
	OnUse = function ( self )
		level.map[self.gate] = "floor"
		return true
	end,
}

register_level "shuffled_levers" {
	name = "Enfilade",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( { ["."] = "floor", ["="] = "steel_grate", [">"] = "stairs" }, ".....=...=...=.>", 2, 2 )
		local places = table.shuffle{ 3, 5, 9 }
		for gate in generator.each( "steel_grate" ) do
			level:drop_item( "gate_lever", coord.new( table.remove( places ), 2 ) ).gate = gate:clone() -- blame
		end
		level:player( 2, 2 )
	end,
}
