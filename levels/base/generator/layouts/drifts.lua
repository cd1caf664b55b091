-- Chambers cut from the solid and joined by drifts. One kind of monster has the whole floor.
local kit = require "drl:base/generator/kit"

local COLUMNS, ROWS = 5, 2
local PLOT = coord.new( 15, 9 )

local TENANTS = {
	{ "former",   to = 6,             feeling = "A whole shift is still at work here. You can hear the picks." },
	{ "imp",      to = 11,            feeling = "Every prop on this floor is charred." },
	{ "sergeant", from = 5, to = 12,  feeling = "Somebody is calling a roll, and only foremen answer." },
	{ "captain",  from = 9, to = 16,  feeling = "Boots tramp in step: the company guard is quartered here." },
	{ "knight",   from = 12, to = 20, feeling = "The doorways are all scraped with bronze." },
	{ "baron",    from = 17,          feeling = "Bile drips from the lintels, well above your head." },
	{ "revenant", from = 19,          feeling = "A dry rattling comes down every drift." },
	{ "mancubus", from = 21,          feeling = "The rails have melted where something dragged itself along." },
}

local function cut_chamber( column, row, floor )
	local corner = coord.new( 2 + PLOT.x * column, 2 + PLOT.y * row )
	local plot = area.new( corner, corner + PLOT )
	local chamber = plot:random_subarea( coord.new( math.random( 8, 14 ), math.random( 6, 9 ) ) )
	generator.fill( floor, chamber:shrinked() )
	generator.add_room( chamber )
	return chamber
end

-- Hangs a door where a drift meets a chamber squarely.
local function hang_doors( chamber, style )
	local inside = chamber:shrinked()
	for c in generator.each( style.floor, chamber ) do
		if not inside:contains( c ) and generator.cross_around( c, style.wall ) == 2 and generator.around( c, style.floor ) >= 4
			and generator.around( c, style.door ) == 0 and not kit.one_in( 3 )
		then
			level.map[c] = style.door
		end
	end
end

register_generator "gen_single" {
	weight = { 7 }, min_dlevel = 3,
	rooms = { 2, 5, true }, fluids = 30,
	run = function ()
		local style, chambers = kit.style(), {}
		local function join( a, b ) kit.dogleg( kit.centre( a ), kit.centre( b ), style.wall, style.floor ) end
		generator.fill( style.wall )
		for column = 0, COLUMNS - 1 do
			for row = 0, ROWS - 1 do table.insert( chambers, cut_chamber( column, row, style.floor ) ) end
		end
		for i, chamber in ipairs( chambers ) do
			if i > ROWS and not kit.one_in( 6 ) then join( chamber, chambers[i - ROWS] ) end
			if i % ROWS == 0 and not kit.one_in( 3 ) then join( chamber, chambers[i - 1] ) end
		end
		generator.join_regions()
		for _, chamber in ipairs( chambers ) do hang_doors( chamber, style ) end
	end,
	monsters = function ( budget )
		kit.settle( TENANTS, function ( id ) level:flood_monster{ id = id, danger = math.ceil( 0.85 * budget ) } end )
	end,
}
