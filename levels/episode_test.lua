local kit = require "drl:testkit"

local function specials()
	local depths, count = {}, 0
	for depth, floor in ipairs( player.episode ) do
		if floor.special then depths[floor.special], count = depth, count + 1 end
	end
	return depths, count
end

local function register( id, range, can_generate )
	register_level( id ){ name = id, level = range, canGenerate = can_generate, Create = function () end }
end

test( "the campaign has five scripted floors among three chapters", function ( t )
	kit.hall( t )
	DoomRL.OnCreateEpisode()
	local scripts = { [1] = "intro", [8] = "hellgate", [16] = "tower_of_babel", [24] = "dis", [25] = "hell_fortress" }
	t:eq( #player.episode, 25 )
	for depth, floor in ipairs( player.episode ) do
		t:eq( floor.script, scripts[depth] )
		if floor.script then
			t:eq( floor.special, nil )
			t:eq( floor.style, depth == 1 and 1 or 4 )
		else
			t:eq( floor.danger, depth )
			t:eq( floor.style, math.ceil( depth / 8 ) )
			t:eq( floor.number, depth % 8 )
		end
	end
	t:eq( select( 2, specials() ), 10 )
	t:eq( statistics.bonus_levels_count, 10 )
end )

test( "every special level is drawn in some game, within its range", function ( t )
	kit.hall( t )
	local seen = {}
	for _ = 1, 30 do
		DoomRL.OnCreateEpisode()
		for id, depth in pairs( ( specials() ) ) do
			local range = levels[id].level
			t:ok( depth == range or depth >= range[1] and depth <= range[2], id )
			seen[id] = true
		end
	end
	for _, proto in ipairs( levels ) do t:ok( seen[proto.id] or not proto.level, proto.id ) end
end )

test( "a mod's level joins the draw, and is never lost to a scripted floor", function ( t )
	local asked = 0
	register( "test_straddles", { 15, 16 }, function ()
		asked = asked + 1
		return true
	end )
	register( "test_on_the_first_floor", 1 )
	register( "test_refuses", 4, function () end )
	kit.hall( t )
	asked = 0
	for _ = 1, 10 do
		DoomRL.OnCreateEpisode()
		local depths = specials()
		t:eq( depths.test_straddles, 15 )
		t:eq( depths.test_on_the_first_floor, 2 )
		t:eq( depths.test_refuses, nil )
	end
	t:eq( asked, 10 )
end )

test( "each ending has a screen of its own, which fits its box", function ( t )
	kit.hall( t )
	local shown = {}
	ui.plot_screen = function ( text )
		local lines = 0
		for line in ( text .. "\n" ):gmatch( "(.-)\n" ) do
			lines = lines + 1
			t:ok( #line <= 62, line )
		end
		t:ok( lines <= 15 and not shown[text], text )
		shown[text] = true
		table.insert( shown, text )
	end
	local function end_game_with( hp )
		player.hp = hp
		DoomRL.OnWinGame()
		player.hp = 60
	end
	DoomRL.OnIntro( true )
	DoomRL.OnIntro( false )
	DoomRL.plot_outro_1()
	DoomRL.plot_outro_2()
	end_game_with( 60 )
	end_game_with( 0 )
	level:drop_being( "jc", kit.near( 5 ) ):kill()
	end_game_with( 60 )
	end_game_with( 0 )
	level:drop_being( "apostle", kit.near( 5 ) ):kill()
	end_game_with( 60 )
	t:eq( #shown, 8 )
end )

test( "the red stairs of a whole campaign lead through its special levels to the secret floor", function ( t )
	t:start{ depth = 1, seed = 4 }
	player.flags[BF_INV], player.expfactor = true, 0
	local function take( stairs )
		level.map[player.position] = stairs
		t:descend()
	end
	while player.depth < 24 do
		local depth, special = player.depth, level.special_exit
		if special ~= "" then
			t:ok( generator.find_coord( "rstairs" ), "no red stairs on floor " .. depth )
			take( "rstairs" )
			t:eq( level.id, special )
		end
		take( "stairs" )
		t:eq( player.depth, depth + 1 )
	end
	t:eq( statistics.bonus_levels_visited, 10 )
	t:eq( player.vision, 8 )
	player:nuke()
	t:wait( 2 )
	player:relocate( generator.find_coord( "stairs" ) )
	t:descend()
	kit.find( "jc" ):kill()
	t:wait( 1 )
	t:saw( "Every furnace in the deep goes out" )
end )

test( "two levers of one floor give their warning once", function ( t )
	t:start{ depth = 2, seed = 547393376 }
	t:eq( select( 2, level.feeling:gsub( "Fuse wire", "" ) ), 1 )
end )
