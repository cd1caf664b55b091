local site = require "drl:base/site"
local kit  = require "drl:testkit"

local function wake( t )
	kit.visit( t, "anvil_shrine" )
	kit.pull( t, site.at( "&" ) )
	return kit.find( "angel" )
end

local function armor_on( t, saint, char )
	saint.speed = 0
	saint:relocate( site.at( char ) )
	t:wait( 2 )
	return saint.armor
end

test( "coals soften the cold Saint, and water the hot one", function ( t )
	local saint = wake( t )
	t:eq( armor_on( t, saint, "~" ), 10 )
	t:eq( armor_on( t, saint, ":" ), 0 )
	saint:kill()
	t:eq( saint.hp, saint.hpmax )
	t:eq( armor_on( t, saint, ":" ), 8 )
	t:wait( 60 )
	t:eq( site.census( "lostsoul" ), 1 )
	t:eq( armor_on( t, saint, "~" ), 0 )
end )

test( "the third death is the last, and opens the reliquary", function ( t )
	local saint = wake( t )
	for phase = 1, 3 do
		t:eq( level.status, phase )
		saint:kill()
	end
	t:eq( site.census(), 0 )
	t:walk_to( kit.on_floor( "aarmor" ).position )
	t:ok( player:has_medal( "anvil_shrine_hammer" ) )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "anvil_shrine" }
	t:no_dead_ends()
end )
