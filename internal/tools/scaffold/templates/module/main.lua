local example = {}
core.declare( "example", example ) -- the engine finds the hooks under the module's id

require "example:duel"

function example.OnCreateEpisode()
	player.episode = {
		{ style = 1, number = 1, name = "Outskirts", danger = 2 },
		{ style = 2, number = 2, name = "Outskirts", danger = 3 },
		{ style = 3, script = "example_duel" },
	}
end

function example.OnGenerate()
	DoomRL.OnGenerate()
end

function example.OnWinGame()
	ui.plot_screen( "The champion falls, and the gates stand open." )
end
