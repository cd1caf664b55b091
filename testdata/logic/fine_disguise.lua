-- WANT fine: the checkpoint turns back anyone who is armed, or is out of uniform
register_cell "checkpoint" {
	name = "checkpoint", ascii = "_",
	OnEnter = function ( c, being )
		local coat = being.eq.armor
		if coat and coat.id == "barmor" and not being.eq.weapon then return end
		being:msg( "You are marched back." )
		being:relocate( c - coord.new( 2, 0 ) )
	end,
}

register_level "fine_disguise" {
	name = "Checkpoint",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["."] = "floor", _ = "checkpoint", [">"] = "stairs", ["["] = { "floor", item = "barmor" },
		}, "[....._..>", 2, 2 )
		level:player( 4, 2 )
	end,
}
