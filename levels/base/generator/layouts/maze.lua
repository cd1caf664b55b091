-- Old workings: a warren of short walls around a few clearings.
local kit = require "drl:base/generator/kit"

-- The spacing of the walls, and how many of what length are tried.
local WEAVES = {
	{ spacing = 2, tries = 420, min = 2, max = 8 },
	{ spacing = 3, tries = 400, min = 3, max = 9 },
	{ spacing = 3, tries = 400, min = 6, max = 18 },
}

register_generator "gen_maze" {
	weight = { 7 }, min_dlevel = 4,
	rooms = { 1, 3 }, fluids = 30, rivers = { 20, false, false },
	run = function ()
		local style, weave = kit.style(), table.random_pick( WEAVES )
		local spacing = weave.spacing
		generator.maze_dungeon( style.floor, style.wall, spacing, weave.tries, weave.min, weave.max )
		for third = 0, 2 do
			local x, y = 1 + 24 * third + 6 * math.random( 2 ), 1 + spacing * math.random( math.floor( 10 / spacing ) )
			local clearing = area.new( x, y, x + 12, y + 6 )
			generator.fill( style.floor, clearing:shrinked() )
			generator.add_room( clearing, "open" )
		end
		generator.join_regions()
	end,
}
