-- register_vault, generator.place_vault and level:get_vault.
local at = coord.new
local PLAIN = { ["."] = "floor", ["#"] = "rwall", ["+"] = "door", ["~"] = "lava", a = "rock", b = "bridge", c = "water" }
local HUT = "##+##\n#...#\n#####"

local function case( name, body )
	test( "vaults: " .. name, function ( t )
		t:start{ level = "sandbox" }
		body( t )
	end )
end

local function vault( id, map, fields )
	fields = fields or {}
	fields.map, fields.legend, fields.turn = map, fields.legend or PLAIN, fields.turn or false
	register_vault( id, fields )
end

local function picture( where )
	local text = ""
	for c in where() do text = text .. ( c.x == where.a.x and c.y > where.a.y and "|" or "" ) .. cells[level.map[c]].asciilow end
	return text
end

-- Places a vault over and over on a bare map, and counts what `see` says of it.
local function tally( options, see )
	local counts = {}
	for _ = 1, 200 do
		generator.fill( "floor", area.FULL_SHRINKED )
		local seen = see( generator.place_vault( options ) )
		counts[seen] = ( counts[seen] or 0 ) + 1
	end
	return counts
end

local function kinds( counts )
	local list = {}
	for seen in pairs( counts ) do table.insert( list, seen ) end
	table.sort( list )
	return list
end

case( "one is stamped, and OnPlace and get_vault know where", function ( t )
	local told
	vault( "hut", "\n\t\t##+##\n\t\t#.?.#\n\t\t#####\n\t", {
		legend = { ["#"] = "rwall", ["."] = "floor", ["+"] = "door",
			["?"] = { "rock", item = "smed", being = { "imp", hp = 3 }, flags = { LFBLOOD } } },
		OnPlace = function ( where, marks ) told = { where, marks["?"][1], #marks["#"] } end,
	} )
	local where, marks, id = generator.place_vault{ id = "hut", at = at( 20, 5 ) }
	t:eq( { where, id, marks["."] }, { area.new( 20, 5, 24, 7 ), "hut", { at( 21, 6 ), at( 23, 6 ) } } )
	t:eq( told, { where, at( 22, 6 ), 11 } )
	t:eq( picture( where ), "##+##|#...#|#####" )
	t:eq( { level:get_item( at( 22, 6 ) ).id, level:get_being( at( 22, 6 ) ).hp, level.light[at( 22, 6 )][LFBLOOD] }, { "smed", 3, true } )
	t:eq( { level:get_vault( "hut" ) }, { where, marks, id } )
	t:eq( { level:get_vault( at( 24, 7 ) ) }, { where, marks, id } )
	t:eq( level:get_vault( at( 25, 7 ) ), nil )
end )

case( "a space leaves the square alone, whatever stands on it", function ( t )
	vault( "cross", "     #\r\n    ###\r\n     #  \r\n" )
	level.map[at( 20, 5 )] = "stairs"
	local where, marks = generator.place_vault{ id = "cross", at = at( 20, 5 ) }
	t:eq( { picture( where ), marks[" "] }, { ">#.|###|.#." } )
end )

case( "it lies in all eight ways, or with turn = false in one", function ( t )
	vault( "turning", "~~~\n~..", { turn = true } )
	vault( "fixed", "~~~\n~.." )
	t:eq( #kinds( tally( { id = "turning" }, picture ) ), 8 )
	t:eq( kinds( tally( { id = "fixed" }, picture ) ), { "===|=.." } )
end )

case( "shuffled characters trade places all over it, and take their marks along", function ( t )
	vault( "trade", "abca", { shuffle = { "abc" } } )
	t:eq( #kinds( tally( {}, function ( where, marks )
		t:eq( { level.map[where.a], level.map[marks.b[1]] }, { level.map[where.b], "bridge" } )
		return level.map[where.a] .. level.map[where.a + at( 1, 0 )]
	end ) ), 6 )
end )

case( "a list picks for each square, and may hold properties, nothing and functions", function ( t )
	vault( "lucky", string.rep( "?", 60 ), { legend = { ["?"] = { "rock", "bridge",
		item = { { "ammo", ammo = 7 }, false, function () return "smed" end }, being = { "imp", "demon", hp = 2 },
	} } } )
	local seen = {}
	for c in generator.place_vault{}() do
		local found, monster = level:get_item( c ), level:get_being( c )
		seen[level.map[c]], seen[monster.id .. monster.hp] = 1, 1
		seen[not found and "nothing" or found.id == "ammo" and "ammo" .. found.ammo or found.id] = 1
	end
	t:eq( kinds( seen ), { "ammo7", "bridge", "demon2", "imp2", "nothing", "rock", "smed" } )
end )

case( "it is drawn by tags, depth and weight, unless it is named", function ( t )
	vault( "common", "a", { tags = { "x", "y" }, weight = 30 } )
	vault( "rare", "a", { tags = { "x" } } )
	vault( "deep", "a", { tags = { "x" }, depth = { 5, 9 } } )
	vault( "never", "a", { tags = { "x" }, weight = 0 } )
	local function id( _, _, name ) return name or "none" end
	local counts = tally( { tags = "x" }, id )
	t:eq( kinds( counts ), { "common", "rare" } )
	t:ok( counts.common > 130 and counts.common < 170 )
	t:eq( tally( { tags = { "x", "y" } }, id ), { common = 200 } )
	t:eq( tally( { id = "deep" }, id ), { deep = 200 } )
	t:eq( tally( { tags = "z" }, id ), { none = 200 } )
end )

case( "one that has no room gives way to one that has", function ( t )
	vault( "large", HUT, { weight = 1000 } )
	vault( "small", "a", { weight = 1 } )
	t:eq( select( 3, generator.place_vault{ area = area.new( 20, 5, 21, 6 ) } ), "small" )
end )

case( "stairs, beings, items, arrivals, other vaults and the border are in its way", function ( t )
	vault( "hut", HUT )
	level.map[at( 20, 5 )] = "stairs"
	level:drop_item( "smed", at( 30, 5 ) )
	level:drop_being( "imp", at( 40, 5 ) )
	level:set_arrival( "gate", at( 50, 5 ) )
	t:ok( generator.place_vault{ at = at( 60, 5 ) } ~= nil )
	for _, c in ipairs{ at( 20, 5 ), at( 30, 5 ), at( 40, 5 ), at( 50, 5 ), at( 60, 5 ), player.position, at( 1, 5 ), at( 75, 5 ), at( -9, 99 ) } do
		t:eq( generator.place_vault{ at = c }, nil, tostring( c ) )
	end
end )

case( "it may lie across the only way if it leaves one as safe", function ( t )
	generator.fill( "wall", area.new( 30, 2, 34, 19 ) )
	generator.fill( "floor", area.new( 30, 10, 34, 10 ) )
	for id, map in pairs{ plug = ".#.", ford = ".~.", gate = ".+." } do vault( id, map ) end
	for _, id in ipairs{ "plug", "ford" } do t:eq( generator.place_vault{ id = id, at = at( 31, 10 ) }, nil, id ) end
	t:ok( generator.place_vault{ id = "gate", at = at( 31, 10 ) } ~= nil )
end )

case( "its door never faces rock, or a room that cannot be reached", function ( t )
	vault( "hut", HUT )
	generator.fill( "wall", area.new( 30, 2, 77, 19 ) )
	generator.fill( "floor", area.new( 50, 3, 60, 15 ) )
	t:eq( generator.place_vault{ area = area.new( 31, 2, 77, 19 ) }, nil )
	t:ok( generator.place_vault{ at = at( 29, 5 ) } == nil and generator.place_vault{ at = at( 27, 5 ) } )
end )

case( "mistakes are named", function ( t )
	t:fails( function () vault( "v1", "#x#" ) end, 'map row 1, column 2: character "x" is not in' )
	t:fails( function () vault( "v2", "\t##\n    ##" ) end, "a tab has no width here" )
	t:fails( function () vault( "v6", "##\n\f" ) end, "map row 2, column 1" )
	t:fails( function () vault( "v3", " \n" ) end, "the map is empty" )
	t:fails( function () vault( "v4", "ab", { shuffle = { "abz" } } ) end, 'shuffle has the character "z"' )
	t:fails( function () vault( "v5", "ab", { shuffle = { "aba" } } ) end, '"a" twice' )
	vault( "typo", "?", { legend = { ["?"] = { "floor", item = { "smed", "lmedd" } } } } )
	t:fails( function () generator.place_vault{ id = "typo" } end, 'vault "typo": unknown item "lmedd"' )
	t:fails( function () generator.place_vault{ id = "typ" } end, 'unknown vault "typ"; did you mean "typo"?' )
	t:fails( function () generator.place_vault{ tag = "x" } end, 'did you mean "tags"?' )
	t:fails( function () level:get_vault( "typ" ) end, "unknown vault" )
end )

case( "a script may still have a blueprint and a registry of these names", function ( t )
	core.register_blueprint "vault" { size = { true, core.TNUMBER } }
	core.register_storage( "vaults", "vault" )( "own", { size = 3 } )
	t:eq( vaults.own.size, 3 )
end )

case( "a tile turns clockwise", function ( t )
	for quarters, want in pairs{ [0] = "#+=|...", ".#|.+|.=", "...|=+#", "=.|+.|#.", [-1] = "=.|+.|#.", [5] = ".#|.+|.=" } do
		local tile = generator.tile_new( "#+~\n...", PLAIN, true )
		tile:rotate( quarters )
		generator.place_dungen_tile( PLAIN, tile, at( 20, 5 ) )
		t:eq( picture( area.new( at( 20, 5 ), at( 19, 4 ) + tile:get_size_coord() ) ), want )
		t:eq( string.char( tile:get_ascii( 1, 1 ) ), ( want:sub( 1, 1 ):gsub( "=", "~" ) ) )
	end
end )
