local function turn( t, x, y ) t:walk_to( coord.new( x, y ) ) return t:use() end

test( "the right order opens the hatch", function ( t )
	t:start{ level = "order_jams" }
	turn( t, 8, 2 ) turn( t, 3, 2 ) turn( t, 5, 6 )
	t:walk_to( coord.new( 12, 4 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "after a wrong valve none turns", function ( t )
	t:start{ level = "order_jams" }
	turn( t, 3, 2 )
	t:eq( { turn( t, 8, 2 ), turn( t, 3, 2 ), turn( t, 5, 6 ) }, { false, false, false } )
	t:eq( level.map[coord.new( 11, 4 )], "steel_shutter" )
end )
