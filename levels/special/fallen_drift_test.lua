local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "all four can be dug out on foot before the air goes", function ( t )
	kit.visit( t, "fallen_drift", DIFF_VERYHARD )
	local chambers = table.icopy( site.all( "c" ) )
	table.sort( chambers, function ( a, b ) return math.abs( a.x - player.x ) < math.abs( b.x - player.x ) end )
	level:every( 1, kit.clear )
	for _, c in ipairs( chambers ) do
		if level:get_item( c ).id == "fallen_drift_miner" then
			t:walk_to( c )
			t:use()
		end
	end
	t:eq( level.status, 4 )
	t:ok( player:has_medal( "everysoldier" ) )
	t:ok( kit.on_floor( "backpack" ) )
end )

test( "those still trapped die when it does", function ( t )
	kit.visit( t, "fallen_drift" )
	kit.clear()
	kit.pull( t, kit.on_floor( "fallen_drift_miner" ).position )
	t:wait( 2300 )
	t:saw( "The knocking slows" )
	t:eq( kit.on_floor( "fallen_drift_miner" ), nil )
	kit.leave( t )
	kit.remembers( t, "1 of the four" )
end )

-- Each square of rubble can be dug or left, which makes too many states to try them all.
-- So this has no t:no_dead_ends(); no script touches the stairs, or the way to them.
test( "there is a way out", function ( t )
	t:start{ level = "fallen_drift" }
	t:solve()
	t:eq( t:outcome(), "left" )
end )
