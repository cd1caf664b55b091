test( "the way out opens once the cellar is clear", function ( t )
	t:start{ level = "cellar", seed = 7 }
	t:kill_all()
	t:saw( "trapdoor" )
	t:walk_to( coord.new( 11, 3 ) )
	t:descend()
	t:eq( t:outcome(), "left" )
end )
