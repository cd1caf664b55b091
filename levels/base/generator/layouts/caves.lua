-- Natural caves: winding ones that are home to one kind of monster, and a great cavern with huts.
local kit = require "drl:base/generator/kit"

local FAMILIES = {
	{ "imp",       to = 7,              feeling = "Small sooty handprints cover the rock." },
	{ "demon",     from = 5, to = 16,   feeling = "The floor of this cave is scored by claws." },
	{ "lostsoul",  from = 7, to = 16,   feeling = "Sparks drift through the dark, against the draught." },
	{ "cacodemon", from = 11, to = 50,  feeling = "You feel stared at from every crevice." },
	{ "pain",      from = 15, to = 30,  feeling = "The whole cave hums like a hive." },
	{ "arachno",   from = 16, to = 60,  feeling = "Metal feet tick on the stone, a great many of them." },
	{ "ndemon",    from = 35,           feeling = "The claw marks here are as deep as your hand." },
	{ "narachno",  from = 50,           feeling = "Old clockwork is winding itself up in the dark." },
}

local function cave_style()
	level.style = math.random( 5, 7 )
	return kit.style()
end

function generator.generate_caves_dungeon()
	local style = cave_style()
	generator.fill( style.wall )
	for x = 6, MAXX - 4, 6 do
		local start = coord.new( x, math.random( 4, MAXY - 3 ) )
		generator.run_drunkard_walk( area.FULL_SHRINKED, start, 70, style.floor )
	end
	generator.contd_drunkard_walks( 22, 28, style.floor, style.floor, style.wall, nil, true )
	generator.smooth_caves( style.wall, style.floor )
	generator.join_regions( 8 )
	generator.drunkard_walks( math.random( 3, 6 ), 30, kit.fluid(), style.wall )
	generator.set_permanence( area.FULL )

	kit.settle( FAMILIES, function ( id ) level:flood_monster{ id = id, danger = math.ceil( 0.67 * generator.being_weight() ) } end )
	level:flood_items{ amount = 10 }
end

local function build_huts( floor )
	local built = 0
	for _ = 1, 60 do
		local plot = area.FULL_SHRINKED:random_subarea( coord.new( math.random( 7, 11 ), math.random( 6, 7 ) ) )
		if generator.scan( plot, floor ) then
			local hut = plot:shrinked()
			kit.building( hut, 1 )
			generator.transmute( kit.style().wall, "dwall", hut )
			generator.add_room( hut )
			built = built + 1
			if built == 7 then return end
		end
	end
end

function generator.generate_caves_2_dungeon()
	local style, fluid = cave_style(), kit.fluid()
	generator.fill( style.floor )
	generator.fill_edges( style.wall )
	generator.scatter( area.FULL_SHRINKED, style.floor, style.wall, 580 )
	generator.smooth_caves( style.wall, style.floor, 3 )
	generator.join_regions( 12 )
	build_huts( style.floor )
	for _ = 1, math.random( 3, 5 ) do
		local c = generator.random_square( style.floor )
		if c then generator.place_blob( c, math.random( 30, 90 ), fluid ) end
	end
end

register_generator "gen_caves" {
	weight = { 7 }, min_dlevel = 5,
	monsters = 0, items = 0,
	run = function () generator.generate_caves_dungeon() end,
}

register_generator "gen_caves_2" {
	weight = { 8 }, min_dlevel = 3,
	rooms = { 2, 4 }, barrels = true, monsters = 0.9,
	run = function () generator.generate_caves_2_dungeon() end,
}
