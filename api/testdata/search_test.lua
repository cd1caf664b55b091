test( "a search that finds nothing gives no value", function ( t )
	t:start{ level = "sandbox" }
	t:eq( select( "#", generator.find_coord( "plava" ) ), 0 )
	t:eq( select( "#", generator.random_empty_coord( { EF_NOBEINGS }, "plava" ) ), 0 )
	t:eq( select( "#", generator.find_coord( "floor" ) ), 1 )
end )
