core.declare( "maps", {} )

function maps.run()
	generator.read_map( "maps:room.txt" ) -- not: bad-map-file
	generator.read_map( "maps:cut.xp" ) -- error: bad-map-file
end
