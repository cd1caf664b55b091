local site = require "drl:base/site"
local kit  = require "drl:testkit"

-- Counting in Gray code tries every position of the four levers, one pull apart.
local GRAY_CODE = { 1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1 }

for seed = 1, 5 do
	test( "the gates of seed " .. seed .. " start shut and can be opened", function ( t )
		kit.visit( t, "signal_box", DIFF_MEDIUM, seed )
		t:ok( generator.find_coord( "steel_grate", area.new( 1, site.at( "1" ).y, MAXX, site.at( "1" ).y ) ) )
		for _, lever in ipairs( GRAY_CODE ) do
			kit.clear()
			if level.status == 0 then kit.pull( t, site.all( "&" )[lever] ) end
		end
		t:eq( player:has_medal( "signal_box_flag" ), level.data.pulls <= 8 or nil )
		t:use()
		t:saw( "The frame is locked" )
		kit.clear()
		t:walk_to( kit.on_floor( "rarmor" ).position )
	end )
end

test( "the ninth pull blows the whistle", function ( t )
	kit.visit( t, "signal_box" )
	kit.clear()
	level.data.pulls = 8
	kit.pull( t, site.at( "&" ) )
	t:saw( "The whistle shrieks" )
	t:eq( site.census(), 1 )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "signal_box" }
	t:no_dead_ends()
end )
