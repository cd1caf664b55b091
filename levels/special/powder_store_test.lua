local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "shots flash back until the fan runs", function ( t )
	t:start{ level = "powder_store", seed = 1 }
	kit.clear()
	t:answer( false )
	t:fire( kit.near( 1 ) )
	t:eq( player.eq.weapon.ammo, 6 )
	t:answer( true )
	t:fire( kit.near( 1 ) )
	local hp = player.hp
	t:ok( hp < player.hpmax )
	kit.pull( t, site.at( "&" ) )
	t:fire( kit.near( 1 ) )
	t:eq( player.eq.weapon.ammo, 4 )
	t:eq( player.hp, hp )
end )

test( "clearing it without a shot earns the medal", function ( t )
	kit.visit( t, "powder_store" )
	t:kill_all()
	t:ok( player:has_medal( "powder_store_match" ) )
	t:walk_to( site.at( "$" ) )
	t:pickup()
	t:eq( player.eq.weapon.id, "chainsaw" )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "powder_store" }
	t:no_dead_ends()
end )
