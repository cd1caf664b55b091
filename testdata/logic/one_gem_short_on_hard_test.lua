local function bring_all( t, difficulty )
	t:start{ level = "one_gem_short_on_hard", difficulty = difficulty }
	for x = 3, 7, 2 do t:walk_to( coord.new( x, 2 ) ) t:pickup() end
	t:eq( level:items()(), nil )
	t:move( 1, 0 ) t:act( 1, 0 )
	return level.map[coord.new( 9, 2 )]
end

test( "three gems do on difficulty 2", function ( t ) t:eq( bring_all( t, 2 ), "odoor" ) end )
test( "they do not on difficulty 3", function ( t ) t:eq( bring_all( t, 3 ), "gem_door" ) end )
