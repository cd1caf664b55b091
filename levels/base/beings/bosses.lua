-- The great ones. Most gain health with the square of the difficulty.
local kit = require "drl:base/beings/kit"

local function toughen( self, factor )
	self.hpmax = self.hpmax + factor * DIFFICULTY * DIFFICULTY
	self.hp = self.hpmax
end

local function blink( self, chance, radius )
	self:add_property( "telechance", chance )
	self:add_property( "teleradius", radius )
end

-- OnAction also runs for a being that its own action killed.
local function regenerate( self )
	if self.__ptr and self.hp < self.hpmax then self.hp = self.hp + 1 end
end

local function load_rockets( self, stacks )
	self.eq.weapon = "bazooka"
	for _ = 1, stacks do self.inv:add( "rocket", { ammo = 10 } ) end
end

local function flash( self, color ) level:explosion( self.position, 3, 40, 0, 0, color ) end

local function reward_flawless( medal )
	if statistics.damage_on_level == 0 and not level.flags[LF_NUKED] then player:add_medal( medal ) end
end

-- A script's own added is_boss hides the property, and does not count.
local function is_boss( self ) return self.flags[BF_BOSS] or not self:has_property( "is_boss" ) and self.is_boss end

local function take_followers_along( self )
	if not is_boss( self ) then return end
	for monster in level:beings() do
		if monster ~= self then monster:kill( true ) end
	end
end

register_being "bruiser" {
	name = "bellwarden", ascii = "B", color = LIGHTRED, ai_type = "baron_ai",
	desc = "A brute cast to keep a door. It knows where you are, and it is coming.",
	kill_desc = "was dissolved by a bellwarden", kill_desc_melee = "was broken by a bellwarden",
	hp = 60, armor = 2, speed = 100, tohit = 5, todam = 8, attackchance = 40, resist = { acid = 50 },
	danger = 14, weight = 6, min_lev = 50, corpse = true,
	flags = { BF_OPENDOORS, BF_ENVIROSAFE, BF_HUNTING },
	weapon = {
		damage = "4d5", damagetype = DAMAGE_ACID, radius = 2,
		missile = { ascii = "*", color = LIGHTGREEN, delay = 35, miss_base = 40, miss_dist = 3, expl_color = GREEN },
	},
	OnCreate = function ( self ) toughen( self, 3 ) end,
}

register_being "shambler" {
	name = "blinkbeast", ascii = "B", color = WHITE, ai_type = "teleboss_ai",
	desc = "A white shape that is never where you last shot. Its wounds close as you watch.",
	kill_desc = "was lanced by a blinkbeast", kill_desc_melee = "was mauled by a blinkbeast",
	hp = 80, armor = 3, speed = 100, tohit = 4, todam = 8,
	danger = 14, weight = 3, min_lev = 80, corpse = true,
	flags = { BF_OPENDOORS, BF_ENVIROSAFE, BF_HUNTING },
	weapon = {
		damage = "4d5", damagetype = DAMAGE_PLASMA,
		missile = { color = WHITE, delay = 35, miss_base = 10, miss_dist = 3, flags = { MF_RAY } },
	},
	OnCreate = function ( self )
		toughen( self, 5 )
		blink( self, 6, 8 )
	end,
	OnAction = regenerate,
	OnDie = function ( self ) flash( self, WHITE ) end,
}

register_being "lava_elemental" {
	name = "ember giant", ascii = "E", color = YELLOW, ai_type = "teleboss_ai",
	desc = "A pour that climbed out of its mould. Fire feeds it, and it leaves lava where it strikes.",
	kill_desc = "was buried in slag by an ember giant", kill_desc_melee = "was embraced by an ember giant",
	hp = 80, armor = 5, speed = 100, tohit = 4, todam = 8, attackchance = 30, resist = { fire = 100 },
	danger = 16, weight = 1, min_lev = 70,
	flags = { BF_OPENDOORS, BF_ENVIROSAFE },
	weapon = {
		damage = "5d4", damagetype = DAMAGE_FIRE, radius = 2,
		missile = {
			ascii = "*", color = LIGHTRED, delay = 50, miss_base = 30, miss_dist = 4, flags = { MF_EXACT },
			expl_flags = { EFRANDOMCONTENT }, content = "lava",
		},
	},
	OnCreate = function ( self )
		toughen( self, 5 )
		blink( self, 20, 5 )
	end,
	OnAction = regenerate,
	OnDie = function ( self ) flash( self, YELLOW ) end,
}

register_being "agony" {
	name = "queen hive", ascii = "O", color = LIGHTMAGENTA, ai_type = "spawnonly_ai",
	desc = "The nest that the other nests came out of. It is full.",
	kill_desc_melee = "was smothered by a queen hive",
	hp = 150, armor = 4, speed = 100, tohit = 2, todam = 6,
	danger = 20, weight = 1, min_lev = 80,
	flags = { BF_ENVIROSAFE },
	OnCreate = function ( self )
		toughen( self, 5 )
		self:add_property( "spawnlist", { { name = "lostsoul", amt = 3 }, { name = "pain", amt = 1 } } )
	end,
	OnDie = function ( self, overkill )
		if overkill then return end
		kit.spawn( self, "pain", 2 )
		kit.spawn( self, "lostsoul", 6 )
	end,
}

register_being "angel" {
	name = "Anvil Saint", ascii = "A", color = RED, ai_type = "melee_seek_ai",
	desc = "Solid iron, faster than you, and armed only with its hands.",
	kill_desc_melee = "was hammered flat by the Anvil Saint",
	hp = 250, armor = 10, speed = 150, tohit = 8, todam = 15,
	danger = 40, xp = 1000, weight = 0, min_lev = 200,
	flags = { BF_CHARGE, BF_ENVIROSAFE, BF_HUNTING },
	OnCreate = function ( self ) toughen( self, 10 ) end,
}

register_being "cyberdemon" {
	name = "Colossus", name_plural = "Colossi", ascii = "C", color = BROWN, ai_type = "cyberdemon_ai",
	desc = "A pit-head crane that the foundry taught to walk, and to fire rockets.",
	kill_desc = "was blown apart by the Colossus", kill_desc_melee = "was stepped on by the Colossus",
	hp = 200, armor = 4, speed = 110, tohit = 8, todam = 15, vision = 1,
	danger = 30, weight = 1, min_lev = 80,
	flags = { BF_OPENDOORS, BF_ENVIROSAFE, BF_SELFIMMUNE, BF_KNOCKIMMUNE },
	OnCreate = function ( self )
		toughen( self, 10 )
		load_rockets( self, 4 )
	end,
	OnDie = function ()
		if level.id == "tower_of_babel" then reward_flawless( "cyberdemon1" ) end
	end,
}

register_being "mastermind" {
	name = "Bellmother", ascii = "M", color = WHITE, ai_type = "mastermind_ai",
	desc = "She rings the Bell with eight arms, and has an arc gun for interruptions.",
	kill_desc = "was silenced by the Bellmother", kill_desc_melee = "was wrung by the Bellmother",
	hp = 250, armor = 2, speed = 150, tohit = 4, todam = 15, attackchance = 60,
	danger = 50, weight = 0, min_lev = 200, corpse = true,
	flags = { BF_ENVIROSAFE, BF_SELFIMMUNE, BF_KNOCKIMMUNE },
	weapon = {
		damage = "1d6", damagetype = DAMAGE_PLASMA, shots = 6, flags = { IF_DESTRUCTIVE },
		missile = { color = YELLOW, delay = 20, miss_base = 20, miss_dist = 4 },
	},
	OnCreate = function ( self ) toughen( self, 10 ) end,
	OnDie = function ( self )
		if not is_boss( self ) then return end
		self.expvalue = 0
		reward_flawless( "mastermind1" )
	end,
}

register_being "jc" {
	name = "the Founder", ascii = "@", color = LIGHTBLUE, ai_type = "jc_ai",
	desc = "He cast the Bell, and everything since. He looks like anyone.",
	kill_desc = "was recast by the Founder", kill_desc_melee = "was put down by the Founder",
	hp = 250, armor = 5, speed = 100, tohit = 8, todam = 15, vision = 1,
	danger = 50, xp = 0, weight = 0, min_lev = 200,
	flags = { BF_OPENDOORS, BF_UNIQUENAME, BF_SELFIMMUNE, BF_KNOCKIMMUNE },
	OnCreate = function ( self )
		toughen( self, 10 )
		load_rockets( self, 3 )
	end,
	OnDie = take_followers_along,
}

register_being "apostle" {
	name = "Penitent", ascii = "@", color = YELLOW, ai_type = "archvile_ai",
	desc = "The last one to come this far with the Clapper. Little else will dent him.",
	kill_desc = "was absolved by the Penitent", kill_desc_melee = "was absolved by the Penitent's hand",
	hp = 255, armor = 30, speed = 160, tohit = 2, todam = 12, attackchance = 60, vision = 2,
	danger = 0, weight = 0, min_lev = 200, corpse = "corpse",
	flags = { BF_OPENDOORS, BF_SELFIMMUNE, BF_KNOCKIMMUNE },
	weapon = {
		damage = "40d1", damagetype = DAMAGE_PLASMA, radius = 3, flags = { IF_AUTOHIT },
		missile = {
			color = YELLOW, delay = 0, miss_base = 10, miss_dist = 10, flags = { MF_EXACT, MF_IMMIDATE },
			expl_delay = 50, expl_color = YELLOW, expl_flags = { EFNOKNOCK, EFSELFSAFE },
		},
	},
	OnCreate = function () level.flags[LF_NONUKE] = true end,
	OnAction = function ( self )
		regenerate( self )
		if self.__ptr and math.random( 20 ) == 1 then self:phase() end
	end,
	OnDie = function ( self )
		player:add_medal( "dragonslayer2" )
		take_followers_along( self )
	end,
}
