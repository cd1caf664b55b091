test( "the gate opens once the guards are dead", function ( t )
	t:start{ level = "example", seed = 1 }
	t:eq( level.map[coord.new( 45, 10 )], "gwall" )
	t:kill_all()
	t:saw( "gate grinds" )
	t:walk_to( generator.find_coord( "stairs" ) )
	t:descend()
	t:eq( t:outcome(), "left" )
end )
