-- The arenas are made by format_arenas_test.go. In each, the player starts at (39,10).

local function monsters()
	local list = {}
	for being in level:beings() do
		if not being:is_player() then table.insert( list, being ) end
	end
	return list
end

test( "survival opens the way out, and the mortem has the medal", function ( t )
	t:start{ level = "plain" }
	t:eq( levels.plain.data.times.bronze, 60 )
	t:wait( 599 )
	t:eq( level:get_arena().completed, false )
	t:wait( 601 )
	t:ok( t:descend() )
	t:eq( t:outcome(), "left" )
	t:ok( t:mortem():find( "Plain: lasted 12%d[.%d]* seconds, for the silver medal" ) )
end )

test( "daggers ignore armor, and those left over fly on", function ( t )
	t:start{ level = "plain" }
	t:eq( t:descend(), false )
	local posts = {}
	for i = 1, 3 do posts[i] = level:drop_being( "post", coord.new( 40 + i, 10 ) ) end
	local ammo, before = player.eq.weapon.ammo, level:get_arena().clock
	t:fire( posts[1] )
	t:eq( { #monsters(), posts[3].hp, level.status, player.eq.weapon.ammo }, { 1, 2, 2, ammo } )
	t:eq( math.floor( 10 * ( level:get_arena().clock - before ) + 0.5 ), 10 )
end )

test( "gems come with any action but firing, and a time attack ends with its last spawn", function ( t )
	t:start{ level = "posts", god = true }
	local post = monsters()[1]
	t:ok( post:distance_to( player ) >= 6 and post.hp == 4 )
	post:displace( coord.new( 42, 10 ) )
	t:fire( post )
	t:eq( { level:get_item( coord.new( 42, 10 ) ).ammo, level:get_arena().gems }, { 12, 0 } )
	t:move( -1, 0 )
	t:eq( { level:get_arena().gems, level:get_arena().hand, level:get_arena().completed }, { 12, 2, false } )
	t:eq( { monsters()[1].id, monsters()[1].hp }, { "cyberdemon", 1500 } )
	t:kill_all()
	t:wait( 1 )
	t:ok( level:get_arena().completed )
	for item in level:items() do t:eq( item.id, "arena_gem" ) end
end )

test( "spawns keep their distance", function ( t )
	t:start{ level = "crowd" }
	local nearest = math.huge
	for _, being in ipairs( monsters() ) do nearest = math.min( nearest, being:distance_to( player ) ) end
	t:eq( nearest, 6 )
end )

test( "spawns wait while 60 live, and homing spends only what it needs", function ( t )
	t:start{ level = "crowd" }
	t:eq( #monsters(), 60 )
	t:wait( 20 )
	t:eq( #monsters(), 60 )
	t:move( -1, 0 )
	for _, being in ipairs( monsters() ) do being:destroy() end
	level:drop_being( "post", coord.new( 41, 10 ) ).hp = 25
	t:alt_fire()
	t:eq( level:get_arena().homing, 22 )
	t:eq( #monsters(), 60 )
end )

test( "the void can be jumped, but not walked, and pillars neither", function ( t )
	t:start{ level = "gaps" }
	t:eq( player.vision, 4 )
	t:eq( t:jump( 0, -2 ), false )
	t:ok( t:move( 1, 0 ) )
	t:eq( { t:move( 1, 0 ), t:jump( 2, 0 ), t:jump( 3, 1 ), t:jump( 3, 0 ) }, { false, false, false, true } )
	t:eq( player.position, coord.new( 43, 10 ) )
end )

test( "floor cracks and falls, with what is on it", function ( t )
	t:start{ level = "gaps" }
	level:drop_item( "smed", coord.new( 39, 11 ) )
	t:wait( 20 )
	t:eq( { level.map[coord.new( 39, 10 )], level.map[coord.new( 39, 11 )] }, { "arena_crack", "arena_void" } )
	t:eq( level:get_item( coord.new( 39, 11 ) ), nil )
	t:wait( 29 )
	t:eq( t:outcome(), nil )
	t:wait( 1 )
	t:ok( t:mortem():find( "fell into the void" ) )
end )

test( "one who outlives a fall is moved to floor", function ( t )
	t:start{ level = "gaps", god = true }
	t:wait( 50 )
	t:eq( level.map[player.position], "floor" )
end )

test( "a switch that is off refuses, and no time passes", function ( t )
	t:start{ level = "still" }
	local post = level:drop_being( "post", coord.new( 40, 10 ) )
	t:eq( t:move( -1, 0 ), false )
	local before = level:get_arena().clock
	t:eq( { t:jump( -2, 0 ), t:fire( post ), t:alt_fire(), level:get_arena().clock }, { false, false, false, before } )
	t:saw( "Walking is not allowed" )
	t:saw( "Homing is not allowed" )
	t:ok( t:move( 1, 0 ), "melee" )
end )

test( "a race ends on the dagger", function ( t )
	t:start{ level = "race" }
	t:jump( 0, 3 )
	t:eq( level:get_arena().completed, false )
	t:move( 0, 1 )
	t:descend()
	t:ok( t:mortem():find( "finished the race in" ) )
end )
