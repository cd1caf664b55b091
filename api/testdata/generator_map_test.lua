-- Writing and searching cells and flags, and drawing shapes.
local at, box = coord.new, area.new

local function case( name, body )
	test( name, function ( t )
		t:start{ level = "sandbox" }
		player:relocate( at( 77, 19 ) )
		body( t )
	end )
end

local function count( cell, place )
	local n = 0
	for _ in generator.each( cell, place ) do n = n + 1 end
	return n
end

local function row( x1, x2, y )
	local text = ""
	for c in box( x1, y, x2, y )() do text = text .. cells[level.map[c]].asciilow end
	return text
end

case( "single squares are read and written", function ( t )
	generator.set_cell( at( 5, 5 ), "door" )
	generator.fast_set_cell( 6, 5, cells.lava.nid )
	t:eq( generator.get_cell( at( 5, 5 ) ), cells.door.nid )
	t:eq( generator.get_cell_id( at( 6, 5 ) ), "lava" )
	t:eq( generator.fast_get_cell( 6, 5 ), cells.lava.nid )
	t:fails( function () generator.fast_get_cell( 79, 5 ) end, "off the map" )
	t:fails( function () generator.set_cell( at( 5, 5 ), "wal" ) end, 'did you mean "wall"' )
end )

case( "fills keep to their area, clipped to the map", function ( t )
	generator.fill( "lava", box( 70, 18, 900, 900 ) )
	t:eq( count( "lava" ), 9 * 3 )
	generator.restore_walls( "rwall", true )
	t:eq( count( "plava" ), 9 + 2 )
	t:eq( level.map[at( 1, 1 )], "rwall" )
	generator.restore_walls( "dwall" )
	t:eq( count( "dwall" ), 192 )
	generator.fill_edges( "gwall" )
	t:eq( count( "gwall" ), 192 )
	generator.transmute( { "lava", "floor" }, "water", box( 69, 18, 70, 18 ) )
	t:eq( count( "water" ), 2 )
end )

case( "patterns alternate between two lists", function ( t )
	generator.fill_pattern( box( 5, 5, 8, 6 ), true, { "wall", "door" }, { "lava", "floor", "floor" } )
	t:eq( row( 5, 8, 5 ) .. row( 5, 8, 6 ), "#+#+=..=" )
	generator.fill_pattern( box( 5, 5, 6, 6 ), false, { "wall", "door" } )
	t:eq( row( 5, 6, 5 ) .. row( 5, 6, 6 ), "##++" )
end )

case( "flags are set by cell", function ( t )
	local wall, door = at( 5, 5 ), at( 6, 5 )
	level.map[wall], level.map[door] = "wall", "door"
	local function both( flag ) return tostring( level.light[wall][flag] ) .. " " .. tostring( level.light[door][flag] ) end
	generator.set_permanence( area.FULL, "not a boolean" )
	t:eq( both( LFPERMANENT ), "true false" )
	generator.set_permanence( area.FULL, true, "door" )
	generator.set_permanence( area.FULL, false )
	t:eq( both( LFPERMANENT ), "false true" )
	generator.set_blood( box( wall, door ), false )
	t:eq( both( LFBLOOD ), "true true" )
	generator.set_blood( area.FULL, false, "door" )
	t:eq( both( LFBLOOD ), "true false" )
	generator.scatter_blood( box( wall, door ), "lava", 50 )
	t:eq( both( LFBLOOD ), "true false" )
	generator.scatter_blood( box( wall, door ), nil, 50 )
	generator.transmute_marker( LFBLOOD, "lava" )
	t:eq( row( 4, 7, 5 ), ".==." )
end )

case( "scatter makes attempts on the good cell only", function ( t )
	generator.scatter( box( 1, 1, 3, 2 ), "floor", "lava", 200 )
	t:eq( count( "lava" ), 2 )
	generator.scatter( area.FULL_SHRINKED, "floor", "door", 1 )
	t:eq( count( "door" ), 1 )
end )

case( "each reads the live map", function ( t )
	level.map[at( 5, 5 )] = "lava"
	for c in generator.each( "lava", box( 5, 5, 8, 5 ) ) do level.map[c + at( 1, 0 )] = "lava" end
	t:eq( row( 4, 10, 5 ), ".=====." )
end )

case( "searches find the one square that fits", function ( t )
	local taken, free = at( 5, 5 ), at( 6, 5 )
	generator.fill( "water", box( taken, free ) )
	level:drop_item( "smed", taken )
	t:eq( generator.find_coord( "water" ), taken )
	t:eq( generator.find_empty_coord( "water", { EF_NOITEMS } ), free )
	t:eq( generator.find_random_coord( { "water" }, box( 6, 1, 9, 9 ) ), free )
	t:eq( generator.find_random_empty_coord( "water", { EF_NOITEMS } ), free )
	t:eq( generator.random_coord( "water", box( 1, 1, 5, 5 ) ), taken )
	t:eq( generator.random_coord( box( free, free ) ), free )
	t:eq( generator.random_empty_coord( { EF_NOITEMS }, "water" ), free )
	t:eq( generator.random_empty_coord( { EF_NOBLOCK }, box( -5, -5, 2, 2 ) ), at( 2, 2 ) )
	t:eq( generator.random_empty_coord( {}, "lava" ), nil )
	t:ok( generator.random_empty_coord( { EF_NOBLOCK }, nil, box( 1, 1, 1, 1 ) ) )
	t:eq( generator.drop_coord( free, { EF_NOITEMS } ), free )
	t:eq( generator.drop_coord( at( 1, 1 ), { EF_NOBLOCK } ), at( 2, 2 ) )
	t:eq( generator.is_empty( taken, { EF_NOITEMS } ), false )
	t:eq( generator.is_empty_area( box( taken, free ), { EF_NOBLOCK } ), true )
	t:eq( generator.is_empty_area( box( taken, free ), {} ), false )
	generator.fill( "rock", box( 10, 10, 12, 12 ) )
	t:eq( generator.random_square( "rock" ), at( 11, 11 ) )
end )

case( "safe squares fall back on hazards, then on the whole map", function ( t )
	generator.fill( "wall" )
	level.map[at( 5, 5 )], level.map[at( 9, 9 )] = "floor", "lava"
	t:eq( generator.standard_empty_coord(), at( 5, 5 ) )
	t:eq( generator.safe_empty_coord( box( 8, 8, 9, 9 ) ), at( 9, 9 ) )
	t:eq( generator.safe_empty_coord( box( 20, 8, 21, 9 ) ), at( 5, 5 ) )
end )

case( "neighbours and lines are measured", function ( t )
	t:eq( generator.around( at( 2, 2 ), "wall" ), 5 )
	t:eq( generator.around( at( 2, 2 ), "wall", 2 ), 7 )
	t:eq( generator.cross_around( at( 2, 2 ), { "wall" } ), 2 )
	t:eq( generator.scan( box( 2, 2, 9, 9 ), "floor" ), true )
	t:eq( generator.scan( box( 1, 2, 9, 9 ), "floor" ), false )
	level.map[at( 9, 5 )] = "door"
	local right, left = generator.get_endpoints( at( 5, 5 ), true, "floor" )
	t:eq( cells[right].id .. " " .. cells[left].id, "door wall" )
	generator.plot_line( at( 5, 5 ), true, "lava", { "wall", "door" } )
	t:eq( row( 1, 10, 5 ), "#=======+." )
	generator.plot_lines( at( 5, 6 ), box( 1, 1, 7, 9 ), true, "lava", generator.cell_set{ "wall" } )
	t:eq( row( 1, 8, 6 ), "#===.==." )
end )

case( "roll_pair never repeats a place", function ( t )
	for _ = 1, 20 do
		local a, b = generator.roll_pair{ 1, 2 }
		t:eq( a + b, 3 )
	end
	t:eq( select( "#", generator.roll_pair{ "only" } ), 1 )
end )

case( "walks keep to their area and spare what they ignore", function ( t )
	local pen = box( 5, 5, 7, 7 )
	level.map[at( 6, 6 )] = "door"
	generator.run_drunkard_walk( pen, at( 5, 5 ), 500, "water", "door" )
	t:eq( count( "water" ), 8 )
	generator.drunkard_walks( 5, 100, "lava", nil, false, pen )
	t:eq( count( "lava" ), 9 )
	generator.contd_drunkard_walks( 1, 1, "acid", "lava", "floor" )
	t:ok( pen:expanded():contains( generator.find_coord( "acid" ) ) )
end )

case( "mazes, boxes and blobs stand on the floor", function ( t )
	generator.maze_dungeon( "floor", "rwall", 2, 200, 2, 6, box( 1, 1, 21, 19 ) )
	t:ok( count( "rwall" ) > 50 )
	for c in generator.each( "rwall" ) do t:ok( c.x <= 21 and ( c.x % 2 == 1 or c.y % 2 == 1 ) ) end
	generator.warehouse_fill( "crate", box( 25, 2, 45, 19 ), 2, 50, 100, "ycrate" )
	t:eq( count( "crate" ), 0 )
	t:ok( count( "ycrate" ) > 0 )
	for c in generator.each( "ycrate" ) do t:eq( generator.around( c, "ycrate" ), 3 ) end
	generator.place_blob( at( 60, 10 ), 400, cells.water.nid )
	t:ok( count( "water" ) > 30 )
	for c in generator.each( "water" ) do t:eq( generator.around( c, { "water", "floor" } ), 8 ) end
end )

case( "rivers cross the map and end in falls", function ( t )
	generator.vert_river( "acid", 3, true, at( 30, 10 ) )
	t:eq( count( "bridge" ), 6 )
	t:eq( count( "pacid" ), 6 )
	t:eq( row( 29, 33, 10 ), ".===." )
	generator.reset()
	generator.horiz_river( "water", 2, false )
	t:eq( count( "bridge" ), 0 )
	t:eq( count( "pwater", box( 1, 1, 1, 20 ) ), 2 )
	generator.horiz_river( "water", 2, true )
	t:eq( count( "bridge" ), 4 )
end )

case( "smoothing removes specks and fills pinholes", function ( t )
	generator.fill( "wall", box( 10, 5, 14, 9 ) )
	level.map[at( 12, 7 )], level.map[at( 30, 7 )] = "floor", "wall"
	generator.smooth_caves( "wall", "floor" )
	t:eq( level.map[at( 12, 7 )] .. " " .. level.map[at( 30, 7 )], "wall floor" )
end )

case( "regions are joined, or walled up if small", function ( t )
	generator.fill( "wall", box( 2, 2, 20, 19 ) )
	generator.fill( "floor", box( 15, 5, 18, 8 ) )
	level.map[at( 5, 5 )] = "floor"
	generator.join_regions( 2 )
	t:eq( level.map[at( 5, 5 )], "wall" )
	t:eq( count( "floor", box( 19, 2, 20, 19 ) ), 2 )
end )

case( "a safe way bridges lava, and goes round a rift", function ( t )
	generator.fill( "lava", box( 10, 2, 12, 19 ) )
	t:eq( generator.open_safe_way( at( 5, 5 ), at( 20, 5 ) ), true )
	t:eq( count( "bridge" ), 3 )
	for c in at( 30, 10 ):around_coords() do level:drop_item( "teleport", c ) end
	t:eq( generator.open_safe_way( at( 5, 5 ), at( 30, 10 ) ), false )
end )

case( "a few hundred passes over the map fit in the budget", function ( t )
	for _ = 1, 300 do
		generator.fill( "wall" )
		generator.transmute( "wall", "floor" )
	end
	t:eq( count( "floor" ), MAXX * MAXY )
end )

test( "false stands for an optional argument that is left out", function ( t )
	probe.start( t )
	generator.run_drunkard_walk( area.FULL, coord.new( 30, 5 ), 1, "water", false )
	t:eq( level.map[coord.new( 30, 5 )], "water" )
	generator.transmute( "water", "acid", false )
	t:eq( level.map[coord.new( 30, 5 )], "acid" )
end )
