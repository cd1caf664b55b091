-- The Shaft Bottom: the Onsetter, who has to be beaten three times. First he runs tubs down the rails, which
-- ring before they come and hurt him too; then he calls riders; then he overwinds. The ending is chosen after.
local site  = require "drl:base/site"
local story = last_cage.story

local MAP = [[
	######################################################################
	###############..?.......................................E############
	##############..........xx.........xx..........xx..........###########
	#############1111111111111111111111111111111111111111111111111########
	#############1111111111111111111111111111111111111111111111111########
	#......######.......xx.........xx...........xx...............R########
	#.@....+.......................xx...................B........==CC#####
	#..?...######.......xx......................xx................########
	#############2222222222222222222222222222222222222222222222222########
	#############2222222222222222222222222222222222222222222222222########
	##############..........xx.........xx..........xx..........###########
	###############..?.......................................E############
	######################################################################
]]

local WARNING, TUB_DAMAGE = 25, 14

register_cell "last_cage_rails" { name = "rails", ascii = "-", color = DARKGRAY, flags = { CF_NOCHANGE } }
register_cell "last_cage_ringing" { name = "ringing rails", ascii = "!", color = LIGHTRED, flags = { CF_NOCHANGE, CF_HAZARD } }

local function strike( track )
	site.set( track, "last_cage_rails" )
	if level.status > 3 then return end
	ui.msg( "A run of tubs comes through like a dropped chain." )
	for _, c in ipairs( site.all( track ) ) do
		local hit = level:get_being( c )
		if hit then hit:apply_damage( TUB_DAMAGE, TARGET_TORSO, DAMAGE_MELEE ) end
	end
end

-- One track after the other; in the last phase, with hardly a pause.
local function rap( track )
	if level.status > 3 then return end
	ui.msg( "He raps twice. The rails begin to ring." )
	site.set( track, "last_cage_ringing" )
	level:after( WARNING, function ()
		strike( track )
		level:after( level.status == 3 and 15 or 60, function () rap( track == "1" and "2" or "1" ) end )
	end )
end

register_perk "last_cage_overwound" {
	name = "overwound", color = LIGHTRED, desc = "Faster, and wilder.",
	getMoveBonus = function () return 30 end,
	getFireCostBonus = function () return 25 end,
	getToHitBonus = function () return -2 end,
}

register_perk "last_cage_drowned" {
	name = "drowned", color = LIGHTBLUE, desc = "It was asleep in the chapel. It is too full of water to burn, or to stagger.",
	getBodyBonus = function () return 3 end,
	getResistBonus = function ( _, name ) return name == "fire" and 50 end,
}

local function next_phase( self )
	level.status, self.hp = level.status + 1, self.hpmax
	if level.status == 2 then
		ui.msg( "He goes down on one knee, and raps three times on the floor. \"MEN RIDING.\"" )
		local riders = story.drowned == "chapel" and { "captain", "demon" } or { "sergeant", "former" }
		for _, rider in ipairs( site.ambush( "E", riders, core.bydiff{ 3, 4, 5, 6, 6 } ) ) do
			if story.drowned == "chapel" then rider:add_perk( "last_cage_drowned" ) end
		end
	else
		ui.msg( "Something lets go inside him, and begins to spin. He raps, and raps, and does not stop." )
		self:add_perk( "last_cage_overwound" )
	end
	ui.set_hint( "The Onsetter: " .. level.status .. " of 3" )
end

register_being "last_cage_onsetter" {
	name = "the Onsetter", ascii = "G", color = LIGHTRED, ai_type = "baron_ai",
	desc = "Garrow, with a good deal of the shaft gear grown into him. Nobody rides without his say.",
	kill_desc = "was pinned by the Onsetter", kill_desc_melee = "was refused by the Onsetter",
	hp = 50, armor = 1, tohit = 4, todam = 6, attackchance = 45, danger = 12, weight = 0, min_lev = 200,
	flags = { BF_UNIQUENAME, BF_KNOCKIMMUNE, BF_ENVIROSAFE, BF_OPENDOORS },
	weapon = {
		damage = "3d4", damagetype = DAMAGE_BULLET,
		missile = { ascii = "-", color = WHITE, delay = 25, miss_base = 30, miss_dist = 4 },
	},
	OnCreate = function ( self )
		self.hpmax = self.hpmax + 15 * DIFFICULTY
		self.hp = self.hpmax
	end,
	OnDieCheck = function ( self )
		if level.status >= 3 then return true end
		next_phase( self )
		return false
	end,
	OnDie = function ()
		level.status = 4
		site.set( "=", "floor" )
		ui.set_hint( "The cage, or the rapper." )
		ui.continue( "He feels along his belt for the key of the cage, and holds it out. \"Mind the gap,\" he says.\n\n" ..
			"The others come down the Incline with the water behind them. The cage holds all of you. The rapper that sends it " ..
			"up is on the wall, four yards away." )
	end,
}

local function finish( ending, history )
	story.ending = ending
	player:add_history( history )
	player:win()
end

register_cell "last_cage_cage" {
	name = "cage", ascii = ">", color = WHITE, flags = { CF_NOCHANGE, CF_CRITICAL, CF_STAIRS },
	OnExit = function ()
		if level.status == 4 and ui.confirm( "Pask is already standing by the rapper. Ride up, and leave him to it?" ) then
			finish( "cage", "They rode the last cage." )
		end
	end,
}

register_item "last_cage_rapper" {
	name = "rapper", type = ITEMTYPE_LEVER, color = YELLOW, color_id = false, weight = 0,
	good = "neutral", desc = "signals the engine", flags = { IF_NODESTROY, IF_NUKERESIST },
	OnEnter = site.label( "The rapper: three for men riding, and one for away." ),
	OnUse = function ()
		if level.status < 4 then
			ui.msg( "Nobody raps but the Onsetter." )
		elseif story.drowned == "chapel" then
			ui.msg( "Pask moves your hand away. \"There's nobody left to stay for. Get in.\"" )
		elseif ui.confirm( "There are thirty in the chapel, and Pask is too slow to wind them all before the water comes. " ..
			"You are not. Whoever raps the last cage does not ride in it. Stay?" ) then
			finish( "shift", "They stayed, and wound up the whole shift." )
		end
		return false
	end,
}

register_level "last_cage_shaft" {
	name = "The Shaft Bottom",
	entry   = "They came to the Shaft Bottom.",
	welcome = "There is no climbing back up that. The cage is here, with its gate locked. So is the man who has the key.",

	Create = function ()
		site.build( MAP, {
			["#"] = "rwall", x = "wall", ["1"] = "last_cage_rails", ["2"] = "last_cage_rails", ["="] = "steel_grate",
			E = "floor", ["?"] = "floor", C = "last_cage_cage",
			R = { "floor", item = "last_cage_rapper" }, B = { "floor", being = "last_cage_onsetter" },
		} )
		site.scatter( "?", { "lmed", "pshell", "pammo" } )
		level.status = 1
		level.flags[LF_NORESPAWN] = true
		level:after( 100, function () rap( "1" ) end )
	end,
}
