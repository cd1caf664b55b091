-- WANT fine: the last four bells that were rung must make the tune
local MAP = [[
	################
	#.c.e.g..#.....#
	#........=...>.#
	################
]]

register_item "bell" {
	name = "bell", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "rings",
	OnCreate = function ( self ) self:add_property( "note", "" ) end,
	OnUse = function ( self )
		level.data.heard = ( level.data.heard .. self.note ):sub( -4 )
		if level.data.heard == "gceg" then generator.transmute( "steel_grate", "floor" ) end
		return false
	end,
}

register_level "fine_bell_tune" {
	name = "Carillon",
	Create = function ()
		local key = { ["#"] = "wall", ["."] = "floor", ["="] = "steel_grate", [">"] = "stairs" }
		for note in ( "ceg" ):gmatch( "." ) do key[note] = { "floor", item = { "bell", note = note } } end
		generator.fill( "wall" )
		generator.place_tile( key, MAP, 1, 1 )
		level.data.heard = ""
		level:player( 2, 3 )
	end,
}
