local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the tithe rises with each offering, and may be declined", function ( t )
	kit.visit( t, "tithe_chapel" )
	kit.clear()
	t:answer( false )
	t:answer( false )
	kit.take( t, site.at( "$" ) )
	t:ok( level:get_item( site.at( "$" ) ) )
	for _, altar in ipairs( site.all( "$" ) ) do
		t:answer( true )
		kit.take( t, altar )
	end
	t:eq( player.hpmax, 60 - 4 - 7 - 10 )
	t:eq( site.census(), 0 )
	kit.leave( t )
	t:eq( statistics.bonus_levels_completed, 1 )
end )

test( "each theft wakes more of the congregation", function ( t )
	kit.visit( t, "tithe_chapel", DIFF_HARD )
	kit.clear()
	for i, altar in ipairs( site.all( "$" ) ) do
		t:answer( false )
		t:answer( true )
		kit.take( t, altar )
		t:eq( site.census(), 3 * i )
	end
	t:eq( player.hpmax, 60 )
	t:kill_all()
	t:ok( player:has_medal( "tithe_chapel_plate" ) )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "tithe_chapel" }
	t:no_dead_ends( 12000 )
end )
