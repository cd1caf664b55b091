-- WANT fine: the crank needs twenty turns, and goes on turning after them
register_item "crank" {
	name = "crank", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "raises the portcullis",
	OnCreate = function ( self ) self:add_property( "turns", 0 ) end,
	OnUse = function ( self )
		self.turns = self.turns + 1
		ui.msg( "The chain is wound " .. self.turns .. " times round the drum." )
		if self.turns >= 20 then generator.transmute( "steel_grate", "floor" ) end
		return false
	end,
}

register_level "fine_long_crank" {
	name = "Gatehouse",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["."] = "floor", ["="] = "steel_grate", [">"] = "stairs", ["&"] = { "floor", item = "crank" },
		}, ".&..=.>", 2, 2 )
		level:player( 2, 2 )
	end,
}
