local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "a cage hurts the Colossus, and its death opens the stairs", function ( t )
	kit.visit( t, "tower_of_babel" )
	local colossus = kit.find( "cyberdemon" )
	colossus.speed = 0
	colossus:relocate( site.at( "O" ) )
	kit.pull( t, site.at( "&" ) )
	t:eq( colossus.hpmax - colossus.hp, 66 )
	t:eq( level.map[site.at( "S" )], "ystairs" )
	colossus:kill()
	t:ok( player:has_medal( "cyberdemon1" ) )
	t:walk_to( site.at( "S" ) )
	t:descend()
	kit.remembers( t, "brought the Colossus down" )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "tower_of_babel" }
	t:no_dead_ends()
end )
