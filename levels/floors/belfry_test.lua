local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the Bell calls the hollow until its ropes are cut", function ( t )
	kit.visit( t, "dis" )
	kit.clear()
	t:wait( 260 )
	t:saw( "The Bell tolls" )
	t:eq( site.census(), 1 )
	for _, rope in ipairs( site.all( "&" ) ) do kit.pull( t, rope ) end
	t:wait( 500 )
	t:eq( site.census(), 1 )
end )

test( "killing the Bellmother wins", function ( t )
	kit.visit( t, "dis" )
	kit.find( "mastermind" ):kill()
	t:ok( player:has_won() )
	t:ok( player:has_medal( "mastermind1" ) )
	t:eq( player.exp, 0 )
end )

test( "a player who lives through a blast finds the hatch", function ( t )
	kit.visit( t, "dis" )
	player.episode[player.depth + 1] = { script = "hell_fortress", style = 4 }
	player:nuke( 5 )
	t:wait( 10 )
	t:ok( player:has_won() )
	t:ok( core.is_playing() )
	t:eq( level.map[site.at( "H" )], "stairs" )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "dis" }
	t:no_dead_ends()
end )
