local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "a cannon rakes its own causeway, then must reload", function ( t )
	kit.visit( t, "rampart" )
	local lane, other = site.all( "E" )[1], site.all( "E" )[2]
	local hit = level:drop_being( "former", coord.new( 40, lane.y ) )
	local missed = level:drop_being( "former", coord.new( 40, other.y ) )
	hit.speed, missed.speed, hit.hp = 0, 0, 1
	kit.pull( t, site.at( "&" ) )
	t:eq( hit.__ptr, false )
	t:eq( missed.hp, missed.hpmax )
	t:use()
	t:saw( "It is reloading" )
end )

test( "outlasting four waves opens the armory", function ( t )
	kit.visit( t, "rampart", DIFF_HARD )
	t:wait( 105 )
	for wave = 1, 4 do
		t:eq( level.status, wave )
		t:eq( level.map[site.at( "S" )], "steel_shutter" )
		t:kill_all()
		t:wait( 300 )
	end
	t:walk_to( kit.on_floor( "rarmor" ).position )
	t:ok( player:has_badge( "wall2" ) )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "rampart" }
	t:no_dead_ends()
end )
