local story, ways

local function start( t )
	t:start{ god = true }
	story, ways = last_cage.story, last_cage.ways
end

local function find( id )
	for b in level:beings() do
		if b.id == "last_cage_" .. id then return b end
	end
end

local function stand( c )
	local there = level:get_being( c )
	if there and not there:is_player() then there:relocate( generator.drop_coord( c, { EF_NOBLOCK, EF_NOBEINGS } ) ) end
	player:relocate( c )
end

-- Takes each way in turn, without the walk to it.
local function go( t, ... )
	for _, way in ipairs{ ... } do
		stand( generator.find_coord( ways[way] ) )
		t:ok( t:descend(), way )
	end
end

local function talk( t, id, ... )
	local who = find( id )
	stand( generator.drop_coord( who.position, { EF_NOBLOCK, EF_NOBEINGS } ) )
	for _, answer in ipairs{ ... } do t:answer( answer ) end
	t:move( who.x - player.x, who.y - player.y )
end

local function stand_on( id )
	for it in level:items() do
		if it.id == "last_cage_" .. id then return stand( it.position ) end
	end
	error( "there is no " .. id )
end

local function fetch_governor( t )
	go( t, "to_road", "to_shop" )
	stand_on( "governor" )
	t:pickup()
	go( t, "chute" )
	talk( t, "fitter", 1 )
end

local function fetch_rope( t )
	go( t, "to_workings", "to_ropewalk" )
	talk( t, "orrel", 1 )
	for _ = 1, 49 do
		t:kill_all()
		t:wait( 10 )
	end
	go( t, "belt" )
	talk( t, "deputy", 1 )
end

local function reach_shaft( t, drowned )
	go( t, "to_sluice" )
	stand_on( "wheel_" .. drowned )
	t:answer( true )
	t:use()
	go( t, "sluice_to_landing", "to_incline", "to_foot", "to_shaft" )
end

local function beat_onsetter()
	for _ = 1, 3 do find( "onsetter" ):apply_damage( 500 ) end
end

test( "the governor, the rope and the magazine lead to the whole shift", function ( t )
	start( t )
	fetch_governor( t )
	t:eq( story.cage_is_ready(), false )
	fetch_rope( t )
	t:ok( find( "orrel_home" ) )
	reach_shaft( t, "magazine" )
	beat_onsetter()
	t:solve( function () return story.ending == "shift" end )
	t:eq( t:outcome(), "won" )
end )

test( "the rope, the governor and the chapel leave only the cage", function ( t )
	start( t )
	fetch_rope( t )
	fetch_governor( t )
	reach_shaft( t, "chapel" )
	beat_onsetter()
	t:never( function () return story.ending == "shift" end )
	t:solve()
	t:eq( { t:outcome(), story.ending }, { "won", "cage" } )
end )

test( "the road that is taken second is the harder one", function ( t )
	start( t )
	go( t, "to_road" )
	local first = level.danger_level
	go( t, "road_to_landing" )
	fetch_governor( t )
	go( t, "to_workings" )
	t:eq( level.danger_level, first + 3 )
end )

test( "the lathes shake themselves to bits", function ( t )
	start( t )
	go( t, "to_road", "to_shop" )
	t:kill_all()
	stand_on( "governor" )
	t:pickup()
	t:eq( level:get_enemies_left(), 3 )
	t:wait( 300 )
	t:eq( level:get_enemies_left(), 0 )
end )

test( "Orrel does not work with an enemy at her elbow", function ( t )
	start( t )
	go( t, "to_workings", "to_ropewalk" )
	talk( t, "orrel", 1 )
	t:kill_all()
	level:drop_being( "imp", find( "orrel" ).position ).speed = 0
	t:wait( 200 )
	t:eq( level.data.strands, 0 )
end )

test( "a nuke that takes Orrel ends her work, and leaves a way out", function ( t )
	start( t )
	go( t, "to_workings", "to_ropewalk" )
	talk( t, "orrel", 1 )
	level:nuke()
	t:wait( 200 )
	t:eq( { find( "orrel" ) == nil, level.data.strands }, { true, 0 } )
	t:walk_to( generator.find_coord( ways.ropewalk_to_workings ) )
end )

test( "the dog comes along, and goes home when she is hurt", function ( t )
	start( t )
	talk( t, "lampman", 1 )
	stand( generator.find_coord( ways.to_road ) )
	t:wait( 400 )
	go( t, "to_road" )
	find( "dog" ):apply_damage( 500 )
	t:eq( { find( "dog" ) == nil, story.dog_out }, { true, false } )
end )

test( "the nurse heals, until the chapel is drowned", function ( t )
	start( t )
	player.hp = 5
	talk( t, "nurse", 1 )
	t:eq( { player.hp, player:is_perk( "last_cage_strapped" ) }, { player.hpmax, true } )
	player.hp, story.drowned = 5, "chapel"
	talk( t, "nurse" )
	t:eq( player.hp, 5 )
end )
