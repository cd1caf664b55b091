local site = require "drl:base/site"
local kit  = require "drl:testkit"

test( "knocking wakes two wardens, and the gate opens when both are dead", function ( t )
	kit.visit( t, "hellgate" )
	t:kill_all()
	t:eq( level.map[site.at( "G" )], "steel_grate" )
	kit.pull( t, site.at( "&" ) )
	t:eq( site.census( "bruiser" ), 2 )
	kit.find( "bruiser" ):kill()
	t:eq( level.map[site.at( "G" )], "steel_grate" )
	kit.find( "bruiser" ):kill()
	t:walk_to( site.at( ">" ) )
	t:descend()
	kit.remembers( t, "were let in" )
end )

test( "on the easiest shift only one warden wakes", function ( t )
	kit.visit( t, "hellgate", DIFF_EASY )
	kit.pull( t, site.at( "&" ) )
	t:eq( site.census( "bruiser" ), 1 )
end )

test( "a blast cannot take the knocker, without which the gate never opens", function ( t )
	kit.visit( t, "hellgate" )
	level:explosion( site.at( "&" ), 2, 0, 20, 10, RED )
	t:eq( level:get_item( site.at( "&" ) ).id, "wardens_gate_knocker" )
end )

test( "the player cannot get stuck", function ( t )
	t:start{ level = "hellgate" }
	t:no_dead_ends()
end )
