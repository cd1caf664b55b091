-- What levels are built of. level.style is an index into generator.styles.

generator.styles = {
	{ floor = "floor",  wall = "wall",   door = "door",  odoor = "odoor" },
	{ floor = "floor",  wall = "dwall",  door = "door",  odoor = "odoor" },
	{ floor = "floorb", wall = "rwall",  door = "doorb", odoor = "odoorb" },
	{ floor = "floor",  wall = "rwall",  door = "door",  odoor = "odoor" },
	{ floor = "floor",  wall = "cwall1", door = "door",  odoor = "odoor" },
	{ floor = "floorc", wall = "cwall2", door = "door",  odoor = "odoor" },
	{ floor = "floorb", wall = "cwall3", door = "door",  odoor = "odoor" },
}

generator.fluid_to_perm = {
	water  = "pwater", acid  = "pacid", lava  = "plava",
	pwater = "pwater", pacid = "pacid", plava = "plava",
}

generator.wall_to_ice = { acid = "water", lava = "water", pacid = "pwater", plava = "pwater" }
