test( "there is time to fetch the wheel", function ( t )
	t:start{ level = "fine_rising_lava" }
	t:walk_to( coord.new( 10, 6 ) ) t:pickup()
	t:walk_to( coord.new( 20, 4 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "one who is too late for it dies, even on the hatch", function ( t )
	t:start{ level = "fine_rising_lava" }
	t:walk_to( coord.new( 20, 4 ) ) t:wait( 1000 )
	t:eq( t:outcome(), "died" )
end )
