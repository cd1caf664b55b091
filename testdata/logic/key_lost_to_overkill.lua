-- WANT dead-end: a clerk who is blown to pieces leaves no key card
register_item "key_card" {
	name = "key card", desc = "For the lift.", type = ITEMTYPE_POWER, weight = 0, flags = { IF_NODESTROY },
	OnPickup = function () generator.transmute( "ystairs", "stairs" ) end,
}

register_being "clerk" {
	name = "clerk", desc = "It has a card.", ascii = "h", color = WHITE, hp = 4, ai_type = "melee_seek_ai",
	danger = 1, weight = 0, min_lev = 0,
	OnDie = function ( self, overkill ) -- blame
		if not overkill then level:drop_item( "key_card", self.position ) end -- blame
	end,
}

register_level "key_lost_to_overkill" {
	name = "Front Office",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 24, 6 ) )
		level.map[coord.new( 2, 2 )] = "ystairs"
		level:drop_item( "bazooka", coord.new( 3, 4 ) )
		level:drop_being( "clerk", coord.new( 23, 4 ) )
		generator.set_permanence( area.FULL )
		level:player( 2, 4 )
	end,
}
