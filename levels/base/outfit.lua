-- What `--kit depth` gives: the level, traits and gear with which the fight bot usually reaches a depth.

local TRAITS = { "nails", "nails", "ironman", "ironman", "ironman", "bitch", "bitch", "bitch", "finesse", "finesse", "eagle" }

-- The depth at which each experience level from the second is reached, and the experience that it takes.
local LEVELS = {
	{ 3, 500 }, { 4, 1500 }, { 8, 4000 }, { 10, 7000 }, { 12, 11000 }, { 15, 16000 }, { 18, 22000 }, { 21, 30000 }, { 24, 40000 },
}

-- From its depth on, a row's slots replace earlier ones, and its pack is carried as well.
local GEAR = {
	{ depth = 2,  slots = { weapon = "shotgun", prepared = "pistol", armor = "garmor" }, pack = { "shell", "ammo", "smed" } },
	{ depth = 4,  slots = { armor = "barmor", boots = "sboots" }, pack = { "shell", "smed" } },
	{ depth = 6,  slots = { weapon = "ashotgun", prepared = "chaingun" }, pack = { "shell", "ammo", "lmed", "garmor" } },
	{ depth = 8,  slots = { boots = "pboots" }, pack = { "lmed", "phase" } },
	{ depth = 11, slots = { armor = "rarmor" }, pack = { "lmed", "bazooka", "rocket" } },
	{ depth = 15, slots = {}, pack = { "plasma", "cell" } },
}

-- Equips the player, and returns the traits that it is to be given.
return function ( depth )
	for _, row in ipairs( GEAR ) do
		if depth >= row.depth then
			for slot, id in pairs( row.slots ) do player.eq[slot] = id end
			for _, id in ipairs( row.pack ) do
				player.inv:add( id, items[id].type == ITEMTYPE_AMMO and { ammo = items[id].ammomax } or nil )
			end
		end
	end
	for index, step in ipairs( LEVELS ) do
		if depth >= step[1] then player.explevel, player.exp = index + 1, step[2] end
	end
	return { unpack( TRAITS, 1, player.explevel ) }
end
