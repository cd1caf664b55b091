-- WANT dead-end: the boss can be shot before the duel has begun, and then its death does not count
local RING = area.new( 14, 2, 20, 6 )

register_being "champion" {
	name = "champion", desc = "It waits in the ring.", ascii = "C", color = RED, hp = 15, ai_type = "",
	danger = 5, weight = 0, min_lev = 0, flags = { BF_KNOCKIMMUNE },
	OnAction = function ( self )
		if level.status == 1 and self:distance_to( player ) == 1 then self:attack( player ) end
		self.scount = self.scount - 1000
	end,
}

register_level "boss_killed_early" {
	name = "Duel",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 20, 6 ) )
		level:drop_being( "champion", coord.new( 17, 4 ) )
		level:player( 2, 4 )
	end,
	OnTick = function ()
		if level.status == 0 and RING:contains( player.position ) then
			level.status = 1
			ui.msg( "The champion salutes." )
		end
	end,
	OnKill = function ()
		if level.status == 1 then level.map[coord.new( 20, 4 )] = "stairs" end -- blame
	end,
}
