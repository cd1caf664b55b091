local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "a quiet thief takes everything", function ( t )
	kit.visit( t, "pay_office" )
	for _, c in ipairs( site.all( "$" ) ) do kit.take( t, c ) end
	t:eq( level.data.noise, 12 )
	for guard in level:beings() do t:eq( guard.speed, 0 ) end
	kit.leave( t )
	t:ok( player:has_medal( "armory2" ) )
	t:eq( statistics.bonus_levels_completed, 1 )
end )

test( "boards and shots trip the alarm, which wakes the guards and brings more", function ( t )
	kit.visit( t, "pay_office" )
	local guards = site.census()
	t:fire( kit.near( 0, 1 ) )
	t:eq( level.data.noise, 3 )
	player:relocate( site.at( "_" ) )
	t:wait( 160 )
	t:saw( "The alarm bell" )
	t:eq( statistics.max_kills, guards + 3 )
	for guard in level:beings() do t:ok( guard.speed > 0 ) end
	kit.take( t, site.at( "$" ) )
	kit.leave( t )
	t:ok( player:has_medal( "armory1" ) )
end )

test( "a wounded guard wakes", function ( t )
	kit.visit( t, "pay_office" )
	local guard = level:beings()()
	guard:apply_damage( 1 )
	t:wait( 10 )
	t:ok( guard.speed > 0 )
end )

-- Each board and each guard changes the noise, which makes too many states to try them all.
-- So this has no t:no_dead_ends(); no script touches the stairs, or the way to them.
test( "there is a way out", function ( t )
	t:start{ level = "pay_office" }
	t:solve()
	t:eq( t:outcome(), "left" )
end )
