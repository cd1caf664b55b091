local function guess( t, keys )
	t:start{ level = "three_guesses" }
	t:walk_to( coord.new( 5, 2 ) )
	for key in keys:gmatch( "." ) do t:answer( key ) t:use() end
	t:walk_to( coord.new( 8, 3 ) ) t:descend()
	return t:outcome()
end

test( "the third guess counts", function ( t ) t:eq( guess( t, "124" ), "left" ) end )

test( "the fourth does not", function ( t )
	t:eq( guess( t, "1234" ), nil )
	t:saw( "is dark" )
end )
