-- Classes: bonuses, the starting kit, and the traits on offer.

local function equip( being, bullets )
	being.eq.weapon = "pistol"
	being.inv:add( "ammo", { ammo = bullets } )
	being.inv:add( "smed" )
	being.inv:add( "smed" )
end

-- The traits of every class, then its masters. `birthright` is the one that needs no other trait first.
local function trait_list( birthright, masters )
	local list = {
		{ id = "ironman",      max = 3, max_12 = 5 },
		{ id = "finesse",      max = 2, max_12 = 3 },
		{ id = "hellrunner",   max = 2, max_12 = 3 },
		{ id = "nails",        max = 2, max_12 = 3 },
		{ id = "bitch",        max = 3, max_12 = 5 },
		{ id = "gun",          max = 3, max_12 = 5 },
		{ id = "reloader",     max = 2, max_12 = 3 },
		{ id = "eagle",        max = 3, max_12 = 5 },
		{ id = "brute",        max = 3, max_12 = 5 },
		{ id = "juggler",      max = 1, requires = { { "finesse", 1 } } },
		{ id = "berserker",    max = 1, requires = { { "brute", 2 } } },
		{ id = "dualgunner",   max = 1, requires = { { "gun", 2 } } },
		{ id = "dodgemaster",  max = 1, requires = { { "hellrunner", 2 } } },
		{ id = "shottyman",    max = 1, requires = { { "reloader", 2 } } },
		{ id = "triggerhappy", max = 2, requires = { { "bitch", 2 } } },
		{ id = "whizkid",      max = 2, requires = { { "finesse", 2 } } },
		{ id = "badass",       max = 2, requires = { { "nails", 2 } } },
		{ id = "intuition",    max = 2, requires = { { "eagle", 2 } } },
	}
	for _, entry in ipairs( list ) do
		if entry.id == birthright then entry.requires = nil end
	end
	for _, entry in ipairs( masters ) do
		entry.master, entry.reqlevel = true, 6
		table.insert( list, entry )
	end
	return list
end

register_klass "marine" {
	name = "Trooper", char = "T",
	desc = "Sent to keep the rescuers alive. Has 10 more health, and powerups last half as long again.",
	OnPick = function ( being )
		being.hpmax, being.hp = being.hpmax + 10, being.hp + 10
		being.flags[BF_POWERBONUS] = true
		equip( being, 40 )
	end,
	traits = trait_list( "badass", {
		{ id = "vampyre",     requires = { { "berserker", 1 }, { "badass", 1 } },       blocks = { "eagle", "gun" } },
		{ id = "bulletdance", requires = { { "dualgunner", 1 }, { "triggerhappy", 1 } }, blocks = { "brute", "reloader" } },
		{ id = "armydead",    requires = { { "shottyman", 1 }, { "badass", 1 } },       blocks = { "eagle", "gun" } },
		{ id = "ammochain",   requires = { { "triggerhappy", 2 }, { "reloader", 1 } },  blocks = { "brute", "gun" } },
		{ id = "survivalist", requires = { { "ironman", 3 }, { "nails", 2 } },          blocks = { "hellrunner", "berserker" } },
	} ),
}

register_klass "scout" {
	name = "Caver", char = "C",
	desc = "Knows the underground. Is a tenth faster at everything, and always knows where the stairs are.",
	OnPick = function ( being )
		being.speed = being.speed + 10
		being.flags[BF_STAIRSENSE] = true
		equip( being, 20 )
	end,
	traits = trait_list( "intuition", {
		{ id = "blademaster", requires = { { "berserker", 1 }, { "hellrunner", 2 } },   blocks = { "nails", "gun" } },
		{ id = "gunkata",     requires = { { "dualgunner", 1 }, { "dodgemaster", 1 } }, blocks = { "nails", "brute" } },
		{ id = "shottyhead",  requires = { { "shottyman", 1 }, { "juggler", 1 } },      blocks = { "eagle", "gun" } },
		{ id = "cateye",      requires = { { "intuition", 2 }, { "eagle", 2 } },        blocks = { "nails", "brute" } },
		{ id = "gunrunner",   requires = { { "dodgemaster", 1 }, { "juggler", 1 } },    blocks = { "nails", "triggerhappy" } },
	} ),
}

register_klass "technician" {
	name = "Engineer", char = "E",
	desc = "Uses items almost at once, reads monsters off a survey map, and can mod some unique gear. Starts with a mod.",
	OnPick = function ( being )
		being.flags[BF_INSTAUSE], being.flags[BF_MAPEXPERT], being.flags[BF_MODEXPERT] = true, true, true
		equip( being, 20 )
		being.inv:add( "mod_tech" )
	end,
	traits = trait_list( "whizkid", {
		{ id = "malicious",    requires = { { "brute", 2 }, { "juggler", 1 } },         blocks = { "berserker", "gun" } },
		{ id = "sharpshooter", requires = { { "gun", 3 }, { "eagle", 2 } },             blocks = { "dualgunner", "brute" } },
		{ id = "fireangel",    requires = { { "shottyman", 1 }, { "hellrunner", 2 } },  blocks = { "gun", "brute" } },
		{ id = "entrenchment", requires = { { "triggerhappy", 1 }, { "nails", 2 } },    blocks = { "hellrunner", "gun" } },
		{ id = "scavenger",    requires = { { "whizkid", 2 }, { "intuition", 1 } },     blocks = { "berserker", "dualgunner" } },
	} ),
}

register_klass "soldat" {
	name = "Volunteer", char = "V", hidden = true,
	desc = "Nobody special. Modules use this class for a plain start.",
	OnPick = function ( being ) equip( being, 40 ) end,
	traits = trait_list( nil, {} ),
}
