local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the tub rolls only in company, draws three ambushes and opens the magazine", function ( t )
	kit.visit( t, "tramway" )
	kit.clear()
	local placed = statistics.max_kills
	player:relocate( site.at( ">" ) )
	t:wait( 50 )
	t:eq( level.data.steps, 0 )
	for _ = 1, 70 do
		player:relocate( level.data.tub + coord.new( 0, level.map[level.data.tub + coord.new( 0, 2 )] == "floor" and 2 or -2 ) )
		t:wait( 10 )
		kit.clear()
	end
	t:eq( statistics.max_kills, placed + 9 )
	t:eq( level.status, 1 )
	t:walk_to( kit.on_floor( "bazooka" ).position )
	t:ok( player:has_medal( "tramway_tally" ) )
end )

test( "a wrecked tub leaves the magazine shut", function ( t )
	kit.visit( t, "tramway" )
	level:explosion( level.data.tub, 1, 0, 90, 1, RED )
	t:saw( "The tub goes up" )
	t:wait( 100 )
	t:eq( level.map[site.at( "W" )], "steel_shutter" )
	t:eq( level.data.steps, 0 )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "tramway" }
	t:no_dead_ends()
end )
