-- What levels are built of. level.style is an index into generator.styles.

generator.styles = {
	{ floor = "floor",  wall = "wall",   door = "door",  odoor = "odoor",  style = 0 },
	{ floor = "floor",  wall = "dwall",  door = "door",  odoor = "odoor",  style = 1 },
	{ floor = "floorb", wall = "rwall",  door = "doorb", odoor = "odoorb", style = 2 },
	{ floor = "floor",  wall = "rwall",  door = "door",  odoor = "odoor",  style = 0 },
	{ floor = "floor",  wall = "cwall1", door = "door",  odoor = "odoor",  style = 3 },
	{ floor = "floorc", wall = "cwall2", door = "door",  odoor = "odoor",  style = 4 },
	{ floor = "floorb", wall = "cwall3", door = "door",  odoor = "odoor",  style = 5 },
}

-- Styles 8 to 12 come with the content of DRL 0.10, which loads when one of its globals is read.
setmetatable( generator.styles, { __index = function ( styles, index )
	if type( index ) == "number" and index >= 8 and index <= 12 and core_module then return rawget( styles, index ) end
end } )

generator.fluid_to_perm = {
	water  = "pwater", acid  = "pacid", lava  = "plava",
	pwater = "pwater", pacid = "pacid", plava = "plava",
}

generator.wall_to_ice = { acid = "water", lava = "water", pacid = "pwater", plava = "pwater" }
