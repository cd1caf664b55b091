local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the stairs are barred until the purse is taken", function ( t )
	kit.visit( t, "prize_ring" )
	kit.pull( t, site.at( "&" ) )
	t:eq( level.map[site.at( ">" )], "ystairs" )
	t:answer( false )
	t:kill_all()
	t:ok( kit.on_floor( "smed" ) )
	kit.leave( t )
	kit.remembers( t, "knew when to stop" )
	t:eq( statistics.bonus_levels_completed, 0 )
end )

test( "staking the purse twice wins the belt", function ( t )
	kit.visit( t, "prize_ring" )
	kit.pull( t, site.at( "&" ) )
	for _ = 1, 2 do
		t:answer( true )
		t:kill_all()
		t:eq( kit.on_floor( "lmed" ), nil )
		t:wait( 40 )
	end
	t:kill_all()
	t:ok( kit.on_floor( "ashotgun" ) )
	t:ok( player:has_medal( "prize_ring_belt" ) )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "prize_ring" }
	t:no_dead_ends()
end )
