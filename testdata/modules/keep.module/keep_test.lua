local at = coord.new

local function go( t, where, arrival )
	player:exit( where, arrival )
	t:wait( 1 )
end

local function start( t ) t:start{ module = "keep", god = true } end

test( "a level is as it was left, and Create runs once", function ( t )
	start( t )
	local imp, kit = level:drop_being( "imp", at( 9, 3 ) ), level:drop_item( "lmed", at( 7, 7 ) )
	imp.speed, imp.hp, level.status, level.data.note, level.name = 0, 3, 7, "mine", "Renamed"
	imp:add_property( "mood", "calm" )
	imp.inv:add( "smed" )
	level:add_property( "alarm", 1 )
	level.map[at( 6, 6 )], level.hp[at( 1, 1 )], level.light[at( 40, 10 )][LFEXPLORED] = "crate", 2, true
	level.flags[LF_NOHOMING] = true
	local placed = kills.max_count
	go( t, 2 )
	level.status, level.alarm = 1, 2
	t:eq( { level.id, level.visits, level.data.note, level.flags[LF_NOHOMING] }, { "level2", 1, nil, false } )
	go( t, 1 )
	t:eq( { level.visits, level.status, level.data.note, level.name, level.alarm }, { 2, 7, "mine", "Renamed", 1 } )
	t:eq( { level.map[at( 6, 6 )], level.hp[at( 1, 1 )], level.light[at( 40, 10 )][LFEXPLORED], level.flags[LF_NOHOMING] }, { "crate", 2, true, true } )
	t:ok( level:get_being( at( 9, 3 ) ) == imp and level:get_item( at( 7, 7 ) ) == kit )
	t:eq( { imp.hp, imp.mood, imp.inv:size(), kills.max_count, player.position }, { 3, "calm", 1, placed, at( 3, 3 ) } )
	t:eq( player.history, { "Came to the yard." } )
	t:saw( "You return to Renamed." )
	imp:kill()
	t:eq( kills.count, 1 )
end )

test( "no time passes on a level that is away", function ( t )
	start( t )
	local rang, never = 0, false
	level:after( 20, function () rang = rang + 1 end )
	local cancelled = level:after( 20, function () never = true end )
	player.nuketime = 50
	t:wait( 4 )
	go( t, 2 )
	t:eq( player.nuketime, 0 )
	cancelled:cancel()
	t:wait( 100 )
	go( t, 1 )
	t:wait( 14 )
	t:eq( rang, 0 )
	t:wait( 1 )
	t:eq( { rang, never, player.nuketime, statistics.levels_nuked }, { 1, false, 30, 0 } )
end )

test( "a generated floor keeps its data and its hooks", function ( t )
	start( t )
	player.episode[3] = { style = 1, danger = 1 }
	go( t, 2 )
	t:wait( 9 )
	go( t, 3 )
	generator.OnTick = nil
	go( t, 2 )
	t:wait( 5 )
	t:eq( { level.data.drips, level.visits }, { 15, 2 } )
	go( t, 3 )
	t:eq( { level.data.drips, level.visits }, { 0, 2 }, "an ordinary floor is built anew" )
end )

test( "the player arrives at a name, or where it left, or beside that", function ( t )
	start( t )
	go( t, "tower", "door" )
	t:eq( { player.position, player.depth }, { at( 2, 2 ), 1 } )
	go( t, 1, "well" )
	t:eq( player.position, at( 11, 8 ) )
	local imp = level:drop_being( "imp", at( 5, 2 ) )
	imp.speed = 0
	level:set_arrival( "well", imp )
	go( t, 2 )
	t:fails( function () player:exit( 1, "wel" ) end, 'the level "yard" has no arrival "wel"; did you mean "well"?' )
	go( t, "yard", "well" )
	t:eq( { player:distance_to( imp ), player.depth }, { 1, 1 }, "a floor keeps its depth" )
	go( t, 1 )
	t:eq( { player:distance_to( imp ), level.visits }, { 1, 4 }, "a level can lead to itself" )
end )

test( "a special level is one level from any floor, and counts once", function ( t )
	start( t )
	go( t, "tower" )
	go( t, 2 )
	t:eq( statistics.bonus_levels_completed, 0 )
	for _ = 1, 2 do
		go( t, "tower" )
		t:kill_all()
		go( t, 2 )
	end
	local score = player.score
	go( t, "tower" )
	t:eq( { level.visits, player.depth, player.score }, { 4, 2, score } )
	t:eq( { statistics.bonus_levels_visited, statistics.bonus_levels_completed, kills.max_count }, { 1, 1, 1 } )
end )

test( "two floors with one script are two levels", function ( t )
	start( t )
	player.episode[2] = { script = "yard", style = 1 }
	level.status = 5
	go( t, 2 )
	t:eq( { level.visits, level.status }, { 1, 0 } )
	go( t, 1 )
	t:eq( { level.visits, level.status }, { 2, 5 } )
end )

test( "what is away can be read, but not acted on", function ( t )
	start( t )
	local man, kit = level:drop_being( "former", at( 9, 3 ) ), level:get_item( at( 5, 5 ) )
	man.speed = 0
	man:add_property( "mood", "calm" )
	local flags, inv, count = man.flags, man.inv, uids.count()
	go( t, 2 )
	t:eq( { man.hp, man.mood, man.position, man:get_name(), man.eq.weapon.id, flags[BF_OPENDOORS] }, { 10, "calm", at( 9, 3 ), "a hollow miner", "pistol", true } )
	t:eq( { man:is_away(), player:is_away(), man:is_visible(), man.eq.weapon:is_visible(), man.__ptr, man.parent }, { true, false, false, false, true } )
	t:ok( uids.get( kit.uid ) == kit and man.eq.weapon.parent == man and uids.count() == count and inv:size() > 0 )
	for _, act in ipairs{
		function () man.hp = 1 end, function () man.mood = "cross" end, function () man:add_property( "x" ) end,
		function () man:kill() end, function () man:destroy() end, function () flags[BF_HUNTING] = true end,
		function () man.eq.weapon = nil end, function () inv:clear() end, function () man.resist.fire = 5 end,
		function () player.inv:add( kit ) end, function () player.eq.weapon = man.eq.weapon end, function () player:attack( man ) end,
		function () level:drop_being( man, at( 5, 5 ) ) end, function () level:get_being( man ) end, function () man:get_foe() end,
	} do
		t:fails( act, 'is on the level "yard" (depth 1), which the player has left' )
	end
	go( t, 1 )
	flags[BF_HUNTING] = true
	t:eq( { man:is_away(), man.flags[BF_HUNTING] }, { false, true } )
end )

test( "a companion comes along with all that it has, until it is one no more", function ( t )
	start( t )
	local friend = level:drop_being( "former", at( 11, 7 ) )
	friend.ai_group, friend.flags[BF_COMPANION], friend.hp = "player", true, 3
	for _, where in ipairs{ 2, 1, "tower", "yard" } do
		go( t, where )
		t:eq( { friend:is_away(), friend:distance_to( player ), friend.eq.weapon.id }, { false, 1, "pistol" } )
		t:ok( friend.hp <= 3 )
	end
	friend.ai_group = "demon"
	go( t, 2 )
	t:ok( friend:is_away() )
end )
