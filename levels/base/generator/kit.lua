-- What the steps, rooms and layouts of random levels share.
local kit = {}

-- The emptiness of a square that anything may be put on.
kit.FREE = { EF_NOBEINGS, EF_NOITEMS, EF_NOSTAIRS, EF_NOBLOCK, EF_NOHARM, EF_NOSPAWN }

function kit.style() return generator.styles[level.style] or generator.styles[1] end

function kit.one_in( n ) return math.random( n ) == 1 end

-- Rolls an entry of a registry, or nil. weigh gives an entry's weight, or false to leave it out.
function kit.roll( registry, weigh )
	local choices = weight_table.new()
	for nid = 1, registry.__counter or 0 do
		local entry = registry[nid]
		local weight = entry and weigh( entry )
		if weight then choices:add( entry, weight ) end
	end
	return ( choices:roll() )
end

-- Whether the level is deep enough, and the game hard enough, for a generator or an event.
function kit.is_due( entry ) return entry.min_dlevel <= level.danger_level and entry.min_diff <= DIFFICULTY end

-- A row lists ids, and is for the dangers `from` to `to`, both optional. A mod may have taken an id out of the game.
local function pick_row( rows, is_in_game )
	local fitting, danger = {}, level.danger_level
	for _, row in ipairs( rows ) do
		local fits = danger >= ( row.from or 0 ) and danger <= ( row.to or danger )
		for _, id in ipairs( row ) do fits = fits and is_in_game( id ) end
		if fits then table.insert( fitting, row ) end
	end
	return ( table.random_pick( fitting ) )
end

-- The item id of a row that suits the level, or nil.
function kit.pick_item( rows )
	local row = pick_row( rows, function ( id ) return items[id] end )
	return row and row[1]
end

-- Several rooms of a floor may give one feeling.
function kit.feel( feeling )
	if feeling and not level.feeling:find( feeling, 1, true ) then ui.msg_feel( feeling ) end
end

-- Announces a row of monsters that suits the level, and passes its ids to `place`. If none suits, the usual mix moves in.
function kit.settle( rows, place )
	local row = pick_row( rows, function ( id ) return beings[id] and beings[id].weight > 0 end )
	if not row then return level:flood_monsters{ danger = generator.being_weight() } end
	ui.msg_feel( row.feeling )
	place( unpack( row ) )
end

-- Water near the surface, and worse below.
function kit.fluid()
	local roll = level.danger_level + math.random( 2 * DIFFICULTY + 6 )
	return roll < 17 and "water" or roll < 27 and "acid" or "lava"
end

function kit.centre( place )
	local a, b = place:get()
	return coord.new( math.floor( ( a.x + b.x ) / 2 ), math.floor( ( a.y + b.y ) / 2 ) )
end

-- The area of a given size in the middle of another.
function kit.middle( place, width, height )
	local corner, dim = place.a, place:dim()
	local x, y = corner.x + math.floor( ( dim.x - width ) / 2 ), corner.y + math.floor( ( dim.y - height ) / 2 )
	return area.new( x, y, x + width - 1, y + height - 1 )
end

-- Draws walls along the edge of an area, with floor inside and some doors.
function kit.building( place, doors )
	local style = kit.style()
	generator.fill( style.wall, place )
	generator.fill( style.floor, place:shrinked() )
	for _ = 1, doors do
		local c = place:random_inner_edge_coord()
		if generator.cross_around( c, style.door ) == 0 then level.map[c] = style.door end
	end
end

-- Joins two squares with one horizontal and one vertical stretch, turning `from` into `to` along them.
function kit.dogleg( a, b, from, to )
	local bend = kit.one_in( 2 ) and coord.new( a.x, b.y ) or coord.new( b.x, a.y )
	for _, c in ipairs{ a, b } do
		local x, y = math.min( c.x, bend.x ), math.min( c.y, bend.y )
		generator.transmute( from, to, area.new( x, y, c.x + bend.x - x, c.y + bend.y - y ) )
	end
end

return kit
