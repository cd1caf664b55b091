-- Boots guard against what you stand in: common, then exotic, then unique.

register_item "sboots" {
	name = "work boots", type = ITEMTYPE_BOOTS, color = WHITE, level = 4, weight = 240,
	desc = "Steel toes and a good grip.",
	armor = 1, knockmod = -10,
	flags = { IF_PLURALNAME },
}

register_item "pboots" {
	name = "rubber waders", type = ITEMTYPE_BOOTS, color = GREEN, level = 7, weight = 150,
	desc = "They take some of the bite out of acid.",
	armor = 2, knockmod = -25, resist = { acid = 25 },
	flags = { IF_PLURALNAME },
}

register_item "psboots" {
	name = "foundry boots", type = ITEMTYPE_BOOTS, color = BLUE, level = 11, weight = 80,
	desc = "Good against acid, and of some use in lava.",
	armor = 2, knockmod = -50, resist = { acid = 50, fire = 25 },
	flags = { IF_PLURALNAME },
}

register_item "upboots" {
	name = "courier's boots", type = ITEMTYPE_BOOTS, color = LIGHTMAGENTA, level = 8, weight = 6,
	desc = "You run faster in them. With the jacket, no pool can hurt you.",
	armor = 4, movemod = 15, knockmod = 20,
	set = "phaseshift", flags = { IF_EXOTIC, IF_PLURALNAME },
}

register_item "ugboots" {
	name = "caisson boots", type = ITEMTYPE_BOOTS, color = LIGHTMAGENTA, level = 10, weight = 6,
	desc = "Lead soles a hand thick. With the suit they root you to the spot.",
	armor = 10, durability = 200, movemod = -15, knockmod = -70,
	set = "gothic", flags = { IF_EXOTIC, IF_PLURALNAME },
}

register_item "uacidboots" {
	name = "glass-lined boots", type = ITEMTYPE_BOOTS, color = LIGHTMAGENTA, level = 8, weight = 5,
	desc = "Acid cannot hurt you while they last.",
	armor = 0, resist = { acid = 100 },
	flags = { IF_EXOTIC, IF_PLURALNAME },
}

register_item "uenviroboots" {
	name = "Firewalkers", type = ITEMTYPE_BOOTS, color = LIGHTGREEN, level = 10, weight = 2,
	desc = "Slow, everlasting, and proof against both acid and lava.",
	armor = 0, movemod = -25, knockmod = -50, resist = { acid = 100, fire = 100 },
	flags = { IF_UNIQUE, IF_NODURABILITY, IF_PLURALNAME },
}

register_item "unboots" {
	name = "Inspector's Boots", type = ITEMTYPE_BOOTS, color = LIGHTGREEN, level = 15, weight = 3,
	desc = "Quick, and they mend themselves. With the coat, fire cannot touch you.",
	armor = 6, movemod = 25, resist = { acid = 30, fire = 30 },
	set = "inquisitor", rechargeamount = 5, rechargedelay = 10,
	flags = { IF_UNIQUE, IF_RECHARGE, IF_NODESTROY, IF_PLURALNAME },
}
