test( "the stairs follow the third wave", function ( t )
	t:start{ level = "fine_three_waves", god = true }
	for _ = 1, 3 do t:wait( 51 ) t:kill_all() end
	t:eq( kills.count, 9 )
	t:wait( 51 )
	t:walk_to( coord.new( 12, 5 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
