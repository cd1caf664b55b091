-- A great hall, the same in all four quarters: long sight lines, and only pillars for cover.
local kit = require "drl:base/generator/kit"

local COVER = {
	"##\n##", "####", "#\n#\n#", "###\n#..\n#..", ".#.\n###\n.#.", "#.#\n...\n#.#", ".##.\n####\n.##.", "#####\n#...#",
}

-- Sets an area of the top left quarter, and its three mirror images.
local function mirror( cell, x1, y1, x2, y2 )
	for _, xs in ipairs{ { x1, x2 }, { MAXX + 1 - x2, MAXX + 1 - x1 } } do
		generator.fill( cell, area.new( xs[1], y1, xs[2], y2 ) )
		generator.fill( cell, area.new( xs[1], MAXY + 1 - y2, xs[2], MAXY + 1 - y1 ) )
	end
end

local function place_mirrored( tile, x, y )
	local size = tile:get_size_coord()
	local right, bottom = MAXX + 2 - x - size.x, MAXY + 2 - y - size.y
	generator.tile_place( coord.new( x, y ), tile )
	tile:flip_x()
	generator.tile_place( coord.new( right, y ), tile )
	tile:flip_y()
	generator.tile_place( coord.new( right, bottom ), tile )
	tile:flip_x()
	generator.tile_place( coord.new( x, bottom ), tile )
end

local function centrepiece( style )
	local kind = math.random( 3 )
	if kind == 1 then
		local fluid = kit.fluid()
		mirror( fluid, 32, 9, 39, 10 )
		mirror( fluid, 34, 8, 39, 8 )
		mirror( "bridge", 39, 8, 39, 10 )
	elseif kind == 2 then
		mirror( style.wall, 33, 7, 37, 7 )
		mirror( style.wall, 33, 8, 33, 9 )
	else
		generator.add_room( area.new( 32, 5, 47, 16 ), "open" )
	end
end

register_generator "gen_arena" {
	weight = { 6 }, min_dlevel = 5,
	rooms = { 1, 2 }, barrels = true, monsters = 0.85,
	run = function ()
		local style, sweep = kit.style(), math.random( 2, 3 )
		for y = 2, 5 do mirror( style.wall, 2, y, 1 + sweep * ( 6 - y ), y ) end
		for _ = 1, 24 do
			local tile = generator.tile_new( table.random_pick( COVER ), { ["#"] = style.wall } )
			local corner, size = coord.new( math.random( 5, 27 ), math.random( 3, 8 ) ), tile:get_size_coord()
			local plot = area.new( corner, corner + size - coord.UNIT )
			if plot.b.y < 10 and generator.scan( area.new( plot.a - coord.new( 2, 1 ), plot.b + coord.new( 2, 1 ) ), style.floor ) then
				place_mirrored( tile, corner:get() )
			end
		end
		centrepiece( style )
		ui.msg_feel( "Your footsteps come back to you from a long way off." )
	end,
}
