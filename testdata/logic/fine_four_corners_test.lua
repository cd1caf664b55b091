test( "the fourth plate brings the stairs", function ( t )
	t:start{ level = "fine_four_corners" }
	for c in area.new( 2, 2, 12, 8 ):corners() do t:walk_to( c ) end
	t:walk_to( coord.new( 7, 5 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
