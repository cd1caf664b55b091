-- Floors, walls and fluids. `ascii` is a glyph of code page 437, `asciilow` its plain stand-in.
local burn = require "drl:base/ground".burn

register_cell "bloodpool" {
	name = "pool of blood", ascii = "\250", asciilow = ".", color = RED,
	set = CELLSET_FLOORS, flags = { CF_OVERLAY, CF_VBLOODY },
}

register_cell "corpse" {
	name = "bloody remains", ascii = "%", color = RED,
	set = CELLSET_FLOORS, destroyto = "bloodpool", flags = { CF_OVERLAY, CF_NOCHANGE, CF_VBLOODY },
}

register_cell "floor" {
	name = "floor", blname = "bloody floor", ascii = "\250", asciilow = ".", color = LIGHTGRAY, blcolor = RED,
	set = CELLSET_FLOORS, bloodto = "bloodpool",
}

register_cell "floorc" {
	name = "cave floor", blname = "bloody cave floor", ascii = "\250", asciilow = ".", color = LIGHTGRAY,
	blcolor = RED,
	set = CELLSET_FLOORS, bloodto = "bloodpool",
}

register_cell "floorb" {
	name = "scorched floor", blname = "bloody floor", ascii = "\250", asciilow = ".", color = LIGHTGRAY,
	blcolor = RED,
	set = CELLSET_FLOORS, bloodto = "bloodpool",
}

register_cell "rock" {
	name = "red rock", ascii = "\250", asciilow = ".", color = RED,
	set = CELLSET_FLOORS,
}

register_cell "bridge" {
	name = "plank bridge", blname = "bloody bridge", ascii = "=", color = BROWN, blcolor = RED,
	set = CELLSET_FLOORS,
}

register_cell "wall" {
	name = "concrete wall", blname = "bloody wall", ascii = "#", color = LIGHTGRAY, blcolor = RED,
	armor = 10, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "dwall" {
	name = "old masonry", blname = "bloody masonry", ascii = "#", color = DARKGRAY, blcolor = RED,
	armor = 10, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "rwall" {
	name = "firebrick wall", blname = "bloody firebrick", ascii = "#", color = RED, blcolor = LIGHTRED,
	armor = 10, hp = 15, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "iwall" {
	name = "ice wall", blname = "bloody ice", ascii = "#", color = LIGHTBLUE, blcolor = RED,
	armor = 3, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL, CF_FRAGILE },
}

register_cell "cwall1" {
	name = "slate face", blname = "bloody slate", ascii = "#", color = DARKGRAY, blcolor = RED,
	armor = 15, hp = 30, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "cwall2" {
	name = "sandstone face", blname = "bloody sandstone", ascii = "#", color = BROWN, blcolor = RED,
	armor = 15, hp = 30, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "cwall3" {
	name = "ironstone face", blname = "bloody ironstone", ascii = "#", color = RED, blcolor = LIGHTRED,
	armor = 15, hp = 30, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "gwall" {
	name = "copper wall", blname = "bloody copper", ascii = "#", color = GREEN, blcolor = RED,
	armor = 15, hp = 10, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "tree" {
	name = "dead tree", ascii = "T", color = BROWN,
	armor = 5, set = CELLSET_WALLS, destroyto = "rock", flags = { CF_BLOCKMOVE, CF_OVERLAY },
}

register_cell "water" {
	name = "water", ascii = "\247", asciilow = "=", color = COLOR_WATER,
	flags = { CF_LIQUID, CF_NOCHANGE },
}

register_cell "acid" {
	name = "acid", ascii = "\247", asciilow = "=", color = COLOR_ACID,
	flags = { CF_LIQUID, CF_NOCHANGE, CF_NORUN, CF_HAZARD, CF_HIGHLIGHT },
	OnEnter = burn( 6, DAMAGE_ACID, "acid", "The acid eats at your feet!" ),
}

register_cell "lava" {
	name = "lava", ascii = "\247", asciilow = "=", color = COLOR_LAVA,
	flags = { CF_LIQUID, CF_NOCHANGE, CF_NORUN, CF_HAZARD, CF_HIGHLIGHT },
	OnEnter = burn( 12, DAMAGE_FIRE, "fire", "The lava burns you!" ),
}

register_cell "pwater" {
	name = "falling water", ascii = "\247", asciilow = "=", color = COLOR_WATER,
	set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE },
}

register_cell "pacid" {
	name = "falling acid", ascii = "\247", asciilow = "=", color = COLOR_ACID,
	set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_HIGHLIGHT },
}

register_cell "plava" {
	name = "falling lava", ascii = "\247", asciilow = "=", color = COLOR_LAVA,
	set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_HIGHLIGHT },
}
