-- Builds a drawn level and remembers where each character of its map went, so that hooks need no coordinates.
local site = {}

-- What every map may use without saying so. A comma is the floor of a sealed room: nothing lands there by chance.
local COMMON = {
	["#"] = "wall", ["."] = "floor", ["+"] = "door", [">"] = "stairs", ["@"] = "floor",
	[","] = { "floor", flags = { LFNOSPAWN } },
}

-- The rows of the map, mirrored on each axis half the time.
local function mirrored_rows( map )
	local rows, backwards = {}, math.random( 2 ) == 1
	for row in map:gmatch( "%S+" ) do table.insert( rows, backwards and row:reverse() or row ) end
	return math.random( 2 ) == 1 and table.reversed( rows ) or rows
end

-- Stamps the map in the middle of the level, in solid permanent "#", and starts the player on "@".
function site.build( map, legend )
	local translation, rows, marks = table.copy( COMMON ), mirrored_rows( map ), {}
	table.merge( translation, legend )
	local left, top = math.floor( ( MAXX - #rows[1] ) / 2 ), math.floor( ( MAXY - #rows ) / 2 )
	for y, row in ipairs( rows ) do
		for x, char in row:gmatch( "()([^#.])" ) do
			marks[char] = marks[char] or {}
			table.insert( marks[char], coord.new( left + x, top + y ) )
		end
	end
	level.data.marks = marks
	generator.fill( translation["#"] )
	generator.place_tile( translation, table.concat( rows, "\n" ), left + 1, top + 1 )
	generator.set_permanence( area.FULL, true, translation["#"] )
	level:player( site.at( "@" ):get() )
end

-- Every square that was drawn with the character, in reading order.
function site.all( char ) return level.data.marks[char] or {} end

function site.at( char ) return site.all( char )[1] end

function site.shuffled( char ) return table.shuffle( table.icopy( site.all( char ) ) ) end

function site.set( char, cell )
	for _, c in ipairs( site.all( char ) ) do level.map[c] = cell end
end

-- Drops the items on squares of the character, one each, chosen at random.
function site.scatter( char, ids )
	local squares = site.shuffled( char )
	for i, id in ipairs( ids ) do level:drop_item( id, squares[i], true ) end
end

-- Drops `count` monsters on squares of the character, each a random one of `ids`, and returns them.
function site.populate( char, ids, count )
	local squares, placed = site.shuffled( char ), {}
	for i = 1, count do
		placed[#placed + 1] = level:drop_being( table.random_pick( ids ), squares[( i - 1 ) % #squares + 1] )
	end
	return placed
end

-- As populate, but they come looking for the player.
function site.ambush( char, ids, count )
	local placed = site.populate( char, ids, count )
	for _, monster in ipairs( placed ) do monster.flags[BF_HUNTING] = true end
	return placed
end

-- How many monsters there are, or how many of one id. During OnDie and OnKill the dead one still counts.
function site.census( id )
	local count = 0
	for monster in level:beings() do
		if not id or monster.id == id then count = count + 1 end
	end
	return count
end

-- Gives the first badge on any difficulty, and the second from DIFF_HARD.
function site.award( bronze, silver )
	player:add_badge( bronze )
	if DIFFICULTY >= DIFF_HARD then player:add_badge( silver ) end
end

-- An OnEnter for a lever, since all levers look alike: it tells the player what this one is.
function site.label( text )
	return function ( _, being ) being:msg( text ) end
end

return site
