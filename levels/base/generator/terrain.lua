-- Pools, rivers and barrels, which go on top of any layout.
local kit = require "drl:base/generator/kit"

function generator.generate_fluids( place )
	local danger = level.danger_level
	local count, steps, fluid
	if danger < 12 then
		count, steps, fluid = math.random( 3 ) - 1, math.random( 40 ) + 2, danger < 7 and "water" or "acid"
	elseif danger < 17 then
		count, steps, fluid = math.random( 5 ) - 1, math.random( 50 ) + 2, "lava"
	else
		count, steps, fluid = math.random( 5 ) + 3, math.random( 40 ) + 2, "lava"
	end
	generator.drunkard_walks( count, steps, fluid, nil, false, place )
end

function generator.generate_rivers( allow_horizontal, allow_several )
	local fluid = kit.fluid()
	if allow_horizontal and kit.one_in( 4 ) then
		generator.horiz_river( fluid, math.random( 2, 4 ), not kit.one_in( 6 ) )
	elseif allow_several and kit.one_in( 3 ) then
		local count = kit.one_in( 4 ) and 3 or 2
		for i = 1, count do
			generator.vert_river( fluid, math.random( 2, 4 ), true, MAXX * i / ( count + 1 ) + math.random( -6, 3 ) )
		end
	else
		generator.vert_river( fluid, math.random( 4, 6 ), true )
	end
end

local function barrel_kinds()
	local roll = level.danger_level + math.random( 5 )
	if roll <= 6 then return { "barrel" } end
	if roll <= 13 then return { "barrel", "barrela" } end
	if roll <= 18 then return { "barrel", "barreln" } end
	return kit.one_in( 4 ) and { "barreln", "barrela" } or { "barreln" }
end

function generator.generate_barrels()
	local count, kinds = 12, barrel_kinds()
	if kit.one_in( 22 ) then
		count = 50
		ui.msg_feel( "The fumes make your eyes water. One spark would do it." )
	end
	for i = 1, count do
		local c = generator.standard_empty_coord()
		if not c then return end
		level.map[c] = kinds[i % #kinds + 1]
	end
end
