test( "each of the eight settings leaves a gate shut", function ( t )
	t:start{ level = "parity_never_met" }
	for _, x in ipairs{ 3, 5, 3, 7, 3, 5, 3, 7 } do
		t:walk_to( coord.new( x, 2 ) )
		t:ok( t:use() )
		t:ok( generator.find_coord( "steel_grate" ) )
	end
end )
