-- Loose ammunition, and the boxes that feed a weapon from the prepared slot.

register_item "ammo" {
	name = "bullets", type = ITEMTYPE_AMMO, color = LIGHTGRAY, level = 1, weight = 500,
	desc = "Brass-cased rounds for pistols and machine guns.",
	ammo = 24, ammomax = 100,
}

register_item "shell" {
	name = "shotgun shells", type = ITEMTYPE_AMMO, color = DARKGRAY, level = 2, weight = 700,
	desc = "Buckshot in waxed paper, proof against the damp.",
	ammo = 8, ammomax = 50,
}

register_item "rocket" {
	name = "rockets", type = ITEMTYPE_AMMO, color = BROWN, level = 5, weight = 400,
	desc = "Blasting charges with fins. They were meant for the rock face.",
	ammo = 3, ammomax = 10,
}

register_item "cell" {
	name = "arc cells", type = ITEMTYPE_AMMO, color = CYAN, level = 8, weight = 200,
	desc = "Stored lightning for arc weapons. They hum in the pocket.",
	ammo = 20, ammomax = 50,
}

register_item "pammo" {
	name = "bullet belt", type = ITEMTYPE_AMMOPACK, color = LIGHTGRAY, level = 3, weight = 60,
	desc = "Keep it in the prepared slot and bullets reload five times as fast.",
	ammo_id = "ammo", ammo = 250, ammomax = 250,
}

register_item "pshell" {
	name = "shell bandolier", type = ITEMTYPE_AMMOPACK, color = DARKGRAY, level = 4, weight = 60,
	desc = "Keep it in the prepared slot and shells reload five times as fast.",
	ammo_id = "shell", ammo = 100, ammomax = 100,
}

register_item "procket" {
	name = "rocket rack", type = ITEMTYPE_AMMOPACK, color = BROWN, level = 7, weight = 36,
	desc = "Keep it in the prepared slot and rockets reload five times as fast.",
	ammo_id = "rocket", ammo = 20, ammomax = 20,
}

register_item "pcell" {
	name = "cell bank", type = ITEMTYPE_AMMOPACK, color = CYAN, level = 10, weight = 18,
	desc = "Keep it in the prepared slot and arc cells reload five times as fast.",
	ammo_id = "cell", ammo = 120, ammomax = 120,
}
