local kit = require "drl:testkit"

local function kit_of( being )
	local list = { being.eq.weapon.id }
	for carried in being.inv:items() do table.insert( list, carried.id == "ammo" and carried.ammo or carried.id ) end
	return table.concat( list, " " )
end

for id, want in pairs{
	marine     = { kit = "pistol 40 smed smed",          hp = 20, speed = 100, flag = BF_POWERBONUS },
	scout      = { kit = "pistol 20 smed smed",          hp = 10, speed = 110, flag = BF_STAIRSENSE },
	technician = { kit = "pistol 20 smed smed mod_tech", hp = 10, speed = 100, flag = BF_MODEXPERT },
	soldat     = { kit = "pistol 40 smed smed",          hp = 10, speed = 100, flag = BF_OPENDOORS },
} do
	test( id .. " has its kit and bonuses", function ( t )
		kit.hall( t )
		local recruit = being.new( "soldier" )
		klasses[id].OnPick( recruit )
		t:eq( kit_of( recruit ), want.kit )
		t:eq( recruit.hpmax, want.hp )
		t:eq( recruit.speed, want.speed )
		t:ok( recruit.flags[want.flag] )
	end )
end

test( "no master trait is blocked by a trait that it needs", function ( t )
	local function needs( klass, entry, found )
		for _, requirement in ipairs( entry.requires or {} ) do
			found[requirement[1]] = true
			needs( klass, klass.trait[requirement[1]], found )
		end
		return found
	end
	local masters = 0
	for _, klass in ipairs( klasses ) do
		for _, entry in ipairs( klass.traits ) do
			local needed = needs( klass, entry, {} )
			for _, blocker in ipairs( entry.blocks or {} ) do t:eq( needed[blocker], nil ) end
			if entry.master then masters = masters + 1 end
		end
	end
	t:eq( masters, 15 )
end )

-- What one rank adds to properties; the list part holds the flags that it sets.
local EFFECTS = {
	ironman = { hpmax = 10, hp = 10 }, bitch = { todamall = 1 }, gun = { pistolbonus = 1 }, eagle = { tohit = 2 },
	brute = { todam = 3, tohitmelee = 2 }, finesse = { firetime = -15 }, hellrunner = { movetime = -15, dodgebonus = 15 },
	nails = { armor = 1 }, reloader = { reloadtime = -20 }, badass = { bodybonus = 1, hpdecaymax = 50 },
	intuition = { BF_LEVERSENSE1, BF_POWERSENSE }, whizkid = { techbonus = 1 }, triggerhappy = { rapidbonus = 1 },
	juggler = { BF_QUICKSWAP }, berserker = { BF_BERSERKER }, dualgunner = { BF_DUALGUN }, dodgemaster = { BF_MASTERDODGE },
	shottyman = { BF_SHOTTYMAN, BF_ROCKETMAN }, vampyre = { BF_VAMPYRE }, bulletdance = { BF_BULLETDANCE },
	armydead = { BF_ARMYDEAD }, ammochain = { BF_AMMOCHAIN }, survivalist = { BF_HARDY, BF_MEDPLUS },
	blademaster = { BF_CLEAVE }, gunkata = { BF_GUNKATA }, shottyhead = { BF_SHOTTYHEAD }, cateye = { vision = 2 },
	gunrunner = { BF_GUNRUNNER, runningtime = 15 }, malicious = { BF_DUALBLADE, BF_BLADEDEFEND },
	sharpshooter = { BF_PISTOLMAX }, fireangel = { BF_FIREANGEL }, entrenchment = { BF_ENTRENCHMENT },
	scavenger = { BF_SCAVENGER }, running = { BF_NORUNPENALTY, runningtime = 30 },
}

test( "every trait has its effect", function ( t )
	kit.hall( t )
	for _, trait in ipairs( traits ) do
		local before = {}
		player.runningtime = 30
		for key, value in pairs( EFFECTS[trait.id] ) do
			if type( key ) == "string" then before[key] = player[key] else t:eq( player.flags[value], false ) end
		end
		trait.OnPick( player, 1 )
		for key, value in pairs( EFFECTS[trait.id] ) do
			if type( key ) == "string" then t:eq( player[key] - before[key], value ) else t:ok( player.flags[value], trait.id ) end
		end
	end
	traits.intuition.OnPick( player, 2 )
	t:ok( player.flags[BF_LEVERSENSE2] and player.flags[BF_BEINGSENSE] )
end )
