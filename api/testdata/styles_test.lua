-- What DRL 0.9.9.8a adds. None of it changes the dialect. The player starts at (10,10).
local at = probe.at

test( "a raw style stays with its square, and serves as a mark", function ( t )
	probe.start( t )
	t:eq( { level:get_raw_style( at( 20 ) ), level.dialect }, { 0, "old" } )
	level:set_generator_style( 3 )
	t:eq( { level.style, level:get_raw_style( at( 20 ) ), level.map[at( 20 )] }, { 3, 2, "floor" } )
	level:set_raw_style( area.new( 20, 10, 22, 10 ), 9 )
	level:set_raw_style( at( 21 ), 8 )
	generator.fill( "wall", area.new( 20, 10, 23, 10 ) )
	generator.transmute_style( "wall", "door", 9 )
	generator.transmute_style( "wall", "water", 8, 4 )
	t:eq( { level.map[at( 20 )], level.map[at( 21 )], level.map[at( 23 )] }, { "door", "water", "wall" } )
	t:eq( { level:get_raw_style( at( 20 ) ), level:get_raw_style( at( 21 ) ) }, { 9, 4 } )
	t:fails( function () level:set_generator_style( 13 ) end, "no entry 13" )
end )

test( "a style's floor is what destroyed cells become", function ( t )
	probe.start( t )
	level:set_generator_style( 10 )
	level.map[at( 20 )] = "door"
	level:explosion( at( 21 ), 1, 0, 20, 6, RED )
	t:eq( level.map[at( 20 )], "cfloor" )
end )

test( "there are twelve styles", function ( t )
	local raw, walls = {}, {}
	for n = 1, 12 do raw[n], walls[n] = generator.styles[n].style, generator.styles[n].wall end
	t:eq( raw, { 0, 1, 2, 0, 3, 4, 5, 6, 7, 0, 1, 2 } )
	t:eq( { unpack( walls, 8 ) }, { "wall", "rwall", "cwall", "cwall", "cwall" } )
	t:eq( { generator.styles[9].floor, generator.styles[10].floor, generator.styles[13] }, { "floor", "cfloor" } )
end )

test( "a translation gives a style, and the later cells load when they are named", function ( t )
	probe.start( t )
	t:eq( cells.cwall, nil )
	generator.place_tile( { a = { "cwall", style = 2, deco = 3 }, b = { "wall_destroyed", raw_style = 7 }, c = "cfloor" }, "abc", 20, 10 )
	t:eq( { level.map[at( 20 )], level:get_raw_style( at( 20 ) ), level:get_raw_style( at( 21 ) ) }, { "cwall", 1, 7 } )
	t:eq( { cells.cwall.armor, cells.cwall.hp, cells.cwall.color }, { cells.cwall1.armor, cells.cwall1.hp, DARKGRAY } )
end )

test( "fields for graphics are taken", function ( t )
	register_cell( "lamp", { name = "lamp", ascii = "*", sflags = { SF_GLOW }, sframes = 2, sftime = 50, deco = 1, sprite = { 1, 2 } } )
	probe.being( "giant", { sflags = { SF_LARGE }, sframes = 2 } )
	probe.start( t )
	level.flags[LF_BOSS] = true
	t:eq( { level.flags[LF_BOSS], level:drop_being( "giant", at( 12 ) ).id }, { true, "giant" } )
end )

test( "a level borrows the flood's tick", function ( t )
	probe.start( t, { OnTick = function () if generator.OnTick then generator.OnTick() end end } )
	t:eq( events.flood_lava_event.on_tick, generator.events_flood_tick )
	level.data.event = { timer = 0, step = 5, direction = -1, flood_min = 31, cell = "lava" }
	generator.OnTick = events.flood_lava_event.on_tick
	t:wait( 4 )
	t:eq( { level.data.event.timer, level.map[at( 30 )] }, { 4, "floor" } )
	t:wait( 1 )
	t:eq( { level.data.event.timer, level.data.event.flood_min, level.map[at( 30 )], level.map[at( 30, 1 )] }, { 0, 30, "lava", "plava" } )
	level.data.event.flood_min, level.data.event.direction = 200, 1
	t:wait( 10 )
	t:eq( level.data.event.flood_min, 202 )
end )

test( "the explosions' tick counts down to each blast", function ( t )
	probe.start( t, nil, { god = true } )
	level.data.event = { enext = 2, hstep = 10, size = { 2, 3 }, dice = 9, content = "acid" }
	generator.events_explosion_tick()
	t:eq( { level.data.event.enext, generator.find_coord( "acid" ) }, { 1 } )
	generator.events_explosion_tick()
	t:ok( level.data.event.enext > 10 and level.data.event.enext <= 30 and generator.find_coord( "acid" ) )
end )

test( "an event's on_tick and on_leave become the generator's", function ( t )
	probe.start( t )
	local tick, leave = probe.note( "tick" ), probe.note( "leave" )
	register_event( "drip", { weight = 1e9, on_tick = tick, on_leave = leave, setup = function () level.data.event.drops = 1 end } )
	generator.roll_event()
	t:eq( { level.data.event, generator.OnTick, generator.OnExit }, { { id = "drip", drops = 1 }, tick, leave } )
end )

test( "a dispenser gives what the wielded gun takes", function ( t )
	probe.start( t )
	local lever = level:drop_item( "lever_ammo", player )
	local charges, pistol = lever.charges, player.eq.weapon
	t:ok( charges >= 2 and charges <= 4 )
	player.eq.weapon = "knife"
	t:use()
	t:eq( lever.charges, charges )
	player.eq.weapon = pistol.__ptr and pistol or "pistol"
	t:use()
	t:eq( { lever.charges, #probe.list( level:items() ), statistics.levers_pulled }, { charges - 1, 2, 1 } )
end )

test( "beside the later content, an old file keeps its meanings", function ( t )
	probe.start( t, { OnKillAll = probe.spy( "all" ), OnUseCheck = probe.note( "use", false ) } )
	t:eq( { core_module, drl == DoomRL, items.pistol.group, level.map[at( 20 )] }, { "drl", true, "weapon-pistol", "floor" } )
	ui.msg( "@r{!a}" )
	t:saw( "{!a}" )
	probe.dummy( 12 )
	t:ok( t:fire() )
	t:kill_all()
	t:eq( { probe.take(), #probe.args }, { "all", 0 } )
	t:ok( level:is_empty( at( 20 ), { EF_NOSAFE } ) and not level:is_empty( player, { EF_NOITEMS } ) )
end )
