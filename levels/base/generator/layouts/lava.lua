-- A sea of lava, with walled islands that bridges join.
local kit = require "drl:base/generator/kit"

local COLUMNS = 4
local PLOT_WIDTH = 19

-- One tall island or two low ones, shores included.
local function islands_of( column )
	local left = 2 + PLOT_WIDTH * column
	local function island( top, bottom, height )
		local plot = area.new( left + 1, top, left + PLOT_WIDTH - 1, bottom + 1 )
		return plot:random_subarea( coord.new( math.random( 11, 16 ), height ) )
	end
	if kit.one_in( 2 ) then return { island( 3, 18, math.random( 9, 13 ) ) } end
	return { island( 2, 9, math.random( 7, 8 ) ), island( 12, 19, math.random( 7, 8 ) ) }
end

local function raise( island, style )
	local walls = island:shrinked()
	generator.fill( style.floor, island )
	for _ = 1, 3 do
		generator.run_drunkard_walk( area.FULL_SHRINKED, island:random_edge_coord(), 10, style.floor, { style.wall, style.door } )
	end
	kit.building( walls, 3 )
	generator.add_room( walls )
end

function generator.generate_lava_dungeon()
	local style, previous = kit.style(), {}
	local function bridge( a, b ) kit.dogleg( kit.centre( a ), kit.centre( b ), "lava", "bridge" ) end
	generator.fill( "lava" )
	generator.fill_edges( "plava" )
	for column = 0, COLUMNS - 1 do
		local islands = islands_of( column )
		for _, island in ipairs( islands ) do raise( island, style ) end
		if islands[2] then bridge( islands[1], islands[2] ) end
		for i = 1, math.min( #previous, 1 ) * math.max( #previous, #islands ) do
			bridge( previous[i] or previous[1], islands[i] or islands[1] )
		end
		previous = islands
	end
end

register_generator "gen_lava" {
	weight = { 10 }, min_dlevel = 16,
	rooms = { 2, 5 }, monsters = 0.85,
	run = function ()
		generator.generate_lava_dungeon()
		ui.msg_feel( "The whole floor is one crucible, and it is full." )
	end,
}
