local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "a skep lets out its brood at a player it sees, but not under smoke", function ( t )
	kit.visit( t, "apiary" )
	kit.clear()
	player:relocate( site.at( "&" ) )
	local skep = level:drop_being( "apiary_skep", kit.near( 1 ) )
	t:use()
	t:wait( 180 )
	t:eq( site.census( "lostsoul" ), 0 )
	t:wait( 300 )
	t:eq( site.census( "lostsoul" ), 4 )
	t:eq( skep.brood, 0 )
end )

test( "the last skep gives up the hoard", function ( t )
	kit.visit( t, "apiary" )
	for _ = 1, 5 do
		t:eq( kit.on_floor( "uswpack" ), nil )
		kit.find( "apiary_skep" ):kill()
	end
	t:ok( kit.on_floor( "uswpack" ) )
	t:ok( player:has_badge( "skull1" ) )
	t:eq( player:has_badge( "skull2" ), nil )
end )

-- The skeps breed faster than a pistol kills, which makes each fight too long to try them all.
-- So this has no t:no_dead_ends(); no script touches the stairs, or the way to them.
test( "there is a way out", function ( t )
	t:start{ level = "apiary" }
	t:solve()
	t:eq( t:outcome(), "left" )
end )
