-- The steps that make a random level, its rooms and its events.
local at, box = coord.new, area.new

local function case( name, body, difficulty )
	test( name, function ( t )
		t:start{ level = "sandbox", difficulty = difficulty }
		level.style, level.danger_level = 1, 10
		player:relocate( at( 40, 10 ) )
		body( t )
	end )
end

local function length( iterator )
	local n = 0
	for _ in iterator do n = n + 1 end
	return n
end

local function count( cell, place ) return length( generator.each( cell, place ) ) end

local function tick( times )
	for _ = 1, times do generator.OnTick() end
end

case( "the data tables name cells", function ( t )
	t:eq( generator.styles[3].door, "doorb" )
	t:eq( generator.fluid_to_perm.lava, "plava" )
	t:eq( generator.wall_to_ice.pacid, "pwater" )
	t:ok( generator.cell_sets[CELLSET_WALLS].rwall and generator.cell_sets[CELLSET_WALLS][cells.rwall.nid] )
end )

case( "reset leaves a bare floor of the level's style", function ( t )
	ui.msg_feel( "Stale." )
	generator.add_room( area.FULL )
	generator.OnTick, generator.OnKillAll, level.style = print, print, 3
	generator.reset()
	t:eq( count( "floorb" ) .. " " .. count( "rwall" ), "1368 192" )
	t:eq( level.feeling, "" )
	t:eq( next( generator.room_list ) or next( generator.room_meta ) or generator.OnTick or generator.OnKillAll, nil )
end )

for difficulty, budget in ipairs{ 28, 43, 64, 102, 127 } do
	case( "budgets at difficulty " .. difficulty, function ( t )
		t:eq( generator.being_weight(), budget )
		t:eq( generator.item_amount(), 16 )
	end, difficulty )
end

case( "run takes its steps in order, through the generator table", function ( t )
	local calls = {}
	local function note( name )
		return function ( first ) table.insert( calls, name .. ( first and "=" .. tostring( first ) or "" ) ) end
	end
	for name in ( "reset generate_fluids generate_rivers generate_barrels handle_rooms generate_stairs "
		.. "generate_special_stairs place_player" ):gmatch( "%S+" ) do
		generator[name] = note( name )
	end
	generator.run{
		run = note( "run" ), post_run = note( "post_run" ), fluids = true, rivers = { 100, false }, barrels = true,
		rooms = { 3, 3 }, monsters = note( "monsters" ), items = 0.5, events = false,
	}
	t:eq( table.concat( calls, " " ), "reset run generate_fluids generate_rivers generate_barrels handle_rooms=3 "
		.. "monsters=43 generate_stairs generate_special_stairs place_player post_run" )
	t:eq( length( level:items() ), 8 )
end )

case( "stairs and the player go on free squares", function ( t )
	t:eq( level.map[generator.generate_stairs()], "stairs" )
	t:eq( generator.generate_special_stairs(), nil )
	t:eq( count( "rstairs" ), 0 )
	t:eq( generator.place_player(), player.position )
end )

case( "pools, rivers and barrels suit the danger", function ( t )
	level.danger_level = 1
	generator.generate_barrels()
	t:ok( count( "barrel" ) == 12 or count( "barrel" ) == 50 )
	generator.generate_rivers( false, false )
	t:ok( count( "water" ) >= 4 * 16 and count( "bridge" ) >= 8 )
	level.danger_level = 20
	generator.generate_fluids( box( 2, 2, 9, 9 ) )
	t:ok( count( "lava" ) > 0 )
	t:eq( count( "lava" ), count( "lava", box( 2, 2, 9, 9 ) ) )
end )

case( "rooms are read, recorded and handed out by size and class", function ( t )
	generator.fill( "rwall", box( 5, 5, 9, 8 ) )
	generator.fill( "floor", box( 6, 6, 8, 7 ) )
	local drawn = generator.read_rooms( area.FULL, "rwall" )
	t:eq( #drawn .. " " .. tostring( drawn[1] ), "1 (5,5,9,8)" )
	generator.add_room( drawn[1] )
	t:eq( generator.room_meta[generator.room_list[1]].size, 20 )
	t:eq( generator.get_room( 4, 5, 4, 20, "closed" ), drawn[1] )
	t:eq( generator.get_room( 4, 9, 9, nil, "any" ), drawn[1] )
	t:eq( generator.get_room( 5, 9, 9, nil, "any" ), nil )
	t:eq( generator.get_room( 4, 9, 9, 19, "any" ), nil )
	t:eq( generator.get_room( 4, 9, 9 ), nil )
	generator.reset()
	generator.plot_line( at( 30, 5 ), false, "wall", "wall" )
	level.map[at( 30, 5 )] = "door"
	generator.add_rooms()
	t:eq( tostring( generator.room_list[1] ) .. tostring( generator.room_list[2] ), "(1,1,30,20)(30,1,78,20)" )
end )

case( "handle_rooms furnishes each room once", function ( t )
	local furnished = 0
	for _, kind in ipairs( rooms ) do kind.weight = 0 end
	rooms.room_den.weight, rooms.room_den.setup = 1, function ()
		furnished = furnished + 1
		return true
	end
	generator.add_room( box( 5, 5, 12, 12 ) )
	generator.handle_rooms( 5, true )
	t:eq( furnished, 0 )
	generator.handle_rooms( 5 )
	t:eq( furnished, 1 )
end )

case( "every stock room leaves its mark, inside its walls", function ( t )
	local room = box( 5, 3, 17, 14 )
	for _, kind in ipairs( rooms ) do
		generator.reset()
		for thing in level:items() do thing:destroy() end
		for thing in level:beings() do thing:destroy() end
		level.light[LFNOSPAWN] = false
		t:ok( kind.setup( room ) )
		t:ok( length( level:items() ) > 0 or not generator.scan( room, "floor" ) )
		t:eq( count( "floor" ) - count( "floor", room ), 1368 - room:size() )
	end
end )

case( "a tiled level has eleven rooms", function ( t )
	generator.generate_tiled()
	t:eq( #generator.room_list, 11 )
	t:ok( count( "door" ) >= 10 )
end )

case( "caves hold one family and ten items, within permanent walls", function ( t )
	generator.generate_caves_dungeon()
	t:ok( level.style >= 5 and level.style <= 7 )
	t:ok( level.light[generator.find_coord( generator.styles[level.style].wall, area.FULL_SHRINKED )][LFPERMANENT] )
	t:eq( length( level:items() ), 10 )
	local family = level:beings()().id
	for monster in level:beings() do t:eq( monster.id, family ) end
end )

case( "the cavern has huts and the lava sea islands, all unpeopled", function ( t )
	generator.generate_caves_2_dungeon()
	t:ok( #generator.room_list >= 1 and #generator.room_list <= 7 )
	generator.reset()
	generator.generate_lava_dungeon()
	t:ok( #generator.room_list >= 4 and count( "lava" ) > 300 and count( "bridge" ) > 0 )
	t:eq( length( level:beings() ) + length( level:items() ), 0 )
end )

case( "roll_event takes only events that are due", function ( t )
	level.danger_level = 0
	generator.roll_event()
	t:eq( level.feeling, "" )
	events.event_survey.min_dlevel = 0
	generator.roll_event()
	t:eq( level.feeling, events.event_survey.message )
	t:ok( level.flags[LF_ITEMSVISIBLE] )
end )

case( "the stock events change the floor", function ( t )
	local imp = level:drop_being( "imp", at( 5, 5 ) )
	level.map[at( 9, 9 )], level.map[at( 10, 9 )], level.map[at( 3, 3 )] = "wall", "lava", "stairs"
	events.event_muster.setup()
	t:ok( imp.flags[BF_HUNTING] )
	events.event_bedrock.setup()
	t:ok( level.light[at( 9, 9 )][LFPERMANENT] )
	events.event_frost.setup()
	t:eq( level.map[at( 9, 9 )] .. " " .. level.map[at( 10, 9 )], "iwall water" )
	events.event_acid_main.setup()
	tick( 300 )
	t:eq( level.map[at( 77, 5 )], "acid" )
	for _, id in ipairs{ "event_tapped_furnace", "event_blackdamp", "event_summons", "event_shotfiring" } do
		generator.OnTick = nil
		events[id].setup()
		tick( 200 )
	end
	t:ok( imp.__ptr == false or imp:distance_to( player ) <= 12 )
end )

case( "a flood takes a column at a time, and spares stairs", function ( t )
	level.map[at( 2, 5 )], level.map[at( 2, 6 )] = "stairs", "wall"
	level:drop_item( "smed", at( 2, 7 ) )
	generator.setup_flood_event( 1, 10, "lava" )
	tick( 9 )
	t:eq( count( "plava" ), 0 )
	tick( 11 )
	t:eq( count( "plava", box( 1, 1, 2, 20 ) ), 22 )
	t:eq( count( "lava", box( 2, 1, 2, 20 ) ), 17 )
	t:eq( count( "lava", box( 4, 1, 78, 20 ) ), 0 )
	t:eq( level:get_item( at( 2, 7 ) ), nil )
	generator.setup_flood_event( -1, 1, "acid" )
	tick( 2 )
	t:eq( count( "pacid", box( 78, 1, 78, 20 ) ), 20 )
	t:fails( function () generator.setup_flood_event( 1, 1, "lavva" ) end, 'did you mean "lava"' )
end )

case( "deadly air stops at a quarter of health", function ( t )
	local imp, safe = level:drop_being( "imp", at( 5, 5 ) ), level:drop_being( "imp", at( 6, 5 ) )
	safe.flags[BF_INV] = true
	generator.setup_deadly_air_event( 2 )
	tick( 200 )
	t:eq( imp.hp .. " " .. safe.hp .. " " .. player.hp, "3 12 15" )
end )

case( "the targeted event brings a far monster into sight", function ( t )
	local imp = level:drop_being( "imp", at( 5, 5 ) )
	local before = imp.scount
	generator.setup_targeted_event( 1 )
	tick( 1 )
	t:ok( area.around( player.position, 8 ):contains( imp.position ) and imp:distance_to( player ) > 2 )
	t:eq( before - imp.scount, 900 )
end )

case( "the explosion event leaves its content behind", function ( t )
	player.flags[BF_INV] = true
	generator.setup_explosion_event( 10, { 2, 3 }, 6, "lava" )
	tick( 9 )
	t:eq( count( "lava" ), 0 )
	tick( 1 )
	t:ok( count( "lava" ) > 0 )
end )
