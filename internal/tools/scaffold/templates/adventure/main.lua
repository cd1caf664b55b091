-- The engine finds the hooks under the module's id. The story is kept there too, and saved with the game.
core.declare( "example", { has_lamp = false } )

require "example:village"

register_cell "example_ladder" {
	name = "ladder to the village", ascii = "<", color = BROWN, flags = { CF_NOCHANGE, CF_CRITICAL, CF_STAIRS },
	OnExit = function () player:exit( 1, "well" ) end, -- a depth, and a place that its level has named
}

register_perk "example_lit" {
	name = "lit", short = "lamp", desc = "Shots find their mark more often.", color = YELLOW,
	getToHitBonus = function () return 2 end,
}

register_item "example_lamp" {
	name = "old lamp", ascii = "!", color = YELLOW, type = ITEMTYPE_POWER, weight = 0, flags = { IF_NODESTROY },
	OnPickup = function ( self )
		self:destroy()
		example.has_lamp = true
		player:add_perk( "example_lit" )
		ui.msg( "You have the lamp. Take it to the keeper." )
	end,
}

function example.OnCreateEpisode()
	player.episode = {
		{ script = "example_village", style = 1 },
		{ name = "Cave", style = 1, danger = 2, persistent = true }, -- a generated floor, which stays as it is left
	}
end

function example.OnGenerate()
	DoomRL.OnGenerate()
	local far = generator.find_coord( "stairs" )
	level.map[far], level.map[player.position] = "floor", "example_ladder"
	level:drop_item( "example_lamp", far )
end

function example.OnWinGame()
	ui.plot_screen( "The lamp is hung over the well, and the village sleeps." )
end
