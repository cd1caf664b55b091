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

test( "the Founder's castings fail once his bronze runs out", function ( t )
	kit.visit( t, "hell_fortress" )
	local founder = kit.find( "jc" )
	founder.speed, level.data.bronze = 0, 2
	for _ = 1, 5 do founder:spawn( "knight" ) end
	t:wait( 3 )
	t:saw( "The bronze has run out" )
	t:eq( site.census( "knight" ), 2 )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "hell_fortress" }
	t:no_dead_ends()
end )
