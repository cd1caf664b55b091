local function slide_and_leave( t )
	t:walk_to( coord.new( 6, 2 ) ) t:move( 1, 0 )
	t:walk_to( coord.new( 12, 3 ) ) t:descend()
end

test( "the lift takes one who has the pass", function ( t )
	t:start{ level = "chute_before_pass" }
	t:walk_to( coord.new( 2, 2 ) ) t:pickup()
	slide_and_leave( t )
	t:eq( t:outcome(), "left" )
end )

test( "there is no way back for it", function ( t )
	t:start{ level = "chute_before_pass" }
	slide_and_leave( t )
	t:saw( "wants a pass" )
	t:fails( function () t:walk_to( coord.new( 2, 2 ) ) end, "no way" )
end )
