local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "a statue stands still while watched, and closes in when the lights fail", function ( t )
	kit.visit( t, "sculpture_hall" )
	kit.clear()
	local statue = level:drop_being( "sculpture_hall_statue", site.at( "?" ) )
	statue:relocate( site.at( ">" ) + ( site.at( ">" ) - player.position ):sign() )
	local start = statue.position
	t:wait( 70 )
	t:eq( statue.position, start )
	t:wait( 25 )
	t:eq( player.vision, 1 )
	t:eq( statue:distance_to( player ), 1 )
	kit.leave( t )
	t:eq( player.vision, 8 )
end )

test( "the fuse box ends the darkness and opens the treasury", function ( t )
	kit.visit( t, "sculpture_hall" )
	kit.clear()
	t:wait( 80 )
	kit.pull( t, site.at( "&" ) )
	for _ = 1, 10 do
		t:wait( 10 )
		t:eq( player.vision, 8 )
	end
	t:walk_to( kit.on_floor( "bfg9000" ).position )
	t:ok( player:has_medal( "sculpture_hall_ticket" ) )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "sculpture_hall" }
	t:no_dead_ends( 12000 )
end )
