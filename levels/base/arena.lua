-- What every arena is made of. This file loads with the first arena; a mod that requires it may change the table.

register_cell "arena_void" {
	name = "void", ascii = " ", flags = { CF_HAZARD, CF_NOCHANGE, CF_NORUN },
}

register_cell "arena_crack" {
	name = "sinking floor", ascii = "\176", asciilow = ":", color = BROWN, color_dark = BROWN,
	set = CELLSET_FLOORS, flags = { CF_NOCHANGE, CF_HIGHLIGHT },
}

register_cell "arena_pillar" {
	name = "pillar", ascii = "#", color = CYAN,
	set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_NOCHANGE },
}

register_item "arena_gem" {
	name = "gem", type = ITEMTYPE_AMMO, weight = 0, ascii = "*", color = LIGHTRED, ammo = 1, ammomax = 60000,
	desc = "Gems strengthen the hand. They come to you whenever you do anything but fire.",
	flags = { IF_NODESTROY },
}

register_item "arena_dagger" {
	name = "finishing dagger", type = ITEMTYPE_POWER, weight = 0, ascii = "!", color = YELLOW,
	desc = "Step on it to win the race.",
	flags = { IF_NODESTROY },
	OnPickup = function () end,
}

register_item "arena_hand" {
	name = "hand", type = ITEMTYPE_RANGED, weight = 0, group = "weapon-hand",
	desc = "It throws daggers, and never runs out.",
	damage = "1d1", damagetype = DAMAGE_IGNOREARMOR, ammo_id = "ammo", ammomax = 1,
	flags = { IF_NOAMMO, IF_AUTOHIT, IF_NODROP },
	missile = { color = LIGHTRED, delay = 8, miss_base = 0, miss_dist = 0 },
}

return {
	void = "arena_void", floor = "floor", cracked = "arena_crack", pillar = "arena_pillar", wall = "dwall",
	hand = "arena_hand", gem = "arena_gem", dagger = "arena_dagger",

	most_alive = 60,    -- more spawns wait their turn
	spawn_distance = 6, -- from the player, where the arena has the room
	dagger_damage = 1,
	homing_damage = 10,
	fire_time = 10,     -- tenths of a second
	jump_steps = 2,     -- a jump takes as long as this many steps
	dark_below = 30,    -- the brightness under which sight is halved

	enemies = {
		[0] = { id = "lostsoul",   hp = 10,   gems = 2 },
		[1] = { id = "imp",        hp = 20,   gems = 3 },
		[2] = { id = "demon",      hp = 75,   gems = 25 },
		[3] = { id = "cacodemon",  hp = 25,   gems = 1 },
		[4] = { id = "cyberdemon", hp = 1500, gems = 6 },
		[5] = { id = "ndemon",     hp = 250,  gems = 50 },
		[6] = { id = "pain",       hp = 90,   gems = 3 },
		[7] = { id = "knight",     hp = 120,  gems = 0 },
		[8] = { id = "arachno",    hp = 200,  gems = 1 },
		[9] = { id = "revenant",   hp = 500,  gems = 10 },
	},
}
