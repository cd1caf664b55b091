-- Map strings, translation tables and tile objects.
local at = coord.new
local PLAIN = { ["."] = "floor", ["#"] = "wall", ["+"] = "door", ["="] = "lava" }

local function case( name, body )
	test( name, function ( t )
		t:start{ level = "sandbox" }
		player:relocate( at( 40, 10 ) )
		body( t )
	end )
end

-- The rows of a part of the map, joined by "|".
local function picture( x, y, width, height )
	local text = ""
	for c in area.new( x, y, x + width - 1, y + height - 1 )() do
		text = text .. ( c.x == x and c.y > y and "|" or "" ) .. cells[level.map[c]].asciilow
	end
	return text
end

local function placed( tile )
	generator.fill( "stairs", area.new( 5, 5, 15, 15 ) )
	generator.tile_place( at( 5, 5 ), tile )
	return picture( 5, 5, tile:get_size_x(), tile:get_size_y() )
end

case( "a map is stamped with its beings, items and flags", function ( t )
	generator.place_tile( {
		["#"] = "wall", m = { "rock", being = { "imp", hp = 3 }, item = "smed", flags = { LFBLOOD } },
		["?"] = { being = false }, unused = "no_such_key_is_read", u = { "floor", being = "never_registered" },
	}, "#m?", 5, 5 )
	t:eq( picture( 5, 5, 3, 1 ), "#.." )
	t:eq( level:get_being( at( 6, 5 ) ).hp, 3 )
	t:eq( level:get_item( at( 6, 5 ) ).id, "smed" )
	t:ok( level.light[at( 6, 5 )][LFBLOOD] )
end )

case( "maps work however they were saved", function ( t )
	generator.place_tile( PLAIN, "\r\n\t#+ \r\n\t=#\t\r\n\26", 5, 5 )
	t:eq( picture( 5, 5, 2, 2 ), "#+|=#" )
	generator.place_tile( { ["\196"] = "door", ["\191"] = "lava" }, "\196\191", 5, 5 )
	t:eq( picture( 5, 5, 2, 1 ), "+=" )
	generator.place_tile( { ["█"] = "wall", ["≈"] = "lava", ["+"] = "door" }, "█≈\n++", 5, 5 )
	t:eq( picture( 5, 5, 2, 2 ), "#=|++" )
end )

case( "a faulty map says where, and stamps nothing", function ( t )
	t:fails( function () generator.place_tile( PLAIN, "###\n##", 5, 5 ) end, "row 2, column 3" )
	t:fails( function () generator.place_tile( PLAIN, "###\n#x#", 5, 5 ) end, 'row 2, column 2: character "x"' )
	t:fails( function () generator.place_tile( { ["#"] = "wall", x = "flor" }, "#", 5, 5 ) end, 'did you mean "floor"' )
	t:fails( function () generator.place_tile( { ["#"] = { "wall", being = "impp" } }, "#", 5, 5 ) end, 'did you mean "imp"' )
	t:fails( function () generator.place_tile( PLAIN, string.rep( "#", 75 ), 5, 5 ) end, "reaches to (79,5)" )
	t:eq( level.map[at( 5, 5 )], "floor" )
end )

case( "a map may fill the whole level", function ( t )
	generator.place_tile( PLAIN, string.rep( string.rep( "=", MAXX ) .. "\n", MAXY ), 1, 1 )
	t:ok( generator.scan( area.FULL, "lava" ) )
end )

case( "a quarter is mirrored into the four corners", function ( t )
	generator.place_symmetry_quad( "#+\n=.", PLAIN )
	t:eq( picture( 76, 2, 2, 2 ), "+#|.=" )
	t:eq( picture( 76, 18, 2, 2 ), ".=|+#" )
end )

case( "scatter_put may overhang its area, but not the good cell", function ( t )
	generator.scatter_put( area.new( 76, 19, 78, 20 ), PLAIN, "++", "floor", 5 )
	t:eq( picture( 75, 19, 4, 2 ), ".++#|####" )
end )

case( "a proto map is made of blocks", function ( t )
	generator.place_proto_map( at( 3, 3 ), "ab\nba", { a = "#+", b = { "==" } }, PLAIN )
	t:eq( picture( 6, 6, 4, 2 ), "#+==|==#+" )
	t:fails( function () generator.place_proto_map( at( 3, 3 ), "az", { a = "#" }, PLAIN ) end, '"z" is not in the key' )
end )

case( "tiles flip, grow and copy", function ( t )
	local tile = generator.tile_new( "#+?\n=..", PLAIN )
	local copy = tile:clone()
	t:eq( tile:get_size_coord(), at( 3, 2 ) )
	t:eq( tile:get_area(), area.new( 1, 1, 3, 2 ) )
	tile:flip_x()
	t:eq( placed( tile ), ">+#|..=" )
	tile:flip_y()
	t:eq( placed( tile ), "..=|>+#" )
	tile:flip_xy()
	t:eq( placed( tile ), "#+>|=.." )
	tile:expand( { 2, 1, 0 }, { 1, 2 } )
	t:eq( placed( tile ), "##+|==.|==." )
	local seen, kinds = {}, 0
	for _ = 1, 60 do
		copy:flip_random()
		if not seen[placed( copy )] then seen[placed( copy )], kinds = true, kinds + 1 end
	end
	t:eq( kinds, 4 )
end )

case( "a tile's squares are read and written", function ( t )
	local legend = { ["#"] = "wall", m = { "floor", being = "imp" } }
	t:eq( generator.create_translation( legend ).m, "floor" )
	local tile = generator.tile_new( "###", generator.create_translation( legend ), true )
	tile:raw_set( 1, 1, cells.lava.nid )
	tile:raw_set( at( 3, 1 ), 0 )
	tile:set_ascii( at( 3, 1 ), string.byte( "m" ) )
	t:eq( tile:raw_get( at( 1, 1 ) ), cells.lava.nid )
	t:eq( tile:get_ascii( 2, 1 ), string.byte( "#" ) )
	generator.place_dungen_tile( legend, tile, at( 5, 5 ) )
	t:eq( picture( 5, 5, 3, 1 ), "=#." )
	t:eq( level:get_being( at( 7, 5 ) ).id, "imp" )
	t:fails( function () tile:raw_get( 4, 1 ) end, "off the tile" )
	t:fails( function () generator.tile_new( "#", PLAIN ):get_ascii( 1, 1 ) end, "has not kept its characters" )
end )
