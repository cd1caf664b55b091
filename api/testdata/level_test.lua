-- The level object: its map, placing, selection and queries.
local at, dummy, list = probe.at, probe.dummy, probe.list

test( "the map, hit points and lights have methods as well as views", function ( t )
	probe.start( t )
	level:set_cell( at( 20 ), "wall" )
	level:raw_set_cell( at( 21 ), cells.door.nid )
	level:raw_set_cell( 22, 10, cells.lava.nid )
	t:eq( { level:get_cell( at( 21 ) ), level:raw_get_cell( 22, 10 ), level:raw_get_cell( at( 20 ) ) }, { "door", cells.lava.nid, cells.wall.nid } )
	level:set_hp( at( 20 ), 300 )
	level:set_light_flag( at( 20 ), LFMARKER1, true )
	t:eq( { level:get_hp( at( 20 ) ), level:get_light_flag( at( 20 ), LFMARKER1 ), level.light[at( 21 )][LFMARKER1] }, { 255, true, false } )
	level.light[LFMARKER2] = true
	level.light[area.new( 1, 1, 5, 5 )][LFMARKER2] = false
	t:eq( { level.light[at( 6, 5 )][LFMARKER2], level.light[at( 5, 5 )][LFMARKER2], level:get_area() }, { true, false, area.FULL } )
	t:fails( function () return level.map[at( 79 )] end, "(79,10) is off the map" )
	t:fails( function () level.map[at( 5 )] = "flor" end, 'did you mean "floor"' )
	t:fails( function () level.id = "x" end, "read-only" )
	t:fails( function () level:result() end, "use level.status" )
end )

test( "level.data is the level's own", function ( t )
	probe.start( t )
	level.data.n = 1
	t:eq( levels.sandbox.data, { n = 1 } )
end )

test( "queries list things in the order of their placing, and skip what is gone", function ( t )
	probe.start( t )
	local a, b, it = dummy( 12 ), dummy( 40 ), level:drop_item( "smed", at( 13 ) )
	t:eq( { list( level:beings() ), list( level:items() ), list( level:beings_in_range( a, 2 ) ) }, { { a, b }, { it }, { player, a } } )
	t:eq( { list( level:items_in_range( player, 2 ) ), list( level:children_in_range( player, 3, ENTITY_ITEM ) ) }, { {}, { it } } )
	local seen = 0
	for _ in level:beings() do
		seen = seen + 1
		level:clear_being( at( 40 ), true )
	end
	t:eq( seen, 1 )
	t:eq( { level:is_empty( at( 13 ) ), level:is_empty( at( 14 ) ), level:is_empty( at( 0 ) ) }, { false, true, false } )
	t:eq( { level:is_empty_area( area.new( 13, 9, 14, 10 ), { EF_NOBEINGS } ), level:is_empty_area( area.new( 13, 9, 14, 10 ) ) }, { true, false } )
	level.map[at( 20 )] = "wall"
	t:eq( { level:eye_contact( player, at( 20 ) ), level:eye_contact( player, at( 21 ) ) }, { true, false } )
end )

test( "dropping with properties, at random, and in an area", function ( t )
	probe.start( t, {}, { difficulty = 1 } )
	level:drop_being_ext( { "imp", hp = 2 }, at( 60 ) )
	level:drop_item_ext( { "shell", ammo = 5 }, at( 60 ) )
	t:eq( { level:get_being( at( 60 ) ).hp, level:get_item( at( 60 ) ).ammo }, { 2, 5 } )
	t:eq( level:area_drop( area.new( 5, 5, 5, 5 ), "ammo", 3, true ).ammo, 48 )
	level:drop( "smed", 4 )
	t:eq( #list( level:items() ), 6 )
	t:eq( level:summon{ "imp", area = area.new( 7, 7, 7, 7 ) }.position, at( 7, 7 ) )
	t:fails( function () level:summon( "imps" ) end, 'level:summon: unknown being "imps"; did you mean "imp"?' )
	t:fails( function () level:summon( "smed" ) end, "that id is in items" )
	t:fails( function () level:player( 0, 3 ) end, "off the map" )
end )

test( "floods, pushes and the loss of items", function ( t )
	probe.start( t )
	local plain, unique = level:drop_item( "smed", at( 40 ) ), level:drop_item( "ujackal", at( 41 ) )
	level:try_destroy_item( at( 41 ) )
	level:flood( "acid", area.new( 40, 10, 41, 10 ) )
	t:eq( { plain.__ptr, unique.__ptr, level.map[at( 41 )] }, { false, true, "acid" } )
	level.map[at( 50 )] = "crate"
	t:eq( { level:push_cell( at( 50 ), at( 51 ) ), level.map[at( 51 )], level:push_cell( at( 51 ), at( 99 ), true ) }, { true, "crate", false } )
	level:try_destroy_item( level:drop_item( "smed", at( 60 ) ) )
	t:eq( level:get_item( at( 60 ) ), nil )
end )

test( "tables of beings and items follow the danger level, weights and requirements", function ( t )
	probe.being( "deep", { weight = 5, min_lev = 300, danger = 4, flags = { BF_CHARGE } } )
	probe.item( "gem", ITEMTYPE_POWER, { weight = 5, level = 300, OnPickup = print } )
	register_being_group{ weight = 5, min_lev = 20000, max_lev = 20000, beings = { { being = "deep", amount = { 3, 3 } } } }
	probe.start( t )
	local deep, gem = { id = "deep" }, { id = "gem" }
	t:eq( { level:get_being_table( 299, nil, deep ):size(), level:get_being_table( 299, nil, deep, 1 ):roll() }, { 0, beings.deep } )
	t:eq( { level:get_item_table( 299, nil, gem ):size(), level:get_item_table( 300, nil, gem ):roll() }, { 0, items.gem } )
	t:eq( { level:roll_being{ level = 300, reqs = deep }, level:roll_being{ list = { imp = 0, "demon" } } }, { "deep", "demon" } )
	t:eq( level:roll_item{ level = 300, reqs = gem }, "gem" )
	t:fails( function () level:roll_being{ reqs = deep } end, "no being fits" )
	t:eq( { core.proto_reqs_met( beings.deep, { flags = BF_CHARGE, danger = { 3, 4 } } ), core.proto_reqs_met( beings.deep, gem ) }, { true, false } )
	t:eq( { core.proto_weight( beings.deep, { deep = 2, [BF_CHARGE] = 2 } ), core.proto_weight( beings.deep, { deep = 2, [BF_CHARGE] = 2 }, true ) }, { 20, 10 } )
	level:flood_monster{ id = "deep", danger = 9 }
	level:flood_monsters{ amount = 2, list = { "deep" } }
	level:flood_monsters{ danger = 1, level = 20000 }
	level:flood_items{ amount = 4, level = 300, reqs = gem }
	t:eq( { #list( level:beings() ), #list( level:items() ), #being_groups > 1 }, { 8, 4, true } )
end )

test( "the feeling, the hint and the prompts", function ( t )
	probe.start( t )
	ui.msg_feel( "Cold." )
	ui.msg_feel( "Wet." )
	ui.msg_feel( 5 )
	ui.repeat_feel()
	ui.msg( 12.5 )
	ui.msg_enter( "@rLook@@" )
	ui.plot_screen( "Once\nupon" )
	t:eq( t:messages(), { "Cold.", "Wet.", "Cold. Wet.", "12.5", "Look@", "Once upon" } )
	ui.clear_feel()
	t:answer( true )
	t:answer( "b" )
	t:eq( { level.feeling, ui.msg_confirm( "?" ), ui.msg_choice( "?", "abc" ), select( "#", ui.msg_choice( "?", "a" ) ) }, { "", true, "b", 0 } )
end )

test( "statistics, kills and the profile", function ( t )
	probe.start( t )
	dummy( 40 ):kill()
	dummy( 40 ):kill()
	player:apply_damage( 3 )
	dummy( 40 )
	t:eq( { statistics.kills, statistics.max_kills, statistics.kills_non_damage, statistics.damage_taken, statistics.damage_on_level }, { 2, 3, 2, 3, 3 } )
	t:eq( { kills.count, kills.max_count, kills.no_damage_sequence, kills.best_no_damage_sequence, kills.get( beings.dummy.nid ) }, { 2, 3, 0, 2, 2 } )
	t:fails( function () return kills.total end, "no field" )
	statistics.inc( "own", 2 )
	t:eq( { statistics.own, statistics.game_time, statistics.real_time, statistics.real_time_ms, statistics.save_count }, { 2, 10, 1, 1000, 0 } )
	t:eq( statistics.get_date(), { year = 2000, month = 1, day = 1, dayofweek = 7, hour = 12, minute = 0, second = 1, millisecond = 0 } )
	t:eq( { player_data.add_counted( "medals", "medal", "a" ), player_data.add_counted( "medals", "medal", "a", 2 ) }, { true, false } )
	player_data.add_counted( "medals", "medal", "b" )
	t:eq( { player_data.count( 'player/medals/medal[@id="a"]' ), player_data.count( "player/medals" ), player_data.count( "player/badges" ) }, { 3, 4, 0 } )
	t:eq( { player_data.child_count( "player/medals" ), player_data.get_counted( "medals", "medal", "b" ) }, { 2, 1 } )
end )

test( "a drop from just off the map lands on it", function ( t )
	probe.start( t )
	t:eq( dummy( 80, 10 ).x, 77 )
	t:eq( level:drop_item( "smed", at( 30, -1 ) ).y, 2 )
	level:drop_item_ext( { "ammo", ammo = 7 }, at( 0 ) )
	t:eq( level:items_in_range( at( 0 ), 2 )().ammo, 7 )
	t:eq( dummy( 83, 10 ), nil, "only the border is within five" )
	t:fails( function () dummy( 84, 10 ) end, "(84,10) is off the map" )
end )

test( "a level's data is there before its game", function ( t )
	levels.sandbox.data.keys = 2
	probe.start( t )
	t:eq( level.data.keys, 2 )
end )

test( "false in a list or a set stands for no member", function ( t )
	probe.start( t )
	generator.transmute( { wall = true, floor = false }, "rwall" )
	generator.place_tile( { x = { flags = { false, LFBLOOD } } }, "x", 5, 5 )
	local square = coord.new( 5, 5 )
	t:eq( { level.map[coord.UNIT], level.map[square], level.light[square][LFBLOOD] }, { "rwall", "floor", true } )
	t:ok( generator.is_empty( player.position, { [EF_NOBLOCK] = true, [EF_NOBEINGS] = false } ) )
	t:eq( level:roll_item{ level = 20, reqs = { id = "smed", flags = { [IF_UNIQUE] = false } } }, "smed" )
end )

test( "the kill counts cannot be written", function ( t )
	probe.start( t )
	t:fails( function () kills.count = 3 end, "read-only" )
	function kills.twice() return 2 * kills.count end
	probe.dummy( 12 ):kill()
	t:eq( kills.twice(), 2 )
end )

test( "level:player does not move a player whom OnGenerate has placed", function ( t )
	function DoomRL.OnGenerate()
		levels.sandbox.Create()
		level:drop_being( player, coord.new( 30, 5 ) )
	end
	t:start{ depth = 2 }
	t:eq( player.position, coord.new( 30, 5 ) )
end )

test( "level:player takes a coord, and summon a count after a table", function ( t )
	probe.start( t, { Create = core.create_seq_function( levels.sandbox.Create, function () level:player( coord.new( 30, 7 ) ) end ) } )
	t:eq( player.position, coord.new( 30, 7 ) )
	t:fails( function () level:player( coord.new( 99, 7 ) ) end, "off the map" )
	level:summon( { "imp" }, 3 )
	t:eq( statistics.max_kills, 3 )
end )

test( "a level that is played alone has one visit, and takes arrivals on the map", function ( t )
	probe.start( t )
	level:set_arrival( "gate", at( 20 ) )
	t:eq( { level.visits, dummy( 12 ):is_away() }, { 1, false } )
	t:fails( function () level:set_arrival( "gate", at( 79 ) ) end, "off the map" )
	t:fails( function () level:set_arrival( "", at( 20 ) ) end, "name must have 1 to" )
	t:fails( function ()
		for i = 1, 200 do level:set_arrival( "gate" .. i, at( 20 ) ) end
	end, "200 arrivals at most" )
end )

test( "the light of an area that is far off the map costs nothing", function ( t )
	t:start{ level = "sandbox" }
	level.light[area.new( 30000, 30000, 30001, 30001 )][LFEXPLORED] = true
end )
