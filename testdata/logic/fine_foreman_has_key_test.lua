test( "the key outlasts overkill and a blast, and opens the store", function ( t )
	t:start{ level = "fine_foreman_has_key", god = true }
	local key = level:get_being( coord.new( 19, 3 ) ).inv.store_key
	key.parent:kill( true )
	t:kill_all()
	level:explosion( key.position, 3, 0, 10, 10 )
	t:walk_to( key.position ) t:pickup()
	t:walk_to( coord.new( 24, 5 ) ) t:use( key )
	t:walk_to( coord.new( 26, 5 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )
