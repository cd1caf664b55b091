local function jump( t, x ) t:walk_to( coord.new( x - 1, 2 ) ) t:move( 1, 0 ) end

test( "once round the ring, by way of the lever", function ( t )
	t:start{ level = "fine_rift_ring" }
	jump( t, 6 ) jump( t, 18 )
	t:walk_to( coord.new( 10, 2 ) ) t:use()
	jump( t, 12 ) jump( t, 6 )
	t:walk_to( coord.new( 20, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
