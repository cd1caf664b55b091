-- Experience, difficulty, random levels, the episode and the score.
local dummy, set = range.dummy, range.set

test( "a death gives expvalue x expfactor, rounded to even; by default 3 x danger squared + 20", function ( t )
	register_being "cub" { name = "cub", ascii = "c", color = RED, desc = "", ai_type = "", danger = 5, weight = 0, min_lev = 0 }
	range.start( t )
	t:eq( beings.cub.xp, 95 )
	player.expfactor = 0.5
	for _, case in ipairs{ { 2, { expvalue = 5 } }, { 6, { expvalue = 7 } }, { 6, { BF_NOEXP, expvalue = 100 } } } do
		dummy( 20, 10, case[2] ):kill()
		t:eq( player.exp, case[1] )
	end
end )

test( "the totals for levels 2 to 25, each of which gives one trait", function ( t )
	range.start( t )
	local function traits() return select( 2, player:get_trait_hist():gsub( "%->", "" ) ) end
	local first = traits()
	for before, thousands in ipairs{
		0.5, 1.5, 4, 7, 11, 16, 22, 30, 40, 50, 60, 70, 80, 100, 120, 140, 160, 200, 300, 400, 500, 600, 700, 900,
	} do
		player:add_exp( 1000 * thousands - 1 - player.exp )
		t:eq( player.explevel, before )
		player:add_exp( 1 )
		t:eq( { player.explevel, traits() - first }, { before + 1, before } )
	end
	player:add_exp( 9000000 )
	t:eq( player.explevel, 25 )
end )

local function offers( choices, id )
	for _ = 1, 30 do
		if choices:roll().id == id then return true end
	end
	return false
end

for difficulty, want in ipairs{
	{ power = { 14, 21 }, budget = { 9, 22, 57 }, reach = 0, score = 1012 },
	{ power = { 7, 10 }, budget = { 14, 36, 65 }, reach = 0, score = 2220 },
	{ power = { 7, 10 }, budget = { 20, 53, 96 }, reach = 3, score = 3051 },
	{ power = { 7, 10 }, budget = { 32, 85, 154 }, reach = 6, score = 4159 },
	{ power = { 14, 17 }, budget = { 40, 106, 192 }, reach = 6, score = 8314 },
} do
	local name = "difficulty " .. difficulty .. ": "

	test( name .. "powerups last floor(base x powerfactor), x powerbonus with the flag", function ( t )
		range.start( t, difficulty )
		for i, bonus in ipairs{ false, true } do
			player.flags[BF_POWERBONUS] = bonus
			t:eq( core.power_duration( 7 ), want.power[i] )
		end
	end )

	test( name .. "the monster budget and the number of items", function ( t )
		range.start( t, difficulty )
		for i, danger in ipairs{ 1, 7, 23 } do
			level.danger_level = danger
			t:eq( generator.being_weight(), want.budget[i] )
		end
		for danger, amount in pairs{ [1] = 13, [2] = 14, [22] = 20, [23] = 21, [40] = 21 } do
			level.danger_level = danger
			t:eq( generator.item_amount(), amount )
		end
	end )

	test( name .. "the danger levels at which monsters, items, exotics and uniques are drawn", function ( t )
		range.start( t, difficulty )
		local function span( id, table_of )
			local found = {}
			for danger = 1, 14 do
				level.danger_level = danger
				if offers( table_of( level ), id ) then table.insert( found, danger ) end
			end
			return { found[1], found[#found] }
		end
		table.merge( beings.dummy, { weight = 1e7, min_lev = 9, max_lev = 12 } )
		t:eq( span( "dummy", level.get_being_table ), { 9 - want.reach, 12 } )
		table.merge( items.club, { weight = 1e7, level = 3 } )
		t:eq( span( "club", level.get_item_table ), { 3, 14 } )
		items.club.level, items.club.flags[IF_EXOTIC] = 0, true
		t:eq( span( "club", level.get_item_table ), { difficulty + 1, 14 } )
		items.club.flags[IF_UNIQUE] = true
		t:eq( span( "club", level.get_item_table ), { difficulty + 4, 14 } )
		t:eq( level:roll_item(), "club" )
		t:ok( level:roll_item() ~= "club", "one unique to a level" )
		player:add_found_item( "club" )
		t:eq( span( "club", level.get_item_table ), {} )
	end )

	-- 625 + 400 + 1000 is 2025; times scorefactor, and from 2000 on raised to a multiple of 277, + 1 + 3.
	test( name .. "the score of a game that is not won", function ( t )
		range.start( t, difficulty )
		set( player, { score = 625, exp = 400 } ):kill()
		t:wait( 1 )
		t:eq( player.score, want.score )
	end )
end

test( "each monster spends its danger until the budget is gone", function ( t )
	beings.dummy.danger = 4
	range.start( t )
	for budget, count in pairs{ [12] = 3, [13] = 4 } do
		level:flood_monsters{ danger = budget, list = { dummy = 1 } }
		t:eq( range.sweep(), { dummy = count } )
	end
end )

test( "a level event has chance min(L div 2, 20) - 1", function ( t )
	range.start( t )
	local happened
	generator.reset, generator.roll_event = function () end, function () happened = true end
	local bare = { run = function () end, monsters = false, items = false, place_stairs = false, place_player = false }
	for danger, percent in pairs{ [3] = 0, [4] = 1, [21] = 9, [60] = 19 } do
		level.danger_level = danger
		range.chance( t, percent, function ()
			happened = false
			generator.run( bare )
			return happened
		end, 5000 )
	end
end )

test( "the standard episode", function ( t )
	t:start{ depth = 2 }
	local scripts = { "intro", [8] = "hellgate", [16] = "tower_of_babel", [24] = "dis", [25] = "hell_fortress" }
	t:eq( #player.episode, 25 )
	for depth, floor in ipairs( player.episode ) do
		local want = { style = math.ceil( depth / 8 ), danger = depth, number = depth % 8 }
		if scripts[depth] then want = { script = scripts[depth], style = depth == 1 and 1 or 4 } end
		t:eq( { script = floor.script, style = floor.style, danger = floor.danger, number = floor.number }, want, "depth " .. depth )
	end
end )

for difficulty, want in pairs{ [4] = 2 * ( 2006 + 501 ), [5] = 4 * ( 2003 + 500 ) } do
	test( "difficulty " .. difficulty .. ": a boss's death wins a quarter more; time counts only on 5", function ( t )
		local tally
		DoomRL.OnMortem = function () tally = player.score end
		range.start( t, difficulty )
		t:wait( 1990 - core.game_time() )
		set( player, { score = 6, hp = 50 } )
		dummy( 20, 10, { BF_BOSS } ):kill()
		t:wait( 1 )
		t:eq( { t:outcome(), tally }, { "won", want } )
	end )
end

for total, want in pairs{ [1999] = 1999, [2000] = 2216 + 7 + 3, [2216] = 2216 + 7 + 3, [2217] = 2493 + 7 + 3 } do
	test( "a score of " .. total .. " ends as " .. want, function ( t )
		range.start( t, 2 )
		set( player, { score = total - 1000, explevel = 7 } ):kill()
		t:wait( 1 )
		t:eq( player.score, want )
	end )
end
