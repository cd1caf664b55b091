local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the yard can be crossed on foot, and holds more miners on harder shifts", function ( t )
	kit.visit( t, "intro", DIFF_HARD )
	t:eq( site.census(), 8 )
	t:ok( kit.on_floor( "shotgun" ) )
	t:kill_all()
	t:saw( "The yard is quiet" )
	t:walk_to( site.at( ">" ) )
	t:eq( level.map[player.position], "stairs" )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "intro" }
	t:no_dead_ends()
end )
