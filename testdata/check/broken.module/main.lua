core.declare( "broken", {} )

register_level "broken_cell" { name = "Cell", Create = function () -- error: no-exit
	generator.fill( "wall" )
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
	level:player( 3, 3 )
end }

function broken.OnCreateEpisode() -- error: unknown-id -- error: no-floor -- warning: unknown-field
	player.episode = { { style = 1, danger = 1, special = "broken_sell" }, { style = 1, danger = 2, level = "broken_cell" } }
end

function broken.OnGenerate()
	generator.fill( "wall" )
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
	generator.generate_stairs()
	generator.place_player()
end

function broken.OnEnter( depth )
	if depth == 2 then level.data.deep.seen = true end -- error: script-error
end

function broken.OnEnterLevel() end -- warning: old-name
