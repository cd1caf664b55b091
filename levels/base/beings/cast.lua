-- The cast: what the buried foundry poured, and the Bell woke.
local kit = require "drl:base/beings/kit"

register_being "imp" {
	name = "ifrit", ascii = "i", color = BROWN, ai_type = "melee_ranged_ai",
	desc = "A spiteful scrap of furnace on two legs. It throws fire and scratches.",
	kill_desc = "was set alight by an ifrit", kill_desc_melee = "was clawed by an ifrit",
	hp = 12, speed = 105, tohit = 3, todam = 2, attackchance = 40, resist = { fire = 25 },
	danger = 2, weight = 8, min_lev = 0, max_lev = 17, corpse = true,
	flags = { BF_OPENDOORS },
	weapon = {
		damage = "2d5", damagetype = DAMAGE_FIRE, radius = 1,
		missile = { ascii = "*", color = LIGHTRED, delay = 30, miss_base = 50, miss_dist = 5 },
	},
}

register_being "demon" {
	name = "crawler", ascii = "c", color = LIGHTMAGENTA, ai_type = "demon_ai",
	desc = "A fast, short-sighted digging machine of meat and plate. It hunts in packs.",
	kill_desc_melee = "was chewed up by a crawler",
	hp = 25, armor = 2, speed = 130, tohit = 3, todam = 5, vision = -2,
	danger = 4, weight = 6, min_lev = 4, max_lev = 20, corpse = true,
	flags = { BF_CHARGE },
}

register_being "lostsoul" {
	name = "sparkwisp", ascii = "s", color = YELLOW, ai_type = "lostsoul_ai",
	desc = "A knot of burning gas that drifts, then darts. Bullets mostly pass through.",
	kill_desc_melee = "was run through by a sparkwisp",
	hp = 10, speed = 100, tohit = 12, todam = 4, attackchance = 60, resist = { bullet = 50, fire = 75 },
	danger = 3, weight = 10, min_lev = 6, max_lev = 16,
	flags = { BF_ENVIROSAFE },
}

register_being "cacodemon" {
	name = "oculus", name_plural = "oculi", ascii = "O", color = RED, ai_type = "melee_ranged_ai",
	desc = "A floating lens as wide as a cartwheel. What it stares at, it strikes with lightning.",
	kill_desc = "was stared down by an oculus", kill_desc_melee = "was crushed by an oculus",
	hp = 40, armor = 1, speed = 100, tohit = 4, todam = 6, attackchance = 40,
	danger = 6, weight = 6, min_lev = 10, max_lev = 50, corpse = true,
	flags = { BF_ENVIROSAFE },
	weapon = {
		damage = "2d6", damagetype = DAMAGE_PLASMA, radius = 1,
		missile = {
			ascii = "*", color = LIGHTMAGENTA, delay = 30, miss_base = 50, miss_dist = 4, expl_color = MAGENTA,
		},
	},
}

register_being "knight" {
	name = "bronze brute", ascii = "B", color = BROWN, ai_type = "baron_ai",
	desc = "A statue of a strong man, poured too thick. It hurls lightning and steals medicine.",
	kill_desc = "was struck down by a bronze brute", kill_desc_melee = "was pounded by a bronze brute",
	hp = 50, armor = 1, speed = 110, tohit = 6, todam = 6, attackchance = 40, resist = { acid = 50 },
	danger = 6, weight = 6, min_lev = 9, max_lev = 15, corpse = true,
	flags = { BF_OPENDOORS },
	weapon = {
		damage = "2d6", damagetype = DAMAGE_PLASMA, radius = 1,
		missile = {
			ascii = "*", color = LIGHTMAGENTA, delay = 30, miss_base = 50, miss_dist = 5, expl_color = MAGENTA,
		},
	},
}

register_being "baron" {
	name = "bile brute", ascii = "B", color = LIGHTMAGENTA, ai_type = "baron_ai",
	desc = "A brute that went wrong in the pickling vat. It hurls acid, which eats armor.",
	kill_desc = "was dissolved by a bile brute", kill_desc_melee = "was torn in two by a bile brute",
	hp = 60, armor = 2, speed = 100, tohit = 5, todam = 8, attackchance = 40, resist = { acid = 50 },
	danger = 10, weight = 6, min_lev = 12, corpse = true,
	flags = { BF_OPENDOORS },
	weapon = {
		damage = "4d5", damagetype = DAMAGE_ACID, radius = 2,
		missile = { ascii = "*", color = LIGHTGREEN, delay = 35, miss_base = 50, miss_dist = 3, expl_color = GREEN },
	},
}

register_being "arachno" {
	name = "automaton", ascii = "A", color = YELLOW, ai_type = "ranged_ai",
	desc = "Six legs and an arc gun. Quick and deadly at range, brittle up close.",
	kill_desc = "was stitched by an automaton's arc gun", kill_desc_melee = "was trampled by an automaton",
	hp = 50, armor = 2, speed = 130, tohit = 3, todam = 2, attackchance = 60, resist = { melee = -100 },
	danger = 9, weight = 4, min_lev = 13, max_lev = 50, corpse = true,
	weapon = {
		damage = "1d5", damagetype = DAMAGE_PLASMA, shots = 5,
		missile = { ascii = "*", color = MULTIYELLOW, delay = 7, miss_base = 20, miss_dist = 4 },
	},
	OnCreate = function ( self ) self.inv:add( "cell" ) end,
}

register_being "pain" {
	name = "orb hive", ascii = "O", color = BROWN, ai_type = "spawnonly_ai",
	desc = "A drifting clay nest that breathes out sparkwisps. Breaking it lets out three more.",
	kill_desc_melee = "was smothered by an orb hive",
	hp = 40, armor = 1, speed = 100, tohit = 2, todam = 6,
	danger = 6, weight = 4, min_lev = 10, max_lev = 20,
	flags = { BF_ENVIROSAFE },
	OnDie = function ( self, overkill )
		if not overkill then kit.spawn( self, "lostsoul", 3 ) end
	end,
}

register_being "revenant" {
	name = "rattler", ascii = "R", color = WHITE, ai_type = "ranged_ai",
	desc = "A frame of wire and bone. Its rockets burst where you stood, so do not stand there.",
	kill_desc = "was blown up by a rattler", kill_desc_melee = "was flailed by a rattler",
	hp = 30, armor = 2, speed = 120, tohit = 4, todam = 6, attackchance = 50, resist = { bullet = 50, fire = 25 },
	danger = 12, weight = 5, min_lev = 13, corpse = true,
	flags = { BF_OPENDOORS },
	weapon = {
		damage = "5d5", damagetype = DAMAGE_FIRE, radius = 1,
		missile = { color = YELLOW, delay = 30, miss_base = 30, miss_dist = 6, flags = { MF_EXACT } },
	},
	OnCreate = function ( self ) self.inv:add( "rocket" ) end,
}

register_being "mancubus" {
	name = "molten hulk", ascii = "M", color = BROWN, ai_type = "sequential_ai",
	desc = "A crucible that walks. It slops fire three ways at once, again and again.",
	kill_desc = "was smelted by a molten hulk", kill_desc_melee = "was rolled on by a molten hulk",
	hp = 60, armor = 2, speed = 80, tohit = 3, todam = 8, attackchance = 50,
	danger = 12, weight = 7, min_lev = 15, corpse = true,
	flags = { BF_OPENDOORS },
	weapon = {
		damage = "4d6", damagetype = DAMAGE_FIRE, radius = 2, flags = { IF_SPREAD },
		missile = { ascii = "*", color = LIGHTRED, delay = 20, miss_base = 1, miss_dist = 3 },
	},
	OnCreate = function ( self ) self.inv:add( "rocket" ) end,
}

register_being "arch" {
	name = "verger", ascii = "V", color = YELLOW, ai_type = "archvile_ai",
	desc = "It raises the dead for service. When it lifts its hands, get out of its sight.",
	kill_desc = "was burnt as an offering by a verger", kill_desc_melee = "was struck down by a verger",
	hp = 70, armor = 2, speed = 160, tohit = 2, todam = 6, attackchance = 50,
	danger = 14, weight = 4, min_lev = 16, corpse = "corpse",
	flags = { BF_OPENDOORS, BF_SELFIMMUNE },
	weapon = {
		damage = "20d1", damagetype = DAMAGE_FIRE, radius = 1, flags = { IF_AUTOHIT },
		missile = {
			color = YELLOW, delay = 0, miss_base = 10, miss_dist = 10, flags = { MF_EXACT, MF_IMMIDATE },
			expl_delay = 50, expl_color = YELLOW, expl_flags = { EFNOKNOCK, EFSELFSAFE },
		},
	},
}

register_being "nimp" {
	name = "elder ifrit", ascii = "i", color = LIGHTBLUE, ai_type = "melee_ranged_ai",
	desc = "It has burnt so long that it burns blue, and throws lightning.",
	kill_desc = "was blasted by an elder ifrit", kill_desc_melee = "was shredded by an elder ifrit",
	hp = 35, speed = 115, tohit = 4, todam = 4, attackchance = 50, resist = { fire = 50 },
	danger = 6, weight = 8, min_lev = 30, max_lev = 60, corpse = true,
	flags = { BF_OPENDOORS },
	weapon = {
		damage = "2d6", damagetype = DAMAGE_PLASMA, radius = 1,
		missile = {
			ascii = "*", color = LIGHTMAGENTA, delay = 15, miss_base = 30, miss_dist = 4, expl_color = MAGENTA,
		},
	},
}

register_being "ncacodemon" {
	name = "elder oculus", name_plural = "elder oculi", ascii = "O", color = LIGHTBLUE, ai_type = "ranged_ai",
	desc = "A lens ground for a thousand years. It misses very little.",
	kill_desc = "was stared down by an elder oculus", kill_desc_melee = "was crushed by an elder oculus",
	hp = 80, armor = 2, speed = 120, tohit = 6, todam = 8, attackchance = 50,
	danger = 10, weight = 6, min_lev = 51, corpse = true,
	flags = { BF_ENVIROSAFE },
	weapon = {
		damage = "2d7", damagetype = DAMAGE_PLASMA, radius = 1,
		missile = {
			ascii = "*", color = LIGHTMAGENTA, delay = 30, miss_base = 30, miss_dist = 4, expl_color = MAGENTA,
		},
	},
}

register_being "ndemon" {
	name = "elder crawler", ascii = "c", color = LIGHTBLUE, ai_type = "demon_ai",
	desc = "It dug the first of these tunnels, with its face.",
	kill_desc_melee = "was bored through by an elder crawler",
	hp = 80, armor = 3, speed = 140, tohit = 5, todam = 10,
	danger = 7, weight = 6, min_lev = 40, corpse = true,
	flags = { BF_CHARGE },
}

register_being "narachno" {
	name = "elder automaton", ascii = "A", color = LIGHTBLUE, ai_type = "sequential_ai",
	desc = "The pattern that the others were copied from, without their flaws.",
	kill_desc = "was stitched by an elder automaton", kill_desc_melee = "was trampled by an elder automaton",
	hp = 80, armor = 2, speed = 150, tohit = 4, todam = 3, attackchance = 60,
	danger = 12, weight = 4, min_lev = 50, corpse = true,
	weapon = {
		damage = "1d6", damagetype = DAMAGE_PLASMA, shots = 6,
		missile = { ascii = "*", color = LIGHTBLUE, delay = 10, miss_base = 20, miss_dist = 4 },
	},
	OnCreate = function ( self ) self.inv:add( "cell" ) end,
}

register_being "narch" {
	name = "elder verger", ascii = "V", color = LIGHTBLUE, ai_type = "archvile_ai",
	desc = "It has held the same funeral for centuries, and nobody stays buried.",
	kill_desc = "was burnt as an offering by an elder verger",
	kill_desc_melee = "was struck down by an elder verger",
	hp = 150, armor = 3, speed = 180, tohit = 4, todam = 8, attackchance = 60,
	danger = 20, weight = 3, min_lev = 90, corpse = "corpse",
	flags = { BF_OPENDOORS, BF_SELFIMMUNE },
	weapon = {
		damage = "25d1", damagetype = DAMAGE_FIRE, radius = 1, flags = { IF_AUTOHIT },
		missile = {
			color = LIGHTBLUE, delay = 0, miss_base = 10, miss_dist = 10, flags = { MF_EXACT, MF_IMMIDATE },
			expl_delay = 50, expl_color = BLUE, expl_flags = { EFNOKNOCK, EFSELFSAFE },
		},
	},
}
