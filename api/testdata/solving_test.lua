-- A lever, which can be pulled twice: once to make stairs, and again to take them away.
local function start( t )
	local stairs = probe.at( 20 )
	probe.lever( "switch", { OnUse = function ()
		level.status = level.status + 1
		level.map[stairs] = level.status == 1 and "stairs" or "floor"
		return level.status == 2
	end } )
	probe.start( t )
	level:drop_item( "switch", probe.at( 14 ) )
end

test( "t:solve plays a route to its goal, by default out of the level", function ( t )
	start( t )
	t:solve( function () return level.status == 1 end )
	t:eq( player.position, probe.at( 14 ) )
	t:solve()
	t:eq( t:outcome(), "left" )
end )

test( "t:solve fails if there is no route", function ( t )
	start( t )
	t:fails( function () t:solve( function () return level.status == 3 end ) end, "there is no route" )
end )

test( "t:never leaves the game as it was, and fails with the route", function ( t )
	start( t )
	local time = core.game_time()
	t:never( function () return t:outcome() == "left" and level.status ~= 1 end )
	t:fails( function () t:never( function () return level.status == 2 end ) end, "use switch at (14,10); use switch at (14,10)" )
	t:eq( { level.status, core.game_time() }, { 0, time } )
end )

test( "t:no_dead_ends names the line that does the harm", function ( t )
	start( t )
	t:fails( function () t:no_dead_ends() end, "solving_test.lua:6 did it" )
end )

test( "a search that runs out of states fails the test", function ( t )
	start( t )
	t:fails( function () t:no_dead_ends( 1 ) end, "not exhaustive" )
	t:fails( function () t:never( function () end, 1 ) end, "not exhaustive" )
end )

test( "t:strike hits a square, where a move would be a step", function ( t )
	probe.start( t )
	local here = player.position
	t:ok( t:strike( 1, 0 ) )
	t:eq( player.position, here )
end )

test( "what is shown in a box on a route counts as a message", function ( t )
	probe.start( t, { OnExit = function () ui.continue( "The lamp is lit." ) end } )
	level.map[probe.at( 12 )] = "stairs"
	t:solve()
	t:saw( "The lamp is lit." )
end )
