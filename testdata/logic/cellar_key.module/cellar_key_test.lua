local function leave( t, cell ) t:walk_to( generator.find_coord( cell ) ) t:descend() end

test( "the key opens the front door", function ( t )
	t:start{ seed = 1 }
	leave( t, "stairs" )
	t:walk_to( coord.new( 7, 2 ) ) t:pickup()
	leave( t, "ladder" )
	t:move( -1, 0 ) t:act( -1, 0 )
	t:eq( t:outcome(), "won" )
end )

test( "it is gone on the second visit", function ( t )
	t:start{ seed = 1 }
	leave( t, "stairs" ) leave( t, "ladder" ) leave( t, "stairs" )
	t:eq( { level.id, level:items()() }, { "cellar" } )
end )
