local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "the dead rise while a candle burns, unless nothing is left of them", function ( t )
	kit.visit( t, "ossuary" )
	kit.clear()
	level:drop_being( "imp", site.all( "m" )[1] ):kill()
	level:drop_being( "demon", site.all( "m" )[2] ):kill( true )
	t:wait( 460 )
	t:eq( site.census(), 1 )
	t:ok( kit.find( "imp" ).flags[BF_NOEXP] )
end )

test( "with the candles out they stay down, and the store opens", function ( t )
	kit.visit( t, "ossuary", DIFF_HARD )
	t:kill_all()
	for _, candle in ipairs( site.all( "&" ) ) do kit.pull( t, candle ) end
	t:wait( 460 )
	t:eq( site.census(), 0 )
	t:walk_to( kit.on_floor( "plasma" ).position )
	t:ok( player:has_medal( "mortuary2" ) )
	t:ok( player:has_badge( "reaper3" ) )
	t:eq( player:has_badge( "reaper4" ), nil )
end )

-- Each corpse has its own timer, which makes too many states; so the vaults are searched empty.
test( "the player cannot get stuck", function ( t )
	t:start{ level = "ossuary" }
	kit.clear()
	t:no_dead_ends()
end )
