-- What only playing shows: an arrival that the floor below never sets, and an item that is left above.
core.declare( "astray", {} )

register_cell "chute" { name = "chute", ascii = ">", OnExit = function ()
	player:exit( 2, "top" ) -- error: unknown-arrival
end }

function astray.OnCreateEpisode()
	player.episode = { { style = 1, danger = 1, persistent = true }, { style = 1, danger = 1 } }
end

function astray.OnGenerate()
	generator.fill( "wall" )
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
	level.map[coord.new( 8, 8 )] = player.depth == 1 and "chute" or "stairs"
	if player.depth == 1 then level:set_arrival( "top", coord.new( 3, 3 ) ) end
	level:player( 3, 3 )
end

function astray.OnEnter( depth )
	if depth == 1 then astray.kit = level:drop_item( "smed", coord.new( 5, 5 ) ) end
	if astray.kit and astray.kit.__ptr then ui.msg( astray.kit.name ) end -- not: away-object
	if depth == 2 and astray.kit and astray.kit.__ptr then astray.kit:destroy() end -- error: away-object
end

function astray.OnExit( depth )
	if depth == 2 then player:win() end
end
