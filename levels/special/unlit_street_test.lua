local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "each lamp lets everyone see further, and five open the shop", function ( t )
	kit.visit( t, "unlit_street" )
	local monster = level:beings()()
	t:eq( player.vision, 3 )
	t:eq( monster.vision, 3 )
	kit.pull( t, site.at( "&" ) )
	t:eq( player.vision, 4 )
	t:eq( monster.vision, 4 )
	kit.clear()
	for i = 2, 5 do kit.pull( t, site.all( "&" )[i] ) end
	t:walk_to( kit.on_floor( "umod_sniper" ).position )
	t:ok( player:has_medal( "unlit_street_taper" ) )
	kit.leave( t )
	t:eq( player.vision, 8 )
end )

test( "sight comes back on leaving in the dark", function ( t )
	kit.visit( t, "unlit_street" )
	kit.leave( t )
	t:eq( player.vision, 8 )
	kit.remembers( t, "felt their way out" )
end )

-- The monsters, of which the lamps only change the sight, would multiply the states.
test( "the player cannot get stuck", function ( t )
	t:start{ level = "unlit_street" }
	kit.clear()
	t:no_dead_ends()
end )
