test( "the winch, and then the bridge", function ( t )
	t:start{ level = "bridge_falls_in_crowd", god = true }
	t:kill_all()
	t:walk_to( coord.new( 12, 2 ) ) t:use()
	t:walk_to( coord.new( 54, 6 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "the other way round, the winch is cut off", function ( t )
	t:start{ level = "bridge_falls_in_crowd", god = true }
	t:kill_all()
	t:walk_to( coord.new( 54, 6 ) )
	t:eq( t:descend(), false )
	t:fails( function () t:walk_to( coord.new( 12, 2 ) ) end, "no way" )
end )
