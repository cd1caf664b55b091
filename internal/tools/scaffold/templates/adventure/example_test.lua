test( "the village stays as it is left", function ( t )
	t:start{ seed = 1, god = true }
	local kit = level:drop_item( "lmed", coord.new( 31, 8 ) )
	t:walk_to( coord.new( 44, 10 ) )
	t:descend()
	t:ok( kit:is_away() )
	t:descend()
	t:saw( "still dark" )
	t:ok( level:get_item( coord.new( 31, 8 ) ) == kit )
end )

test( "it can always be won, but not without the lamp", function ( t )
	t:start{ seed = 1 }
	t:no_dead_ends()
	t:never( function () return t:outcome() == "won" and not example.has_lamp end )
	t:solve()
	t:eq( t:outcome(), "won" )
end )
