-- A keep of walls within walls. A garrison of one kind holds it, and its officers sit in the middle with the loot.
local kit = require "drl:base/generator/kit"

local GARRISONS = {
	{ "former",   "sergeant", to = 8,             feeling = "The miners have walled themselves in, and posted sentries." },
	{ "sergeant", "captain",  from = 7, to = 12,  feeling = "A whistle blows, and is answered from behind several walls." },
	{ "imp",      "knight",   from = 9, to = 15,  feeling = "Small voices are chanting, and a large one leads them." },
	{ "captain",  "commando", from = 13, to = 18, feeling = "Fresh welds shine on every door of this place." },
	{ "knight",   "baron",    from = 15, to = 30, feeling = "This is a barracks, and the bunks are ten feet long." },
	{ "revenant", "arch",     from = 20,          feeling = "A service is being held here, for a congregation of bones." },
	{ "baron",    "mancubus", from = 24,          feeling = "The walls are warm, and warmer towards the middle." },
}

local SANCTUM = area.new( 32, 8, 47, 13 )

-- Walls off a ward on either side of a ring's middle, with a gap to slip through.
local function add_wards( outer, inner, style )
	for _, x in ipairs{ math.random( inner.a.x + 2, 37 ), math.random( 42, inner.b.x - 2 ) } do
		local top = kit.one_in( 2 )
		local wall = top and area.new( x, outer.a.y + 1, x, inner.a.y - 1 ) or area.new( x, inner.b.y + 1, x, outer.b.y - 1 )
		if generator.scan( wall, style.floor ) and not generator.find_coord( style.door, wall:expanded() ) then
			generator.fill( style.wall, wall )
			level.map[wall:random_coord()] = style.door
		end
	end
end

local function add_gates( ring, style )
	local a, b = ring:get()
	level.map[coord.new( a.x, math.random( 9, 12 ) )] = style.door
	level.map[coord.new( b.x, math.random( 9, 12 ) )] = style.door
end

local function fill_sanctum( officer, danger )
	local inside = SANCTUM:shrinked()
	level:flood_monster{ id = officer, danger = danger, area = inside }
	for _ = 1, 3 do
		local id = level:roll_item{ level = level.danger_level + 2 }
		if id then level:area_drop( inside, id, 1, true ) end
	end
	level.light[inside][LFNOSPAWN] = true
end

register_generator "gen_single_plus" {
	weight = { 6 }, min_dlevel = 6,
	rooms = { 1, 3, true }, barrels = true, items = 0.85,
	run = function ()
		local style, inset = kit.style(), math.random( 12, 18 )
		local bailey = area.new( inset, 5, MAXX + 1 - inset, 16 )
		if kit.one_in( 2 ) then
			generator.fill( kit.fluid(), area.new( inset - 3, 4, MAXX + 4 - inset, 17 ) )
			generator.fill( "bridge", area.new( inset - 3, 9, MAXX + 4 - inset, 12 ) )
		end
		kit.building( bailey, 0 )
		kit.building( SANCTUM, 0 )
		for corner in bailey:corners() do generator.fill( style.wall, area.around( corner ) ) end
		add_gates( bailey, style )
		add_gates( SANCTUM, style )
		add_wards( bailey, SANCTUM, style )
		generator.add_room( area.new( inset + 1, 6, SANCTUM.a.x, 15 ), "open" )
		generator.add_room( area.new( SANCTUM.b.x, 6, MAXX - inset, 15 ), "open" )
	end,
	monsters = function ( budget )
		kit.settle( GARRISONS, function ( soldier, officer )
			fill_sanctum( officer, math.ceil( 0.25 * budget ) )
			level:flood_monster{ id = soldier, danger = math.ceil( 0.7 * budget ) }
		end )
	end,
}
