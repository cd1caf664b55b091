-- The order of registration gives DIFFICULTY its values, 1 to 5.

register_difficulty "ITYTD" {
	name = "Day Shift", code = "D", description = "Few monsters, double ammunition and strong medicine.",
	tohitbonus = -1, expfactor = 1.4, scorefactor = 0.5, ammofactor = 2, powerfactor = 2, challenge = false,
}

register_difficulty "HNTR" {
	name = "Late Shift", code = "L", description = "A fair fight, for someone who has been down before.",
	expfactor = 1.2,
}

register_difficulty "HMP" {
	name = "Night Shift", code = "N", description = "More monsters, and the deep ones come up sooner.",
	scorefactor = 1.5, ammofactor = 1.25,
}

register_difficulty "UV" {
	name = "Double Shift", code = "X", description = "Crowds of monsters, and they shoot straighter.",
	tohitbonus = 2, scorefactor = 2, ammofactor = 1.5, req_skill = 2,
}

register_difficulty "N!" {
	name = "Graveyard Shift", code = "G", description = "They attack without pause, and the dead get up again.",
	tohitbonus = 2, expfactor = 1.2, scorefactor = 4, ammofactor = 2, powerfactor = 2, powerbonus = 1.25,
	speed = 1.5, respawn = true, req_skill = 4,
}
