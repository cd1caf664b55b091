test( "the gaoler's death opens the gate", function ( t )
	t:start{ level = "boss_banished", god = true }
	t:kill_all()
	t:walk_to( coord.new( 18, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "banishing it does not", function ( t )
	t:start{ level = "boss_banished", god = true }
	t:walk_to( coord.new( 3, 2 ) ) t:pickup()
	t:walk_to( coord.new( 9, 3 ) ) t:use( "banishing_scroll" )
	t:eq( level:beings()(), nil )
	t:eq( level.map[coord.new( 17, 3 )], "steel_grate" )
end )
