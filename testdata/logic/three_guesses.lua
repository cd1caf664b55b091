-- WANT dead-end: the keypad takes three guesses, and no more
local guesses_left = 3

register_item "keypad" {
	name = "keypad", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "calls the lift",
	OnUse = function ()
		if guesses_left == 0 then
			ui.msg( "The keypad is dark." )
		elseif ui.msg_choice( "Which floor?", "12345" ) == "4" then -- blame
			generator.transmute( "ystairs", "stairs" )
		else
			guesses_left = guesses_left - 1 -- blame
		end
		return false
	end,
}

register_level "three_guesses" {
	name = "Lift Lobby",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 8, 4 ) )
		generator.set_cell( coord.new( 8, 3 ), "ystairs" )
		level:drop_item( "keypad", coord.new( 5, 2 ) )
		level:player( 2, 3 )
	end,
}
