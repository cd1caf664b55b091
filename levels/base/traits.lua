-- Traits. OnPick runs once for each rank; classes.lua says who may take what.

-- An OnPick that adds to the being's properties and sets the listed flags.
local function gain( bonuses, flags )
	return function ( being )
		for property, amount in pairs( bonuses ) do being[property] = being[property] + amount end
		for _, flag in ipairs( flags or {} ) do being.flags[flag] = true end
	end
end

local function knack( ... ) return gain( {}, { ... } ) end

local function runner( factor, flag )
	return function ( being )
		being.flags[flag] = true
		being.runningtime = being.runningtime * factor
	end
end

-- Basic

register_trait "ironman" {
	name = "Constitution", abbr = "Con", desc = "A fifth more health.",
	OnPick = function ( being )
		local extra = math.floor( being.hpnom / 5 )
		being.hpmax, being.hp = being.hpmax + extra, being.hp + extra
	end,
}

register_trait "finesse" {
	name = "Quick Hands", abbr = "Qck", desc = "Attacks take 15% less time.",
	OnPick = gain{ firetime = -15 },
}

register_trait "hellrunner" {
	name = "Fleet Foot", abbr = "Flt", desc = "Steps take 15% less time, and you dodge 15% more.",
	OnPick = gain{ movetime = -15, dodgebonus = 15 },
}

register_trait "nails" {
	name = "Thick Skin", abbr = "Skn", desc = "Every hit does 1 less damage.",
	OnPick = gain{ armor = 1 },
}

register_trait "bitch" {
	name = "Mean Streak", abbr = "Mea", desc = "Every hit of yours does 1 more damage.",
	OnPick = gain{ todamall = 1 },
}

register_trait "gun" {
	name = "Pistoleer", abbr = "Pis", desc = "Pistols fire 20% faster and do 1 more damage.",
	OnPick = gain{ pistolbonus = 1 },
}

register_trait "reloader" {
	name = "Loader", abbr = "Lod", desc = "Reloading takes 20% less time.",
	OnPick = gain{ reloadtime = -20 },
}

register_trait "eagle" {
	name = "Steady Aim", abbr = "Aim", desc = "+2 to hit with everything.",
	OnPick = gain{ tohit = 2 },
}

register_trait "brute" {
	name = "Heavy Hands", abbr = "Hvy", desc = "+3 damage and +2 to hit in melee.",
	OnPick = gain{ todam = 3, tohitmelee = 2 },
}

-- Advanced

register_trait "juggler" {
	name = "Holster", abbr = "Hol", desc = "Swapping weapons is free, and you strike with a prepared melee weapon.",
	OnPick = knack( BF_QUICKSWAP ),
}

register_trait "berserker" {
	name = "Short Fuse", abbr = "Fus", desc = "A run of hard blows, or one bad wound, sends you into a rage.",
	OnPick = knack( BF_BERSERKER ),
}

register_trait "dualgunner" {
	name = "Two Guns", abbr = "Two", desc = "A prepared pistol fires along with the one in your hand.",
	OnPick = knack( BF_DUALGUN ),
}

register_trait "dodgemaster" {
	name = "Sidestep", abbr = "Sid", desc = "The first shot at you after each step always misses.",
	OnPick = knack( BF_MASTERDODGE ),
}

register_trait "shottyman" {
	name = "Walking Load", abbr = "Wlk", desc = "Each step reloads a shotgun or rocket tube.",
	OnPick = knack( BF_SHOTTYMAN, BF_ROCKETMAN ),
}

register_trait "triggerhappy" {
	name = "Long Burst", abbr = "Bur", desc = "One more shot in each burst of a rapid-fire gun.",
	OnPick = gain{ rapidbonus = 1 },
}

register_trait "whizkid" {
	name = "Tinkerer", abbr = "Tnk", desc = "Your gear holds more mods, and you can build better assemblies.",
	OnPick = gain{ techbonus = 1 },
}

register_trait "badass" {
	name = "Bedrock", abbr = "Bed", desc = "You are knocked back a tile less, and keep 50% more surplus health.",
	OnPick = gain{ bodybonus = 1, hpdecaymax = 50 },
}

register_trait "intuition" {
	name = "Pit Sense", abbr = "Sen",
	desc = "Sense powerups and good levers; then nearby monsters, and what a lever does.",
	OnPick = function ( being, rank )
		being.flags[rank == 1 and BF_LEVERSENSE1 or BF_LEVERSENSE2] = true
		being.flags[rank == 1 and BF_POWERSENSE or BF_BEINGSENSE] = true
	end,
}

register_trait "running" {
	name = "Long Wind", abbr = "Wnd", desc = "You run twice as long, and it does not spoil your aim.",
	OnPick = runner( 2, BF_NORUNPENALTY ),
}

-- Masters: one a game

register_trait "vampyre" {
	name = "Blood Debt", abbr = "BLD", master = true,
	desc = "A melee kill heals you by a tenth of the victim's health.",
	OnPick = knack( BF_VAMPYRE ),
}

register_trait "bulletdance" {
	name = "Fan the Hammer", abbr = "FAN", master = true, desc = "Pistols gain the extra shots of Long Burst.",
	OnPick = knack( BF_BULLETDANCE ),
}

register_trait "armydead" {
	name = "Rock Salt", abbr = "SLT", master = true, desc = "Your shotguns ignore armor.",
	OnPick = knack( BF_ARMYDEAD ),
}

register_trait "ammochain" {
	name = "Endless Belt", abbr = "BLT", master = true, desc = "A rapid-fire gun spends one round a burst.",
	OnPick = knack( BF_AMMOCHAIN ),
}

register_trait "survivalist" {
	name = "Old Hand", abbr = "OLD", master = true,
	desc = "Light hits often do nothing, and medicine heals past your maximum.",
	OnPick = knack( BF_HARDY, BF_MEDPLUS ),
}

register_trait "blademaster" {
	name = "Follow Through", abbr = "THR", master = true, desc = "A melee kill takes no time.",
	OnPick = knack( BF_CLEAVE ),
}

register_trait "gunkata" {
	name = "Return Fire", abbr = "RET", master = true,
	desc = "After a dodge a pistol fires at once; a kill reloads it.",
	OnPick = knack( BF_GUNKATA ),
}

register_trait "shottyhead" {
	name = "Slam Fire", abbr = "SLM", master = true, desc = "Shotguns fire three times as fast.",
	OnPick = knack( BF_SHOTTYHEAD ),
}

register_trait "cateye" {
	name = "Night Eyes", abbr = "EYE", master = true, desc = "You see two tiles further than they do.",
	OnPick = gain{ vision = 2 },
}

register_trait "gunrunner" {
	name = "Hit and Run", abbr = "RUN", master = true,
	desc = "You run half as long again, and fire a free shot with each running step.",
	OnPick = runner( 1.5, BF_GUNRUNNER ),
}

register_trait "malicious" {
	name = "Two Knives", abbr = "KNV", master = true,
	desc = "Two blades strike together, and the prepared one parries.",
	OnPick = knack( BF_DUALBLADE, BF_BLADEDEFEND ),
}

register_trait "sharpshooter" {
	name = "Dead Centre", abbr = "CTR", master = true, desc = "Pistols always do their greatest damage.",
	OnPick = knack( BF_PISTOLMAX ),
}

register_trait "fireangel" {
	name = "Blast Proof", abbr = "PRF", master = true, desc = "Only a direct hit from an explosion hurts you.",
	OnPick = knack( BF_FIREANGEL ),
}

register_trait "entrenchment" {
	name = "Dug In", abbr = "DUG", master = true, desc = "30% resistance to everything while you chain fire.",
	OnPick = knack( BF_ENTRENCHMENT ),
}

register_trait "scavenger" {
	name = "Salvager", abbr = "SAL", master = true,
	desc = "Unloading an empty rare or modded gun strips it down to a mod.",
	OnPick = knack( BF_SCAVENGER ),
}
