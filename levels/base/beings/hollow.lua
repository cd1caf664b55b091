-- The hollow: the people of the mine, who heard the Bell. They still carry their guns.
local kit = require "drl:base/beings/kit"

-- An elite picks one of its { weapon, rounds } pairs, and the weapon dies with it.
local function elite( armor, choices )
	return function ( self )
		local weapon, rounds = unpack( table.random_pick( choices ) )
		kit.arm( self, weapon, rounds )
		self.eq.weapon.flags[IF_NODROP] = true
		self.eq.armor = armor
	end
end

register_being "former" {
	name = "hollow miner", ascii = "h", color = LIGHTGRAY, ai_type = "former_ai",
	desc = "He heard the Bell and put down his pick. He is a poor shot, but he has all day.",
	kill_desc = "was shot by a hollow miner", kill_desc_melee = "was throttled by a hollow miner",
	hp = 10, speed = 90, tohit = -4, todam = -1,
	danger = 1, weight = 10, min_lev = 0, max_lev = 12, corpse = true,
	flags = { BF_OPENDOORS },
	OnCreate = function ( self ) kit.arm( self, "pistol", 24 ) end,
}

register_being "sergeant" {
	name = "hollow foreman", name_plural = "hollow foremen", ascii = "h", color = DARKGRAY, ai_type = "former_ai",
	desc = "Slow on his feet, but his shotgun does not need aiming.",
	kill_desc = "was cut down by a hollow foreman's shotgun", kill_desc_melee = "was clubbed by a hollow foreman",
	hp = 10, speed = 70, tohit = -2, todam = -1,
	danger = 2, weight = 10, min_lev = 2, max_lev = 15, corpse = true,
	flags = { BF_OPENDOORS },
	OnCreate = function ( self ) kit.arm( self, "shotgun", 30 ) end,
}

register_being "captain" {
	name = "hollow guard", ascii = "h", color = LIGHTRED, ai_type = "former_ai",
	desc = "She watched the payroll with a machine gun. She is still on duty.",
	kill_desc = "was riddled by a hollow guard", kill_desc_melee = "was beaten down by a hollow guard",
	hp = 10, speed = 80,
	danger = 3, weight = 10, min_lev = 5, max_lev = 15, corpse = true,
	flags = { BF_OPENDOORS },
	OnCreate = function ( self ) kit.arm( self, "chaingun", 100 ) end,
}

register_being "commando" {
	name = "hollow welder", ascii = "h", color = LIGHTBLUE, ai_type = "former_ai",
	desc = "Armored in leather and glass, with an arc rifle that cuts through yours.",
	kill_desc = "was cut apart by a hollow welder", kill_desc_melee = "was brained by a hollow welder",
	hp = 20, armor = 2, speed = 100, tohit = 1, todam = 2,
	danger = 7, weight = 6, min_lev = 12, max_lev = 17, corpse = true,
	flags = { BF_OPENDOORS },
	OnCreate = function ( self ) kit.arm( self, "plasma", 20 ) end,
}

register_being "eformer" {
	name = "hollow deputy", name_plural = "hollow deputies", ascii = "h", color = BROWN, ai_type = "former_ai",
	desc = "One of the first to go down, in a vest, with a very good pistol.",
	kill_desc = "was shot by a hollow deputy", kill_desc_melee = "was pistol-whipped by a hollow deputy",
	hp = 20, armor = 2, speed = 100, tohit = -2, todam = 1,
	danger = 7, weight = 1, min_lev = 40, max_lev = 80,
	flags = { BF_OPENDOORS },
	OnCreate = function ( self )
		elite( "garmor", { { "ucpistol", 48 } } )( self )
		self.inv:add( "ammo" )
	end,
}

register_being "esergeant" {
	name = "hollow overseer", ascii = "h", color = YELLOW, ai_type = "former_ai",
	desc = "He broke strikes with that shotgun, and has kept it oiled.",
	kill_desc = "was blown apart by a hollow overseer", kill_desc_melee = "was kicked to death by a hollow overseer",
	hp = 25, armor = 2, speed = 100, todam = 1,
	danger = 10, weight = 1, min_lev = 60, max_lev = 90,
	flags = { BF_OPENDOORS },
	OnCreate = elite( "garmor", { { "upshotgun", 60 }, { "udshotgun", 60 }, { "uashotgun", 60 } } ),
}

register_being "ecaptain" {
	name = "hollow marshal", ascii = "h", color = LIGHTMAGENTA, ai_type = "former_ai",
	desc = "She carries the kind of gun that is usually bolted to something.",
	kill_desc = "was mown down by a hollow marshal", kill_desc_melee = "was struck down by a hollow marshal",
	hp = 25, armor = 2, speed = 90, tohit = 1,
	danger = 12, weight = 1, min_lev = 70,
	flags = { BF_OPENDOORS },
	OnCreate = elite( "barmor", { { "uminigun", 200 }, { "ulaser", 50 } } ),
}

register_being "ecommando" {
	name = "hollow sapper", ascii = "h", color = LIGHTCYAN, ai_type = "former_ai",
	desc = "He wades through anything, and brings the heavy ordnance with him.",
	kill_desc = "was demolished by a hollow sapper", kill_desc_melee = "was flattened by a hollow sapper",
	hp = 40, armor = 3, speed = 100, tohit = 3, todam = 3,
	danger = 14, weight = 1, min_lev = 80,
	flags = { BF_OPENDOORS, BF_ENVIROSAFE },
	OnCreate = elite( "barmor", { { "utristar", 60 }, { "umbazooka", 20 }, { "unapalm", 12 } } ),
}
