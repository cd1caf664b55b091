test( "both idols at home bring the stairs", function ( t )
	t:start{ level = "fine_idols_home" }
	t:walk_to( coord.new( 12, 6 ) ) t:pickup()
	t:walk_to( coord.new( 4, 2 ) ) t:pickup() t:drop( "sun_idol" )
	t:walk_to( coord.new( 8, 2 ) ) t:drop( "moon_idol" )
	t:walk_to( coord.new( 6, 4 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
