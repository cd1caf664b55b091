-- Coords, areas, and the helpers in core, math and table.
local at, list = probe.at, probe.list

local function path( ... )
	local steps = {}
	for c in ... do table.insert( steps, c:tostring() ) end
	return table.concat( steps, " " )
end

test( "coords", function ( t )
	local c = coord.new( -3.9, "4" )
	t:eq( { c:get() }, { -3, 4 } )
	t:eq( { c:abs(), c:sign(), c + coord.UNIT, c - c, 2 * c, -c }, { at( 3, 4 ), at( -1, 1 ), at( -2, 5 ), coord.ZERO, at( -6, 8 ), at( 3, -4 ) } )
	t:eq( { c:distance( coord.ZERO ), c:real_distance( coord.ZERO ), rawequal( c:clone(), c ), c:clone() }, { 5, 5, false, c } )
	t:eq( path( coord.ZERO:cross_coords() ), "-1,0 1,0 0,-1 0,1" )
	t:eq( path( coord.ZERO:around_coords() ), "-1,-1 0,-1 1,-1 1,0 1,1 0,1 -1,1 -1,0" )
	local seen = {}
	for _ = 1, 300 do
		local moved = at( 5, 5 )
		moved:random_shift()
		for _, drawn in ipairs{ moved, at( 5, 5 ):random_shifted( 1 ), coord.random( at( 6, 6 ), at( 4, 4 ) ) } do
			t:ok( area.around( at( 5, 5 ) ):contains( drawn ) )
			seen[tostring( drawn )] = true
		end
	end
	t:eq( #list( pairs( seen ) ), 9 )
	t:fails( function () return c + { x = 1, y = 1 } end, "must be a coord, got a table" )
end )

test( "areas", function ( t )
	local r = area.new( 2, 2, 5, 4 )
	t:eq( { r:get() }, { r.a, r.b } )
	t:eq( { r:dim(), r:size(), r:proper(), r:tostring(), #list( r:coords() ), #list( r:edges() ) }, { at( 4, 3 ), 12, true, "(2,2,5,4)", 12, 10 } )
	t:eq( { r:expanded(), r:shrinked(), r:clamped( area.FULL ) }, { area.new( 1, 1, 6, 5 ), area.new( 3, 3, 4, 3 ), r } )
	t:eq( path( r:corners() ), "2,2 5,2 2,4 5,4" )
	local edge, inner = {}, {}
	for _ = 1, 300 do
		t:ok( r:is_edge( r:random_edge_coord() ) and r:contains( r:random_coord() ) )
		t:ok( area.new( 2, 2, 4, 3 ):contains( r:random_subarea( at( 2, 2 ) ) ) )
		edge[tostring( r:random_edge_coord() )], inner[tostring( r:random_inner_edge_coord() )] = true, true
	end
	t:eq( { #list( pairs( edge ) ), #list( pairs( inner ) ), inner["2,2"] }, { 10, 6, nil } )
	local copy, c = r:clone(), at( 9, 0 )
	copy:expand( 3 )
	copy:clamp( area.FULL_SHRINKED )
	copy:clamp_coord( c )
	t:eq( { copy, c }, { area.new( 2, 2, 8, 7 ), at( 8, 2 ) } )
	copy:shrink( 3 )
	copy:fix()
	t:eq( copy, area.new( 5, 4, 5, 4 ) )
end )

test( "tables", function ( t )
	local mixed = { 1, 2, k = 3 }
	t:eq( { table.copy( mixed ), table.copy( 5 ), table.icopy( mixed ), table.reversed( mixed ) }, { mixed, 5, { 1, 2 }, { 2, 1 } } )
	t:eq( { table.toset{ "a" }, table.tokeyset{ k = 1 }, table.random_pick{ "a" } }, { { a = true }, { k = true }, "a" } )
	table.imerge( mixed, { 5, j = 1 } )
	table.transform( mixed, function ( n ) return 2 * n end )
	t:eq( mixed, { 10, 4, k = 6 } )
	local deck = table.shuffle{ 1, 2, 3, 4, 5, 6, 7, 8, 9 }
	t:ok( table.concat( deck ) ~= "123456789" )
	table.sort( deck )
	t:eq( table.concat( deck ), "123456789" )
end )

test( "weight tables roll in proportion", function ( t )
	local heavy, rolls = { weight = 3 }, 0
	local w = weight_table.new{ heavy, never = 0.5 }
	w:add( "light" )
	for _ = 1, 2000 do
		if w:roll() == heavy then rolls = rolls + 1 end
	end
	t:ok( w:size() == 2 and math.abs( rolls - 1500 ) < 80, rolls )
	t:fails( function () w:add( 5 ) end, "cannot be the number 5" )
end )

test( "chance comes from the game's generator", function ( t )
	math.randomseed( 5 )
	local first = { math.random(), math.random( 100 ), math.dice( 3, 6 ), resolverange{ 1, 100 } }
	core.set_rseed( 5 )
	t:eq( { math.random(), math.random( 100 ), math.dice( 3, 6 ), resolverange{ 1, 100 } }, first )
	t:eq( { math.clamp( 5 ), math.clamp( -5 ), math.clamp( 3, 1, 9 ) }, { 1, 0, 3 } )
end )

test( "core's helpers", function ( t )
	probe.start( t, {}, { difficulty = "easy" } )
	t:eq( { core.bydiff{ nil, "x" }, core.ifdiff( 2, "a", "b" ), core.iif( false, 1, 2 ), core.power_duration( 5 ) }, { nil, "b", 2, 15 } )
	t:eq( { core.game_type(), core.game_module(), module, core.type_name[ITEMTYPE_BOOTS] }, { GAMESTANDARD, nil, false, "boots" } )
	t:eq( { core.being_plural( "imp", 1 ), core.make_id( "A b" ), core.less_than_table( { { 2, "a" }, { 4, "b" } }, 2 ) }, { beings.imp.name, "a_b", "b" } )
	t:eq( { core.ranged_table( { 1, [{ 2, 4 }] = 5 }, 4 ), core.resolve_sound_id( "x" ), core.resolve_thing_sound( "x" ) }, { 5, 0, 0 } )
	t:eq( { seconds_to_string( 90061 ), seconds_to_string( 120 ) }, { "1 day, 1 hour, 1 minute and 1 second", "2 minutes" } )
	t:eq( { core.create_seq_function( nil, print ), VERSION, GRAPHICSVERSION }, { print, "0.9.9.7", false } )
	core.create_seq_function( probe.note( "a" ), nil, probe.note( "b" ) )()
	t:eq( probe.take(), "a b" )
end )

test( "globals are strict, and old names say what replaced them", function ( t )
	core.declare( "mine", 5 )
	t:eq( rawget( _G, "mine" ), 5 )
	for source, part in pairs{
		["return generater"] = 'did you mean "generator"', ["fresh = 1"] = "core.declare", ["return Generator"] = "use generator",
		["return coroutine"] = "level:after", ["return os.time()"] = "not available", ["return diffchoice"] = "core.bydiff",
	} do t:fails( loadstring( source ), part ) end
end )

test( "require needs a prefix, and stays inside its mod", function ( t )
	t:eq( core.require( "DRL:Base\\Health" ), require "drl:base/health" )
	require "doomrl:anything"
	for name, part in pairs{ x = "name in front", ["drl:../x"] = "leads out", ["drl:/etc/x"] = "leads out", ["drl:storey"] = '"story"', ["a:x"] = "no mod" } do
		t:fails( function () require( name ) end, part )
	end
	t:fails( function () require "util" end, 'as in "testdata:util"' )
end )

test( "the stock game's screens and names are there for modules", function ( t )
	probe.start( t )
	for _, show in ipairs{
		DoomRL.plot_outro_1, DoomRL.plot_outro_2, DoomRL.plot_outro_3, DoomRL.plot_outro_partial,
		DoomRL.plot_outro_final, DoomRL.plot_outro_final_nuked, DoomRL.plot_outro_special,
	} do
		local before = #t:messages()
		show()
		t:eq( #t:messages(), before + 1 )
	end
	t:eq( { DoomRL.get_special_item( "nobody" ), #DoomRL.random_name() > 1 }, { nil, true } )
end )
