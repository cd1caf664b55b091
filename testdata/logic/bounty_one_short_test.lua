test( "all the kills are too few", function ( t )
	t:start{ level = "bounty_one_short", god = true }
	t:kill_all() t:wait( 1000 )
	t:eq( { level.data.heads, level:beings()() }, { 30 } )
	t:eq( generator.find_coord( "stairs" ), nil )
end )
