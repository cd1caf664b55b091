-- WANT dead-end: a monster left behind the wall holds up OnKillAll, which makes the stairs
register_level "respawn_behind_shut_door" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		level:drop_being( "former", coord.new( 8, 6 ) )
		level:drop_being( "imp", coord.new( 27, 6 ) )
		generator.set_permanence( area.FULL )
		level:player( 3, 6 )
	end,
	OnTick = function ()
		if level.status == 0 and player.x > 22 then
			level.status = 1
			generator.fill( "wall", area.new( 20, 2, 20, 10 ) ) -- blame
			generator.set_permanence( area.FULL )
		end
	end,
	OnKillAll = function () level.map[coord.new( 29, 6 )] = "stairs" end,
}
