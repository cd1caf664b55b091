local function pump( t, strokes )
	t:start{ level = "pressure_overshoots" }
	t:move( 1, 0 )
	for _ = 1, strokes do t:use() end
	t:act( 1, 0 )
end

test( "seven strokes open the lock", function ( t )
	pump( t, 7 )
	t:walk_to( coord.new( 6, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "eight do not", function ( t )
	pump( t, 8 )
	t:saw( "not at seven" )
end )
