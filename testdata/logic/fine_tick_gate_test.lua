test( "one who misses the gate gets another chance", function ( t )
	t:start{ level = "fine_tick_gate" }
	t:walk_to( coord.new( 8, 3 ) )
	t:wait( 371 - gate_clock )
	t:walk_to( coord.new( 16, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
