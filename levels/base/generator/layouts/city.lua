-- A town under the rock: blocks of houses, with streets between them and here and there a dead garden.
local kit = require "drl:base/generator/kit"

local STREET = 2

local function garden( plot )
	generator.fill( "rock", plot )
	generator.scatter( plot:shrinked(), "rock", "tree", plot:size() / 10 )
end

local function house( plot )
	kit.building( plot, math.random( 2 ) )
	generator.add_room( plot )
end

local function develop( plot )
	if kit.one_in( 7 ) then garden( plot ) else house( plot ) end
end

register_generator "gen_city" {
	weight = { 7, [{ 9, 16 }] = 16 }, min_dlevel = 3,
	rooms = { 3, 7 }, barrels = true, rivers = { 25, false, false },
	run = function ()
		local left, last = 2 + STREET, MAXX - 1 - STREET
		while left < last do
			local right = left + math.random( 7, 13 )
			if last - right < 7 + STREET then right = last end
			if kit.one_in( 4 ) then
				develop( area.new( left, math.random( 3, 6 ), right, MAXY - math.random( 2, 5 ) ) )
			else
				local street = math.random( 9, 11 )
				develop( area.new( left, math.random( 3, 4 ), right, street - 1 ) )
				develop( area.new( left, street + STREET, right, MAXY - math.random( 2, 3 ) ) )
			end
			left = right + 1 + STREET + math.random( 0, 1 )
		end
	end,
}
