local function leave( t, cell ) t:walk_to( generator.find_coord( cell ) ) t:descend() end

test( "a wasted visit, and then both seals", function ( t )
	t:start{ seed = 1 }
	leave( t, "to_west" ) leave( t, "to_hub" )
	for _, wing in ipairs{ "to_east", "to_west" } do
		leave( t, wing )
		t:walk_to( coord.new( 9, 2 ) ) t:use()
		leave( t, "to_hub" )
	end
	leave( t, "daylight" )
	t:eq( t:outcome(), "won" )
end )
