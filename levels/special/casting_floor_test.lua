local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "no mould fills without glowing first, and one set is always cold or glowing", function ( t )
	kit.visit( t, "casting_floor" )
	kit.clear()
	local poured = 0
	for _ = 1, 9 do
		local before = {}
		for _, char in ipairs{ "a", "b", "c" } do before[char] = level.map[site.at( char )] end
		t:wait( 90 )
		local full = 0
		for char, cell in pairs( before ) do
			if level.map[site.at( char )] == "lava" then
				t:eq( cell, "casting_floor_glow" )
				full = full + 1
			end
		end
		t:ok( full <= 1 )
		poured = poured + full
	end
	t:eq( poured, 8 )
end )

test( "lifting the prize doubles the pace, and earns the badge", function ( t )
	kit.visit( t, "casting_floor" )
	kit.clear()
	kit.take( t, site.at( "$" ) )
	t:wait( 80 + 4 * 45 + 10 )
	t:eq( level.data.beat, 5 )
	kit.leave( t )
	t:ok( player:has_badge( "lava1" ) )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "casting_floor" }
	t:no_dead_ends()
end )
