test( "the second wave is out of reach", function ( t )
	t:start{ level = "wave_in_shut_pen", god = true }
	t:kill_all() t:wait( 1000 )
	t:ok( level:beings()().x > 13 )
	t:eq( level.map[coord.new( 13, 6 )], "steel_shutter" )
	t:eq( level.map[coord.new( 2, 2 )], "ystairs" )
end )
