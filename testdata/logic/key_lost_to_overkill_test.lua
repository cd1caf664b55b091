test( "a plain death leaves the card", function ( t )
	t:start{ level = "key_lost_to_overkill", god = true }
	t:kill_all()
	t:walk_to( coord.new( 23, 4 ) ) t:pickup()
	t:walk_to( coord.new( 2, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "a rocket leaves nothing", function ( t )
	t:start{ level = "key_lost_to_overkill", god = true }
	t:walk_to( coord.new( 3, 4 ) ) t:pickup() t:wear( "bazooka" )
	t:walk_to( coord.new( 17, 4 ) ) t:fire()
	t:eq( kills.count, 1 )
	t:eq( level:items()(), nil )
end )
