-- Offices and stores: straight walls cut the floor into rooms of all sizes.
local kit = require "drl:base/generator/kit"

local WALLS, EXTRA_DOORS, TRIES = 10, 8, 200
local CLEARANCE = coord.new( 4, 3 ) -- of floor around a new wall's door, so that no room is a slit

-- The last square of floor from (x,y) in a direction, and the cell beyond it.
local function run_of_floor( x, y, dx, dy, floor )
	local get = generator.fast_get_cell
	while x + dx > 1 and x + dx < MAXX and y + dy > 1 and y + dy < MAXY and get( x + dx, y + dy ) == floor do
		x, y = x + dx, y + dy
	end
	return coord.new( x, y ), get( x + dx, y + dy )
end

-- Draws a wall through a square, across the longer side of its room, unless it would end in a door.
local function divide( c, style )
	local floor, door, x, y = cells[style.floor].nid, cells[style.door].nid, c:get()
	local from, before = run_of_floor( x, y, 0, -1, floor )
	local to, after = run_of_floor( x, y, 0, 1, floor )
	local left, west = run_of_floor( x, y, -1, 0, floor )
	local right, east = run_of_floor( x, y, 1, 0, floor )
	if 10 * ( right.x - left.x ) < math.random( 14, 28 ) * ( to.y - from.y ) then -- a square is twice as tall as wide
		from, before, to, after = left, west, right, east
	end
	if before == door or after == door then return false end
	generator.fill( style.wall, area.new( from, to ) )
	level.map[c] = style.door
	return true
end

local function add_door( style )
	local c = generator.random_coord( style.wall, area.FULL_SHRINKED )
	if c and generator.around( c, style.floor ) == 6 and generator.cross_around( c, style.wall ) == 2
		and generator.around( c, style.door, 3 ) == 0
	then
		level.map[c] = style.door
	end
end

function generator.generate_tiled()
	local style, walls = kit.style(), 0
	for try = 1, TRIES do
		local c = area.FULL_SHRINKED:random_coord()
		local clearance = try <= TRIES / 2 and CLEARANCE or CLEARANCE - coord.UNIT
		if generator.scan( area.new( c - clearance, c + clearance ), style.floor ) and divide( c, style ) then walls = walls + 1 end
		if walls == WALLS then break end
	end
	for _ = 1, EXTRA_DOORS do add_door( style ) end
	generator.add_rooms()
end

register_generator "gen_tiled" {
	weight = { 24, [{ 1, 7 }] = 40 }, min_dlevel = 1,
	rooms = { 4, 10 }, barrels = true, fluids = 60, rivers = 60,
	run = function () generator.generate_tiled() end,
}
