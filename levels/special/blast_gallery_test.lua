local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the bunker keeps the player through the blast, which kills the rest", function ( t )
	t:start{ level = "blast_gallery", seed = 1 }
	for monster in level:beings() do monster.speed = 0 end
	player.hp = 33
	kit.pull( t, site.at( "&" ) )
	t:wait( 20 )
	t:eq( player.hp, 33 )
	t:eq( site.census(), 0 )
	t:ok( player.exp > 0 )
	t:ok( kit.on_floor( "nuke" ) )
	t:ok( player:has_medal( "blast_gallery_ticket" ) )
	t:walk_to( site.at( ">" ) )
	t:descend()
	kit.remembers( t, "with 11 still in the gallery" )
end )

test( "outside the bunker the blast is fatal", function ( t )
	t:start{ level = "blast_gallery", seed = 1 }
	kit.clear()
	kit.pull( t, site.at( "&" ) )
	player:relocate( site.at( "@" ) )
	t:wait( 20 )
	t:eq( player.hp, 0 )
	t:eq( level.status, 0 )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "blast_gallery" }
	t:no_dead_ends()
end )
