local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "water warns, then acid takes a terrace and what lies on it", function ( t )
	kit.visit( t, "sump" )
	kit.clear()
	t:wait( 430 )
	t:eq( level.map[site.at( "$" )], "water" )
	t:wait( 80 )
	t:eq( level.map[site.at( "$" )], "acid" )
	t:eq( level:get_item( site.at( "$" ) ), nil )
	t:eq( level.map[site.at( "2" )], "sump_lower" )
	t:wait( 1000 )
	t:eq( level.status, 3 )
	t:walk_to( site.at( ">" ) )
	t:eq( level.data.burnt, false )
end )

test( "a runner reaches the bottom and the stairs with dry feet", function ( t )
	kit.visit( t, "sump" )
	kit.clear()
	t:walk_to( site.at( "$" ) )
	t:pickup()
	t:walk_to( site.at( ">" ) )
	t:descend()
	t:ok( player:has_medal( "sump_dry_socks" ) )
end )

test( "the pump buys half a minute", function ( t )
	kit.visit( t, "sump" )
	kit.pull( t, site.at( "&" ) )
	t:wait( 700 )
	t:eq( level.status, 0 )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "sump" }
	t:no_dead_ends( 12000 )
end )
