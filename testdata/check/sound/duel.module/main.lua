-- One room with no stairs, which the last kill wins.
core.declare( "duel", {} )

function duel.run()
	generator.fill( "wall" )
	generator.fill( "floor", area.FULL_SHRINKED )
	level:summon( "baron" )
	level:drop_being( player, coord.new( 5, 5 ) ) -- not: no-start
end

function duel.OnKillAll() player:win() end
