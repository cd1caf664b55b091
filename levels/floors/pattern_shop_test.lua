local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the Founder's death takes his creatures along, and wins", function ( t )
	kit.visit( t, "hell_fortress" )
	t:eq( site.census(), 4 )
	kit.find( "jc" ):kill()
	t:eq( site.census(), 0 )
	t:ok( player:has_won() )
	kit.remembers( t, "an end to the Founder" )
end )

test( "the Clapper brings out the Penitent", function ( t )
	kit.hall( t )
	player.eq.weapon = "udragon"
	levels.hell_fortress.Create()
	t:ok( kit.find( "apostle" ).flags[BF_BOSS] )
	t:eq( kit.find( "jc" ), nil )
end )
