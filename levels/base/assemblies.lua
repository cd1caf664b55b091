-- Assemblies: an item that holds exactly these mods can be rebuilt into something better than their sum.

local function is_gun( it ) return it.itype == ITEMTYPE_RANGED end
local function is_pistol( it ) return it.flags[IF_PISTOL] end
local function is_shotgun( it ) return it.flags[IF_SHOTGUN] end
local function is_rapid( it ) return is_gun( it ) and it.__proto.shots >= 3 and not is_shotgun( it ) end
local function is_cannon( it ) return it.id == "bfg9000" or it.id == "unbfg9000" end
local function has_magazine( it ) return not is_shotgun( it ) and it.__proto.ammomax > 5 end
local function is_plain_armor( it ) return it.itype == ITEMTYPE_ARMOR and not it.__proto.is_special end
local function is_lesser_gun( it ) return is_gun( it ) and not is_shotgun( it ) and it.id ~= "bfg9000" end
local function fires_bullets( it ) return is_gun( it ) and it.ammoid == items.ammo.nid end

-- The item properties that mods alter, with the prototype fields that they start from.
local FIGURES = {
	damage_dice = "damage_dice", damage_sides = "damage_sides", acc = "acc", usetime = "fire", reloadtime = "reload",
	shots = "shots", blastradius = "radius", ammomax = "ammomax", armor = "armor", maxdurability = "durability",
	movemod = "movemod", knockmod = "knockmod", rechargeamount = "rechargeamount", rechargedelay = "rechargedelay",
}
local MOD_FLAGS = { IF_RECHARGE, IF_NODURABILITY, IF_FARHIT }

-- An OnApply. It undoes the mods, so that their order is of no account, and renames the item (%s is its old name).
-- Then `plan.add`, `plan.times` and `plan.set` change properties, `plan.resist` adds resistances, and
-- `plan.flags` and `plan.without` set and clear flags.
local function rebuild( name, plan )
	return function ( it )
		local proto = it.__proto
		for property, field in pairs( FIGURES ) do it[property] = proto[field] or it[property] end
		for _, flag in ipairs( MOD_FLAGS ) do it.flags[flag] = proto.flags[flag] == true end
		it.name = name:format( proto.name )
		for property, n in pairs( plan.add or {} ) do it[property] = it[property] + n end
		for property, n in pairs( plan.times or {} ) do it[property] = it[property] * n end
		for property, n in pairs( plan.set or {} ) do it[property] = n end
		for kind, n in pairs( plan.resist or {} ) do it.resist[kind] = ( it.resist[kind] or 0 ) + n end
		for _, flag in ipairs( plan.flags or {} ) do it.flags[flag] = true end
		for _, flag in ipairs( plan.without or {} ) do it.flags[flag] = false end
		it.ammo, it.durability = math.min( it.ammo, it.ammomax ), it.maxdurability
	end
end

register_mod_array "chainsword" {
	name = "saw-backed knife", mods = { P = 1, B = 1 }, request_id = "knife",
	OnApply = rebuild( "saw-backed knife", { set = { damage_dice = 7, damage_sides = 3, altfire = ALT_NONE } } ),
}

register_mod_array "pblade" {
	name = "piercing weapon", mods = { P = 1, A = 1 }, request_type = ITEMTYPE_MELEE,
	OnApply = rebuild( "piercing %s", { add = { damage_sides = 1 }, set = { damagetype = DAMAGE_IGNOREARMOR } } ),
}

register_mod_array "speedloader" {
	name = "quickdraw pistol", mods = { A = 1, T = 1 }, request_id = "pistol",
	OnApply = rebuild( "quickdraw pistol", { add = { acc = 1 }, set = { usetime = 8, reloadtime = 4 } } ),
}

register_mod_array "elephant" {
	name = "punt gun", mods = { P = 2 }, request_id = "shotgun",
	OnApply = rebuild( "punt gun", { set = { damage_dice = 13, reloadtime = 22 } } ),
}

register_mod_array "gatling" {
	name = "drum-fed machine gun", mods = { B = 2 }, request_id = "chaingun",
	OnApply = rebuild( "drum-fed machine gun", { add = { shots = 2, reloadtime = 10 }, times = { ammomax = 2 } } ),
}

register_mod_array "micro" {
	name = "pocket rocket", mods = { T = 2 }, request_id = "bazooka",
	OnApply = rebuild( "pocket rocket", { set = { damage_dice = 5, usetime = 6, reloadtime = 7, blastradius = 2 } } ),
}

register_mod_array "tarmor" {
	name = "runner's vest", mods = { A = 2 }, request_id = "garmor",
	OnApply = rebuild( "runner's vest", { set = { movemod = 20, dodgemod = 10 }, flags = { IF_RECHARGE } } ),
}

register_mod_array "tboots" {
	name = "runner's boots", mods = { A = 2 }, request_id = "sboots",
	OnApply = rebuild( "runner's boots", { set = { movemod = 20, dodgemod = 5 }, flags = { IF_RECHARGE } } ),
}

register_mod_array "nanofiber" {
	name = "riveted armor", mods = { P = 1, B = 1 }, request_type = ITEMTYPE_ARMOR,
	OnApply = rebuild( "riveted %s", { add = { movemod = -5 }, flags = { IF_NODURABILITY } } ),
}

register_mod_array "high" {
	name = "hot-loaded gun", mods = { P = 1, B = 1 }, request_type = ITEMTYPE_RANGED,
	desc = "a gun of over 5 rounds, not a shotgun", Match = has_magazine,
	OnApply = rebuild( "hot-loaded %s", { add = { damage_sides = 2 }, times = { ammomax = 0.7 } } ),
}

register_mod_array "power" {
	name = "sprung armor", mods = { P = 1, N = 1 },
	desc = "common armor", Match = is_plain_armor,
	OnApply = rebuild( "sprung %s", { add = { armor = 2, movemod = 10 }, resist = { melee = 25 }, flags = { IF_RECHARGE } } ),
}

register_mod_array "tshotgun" {
	name = "self-loading shotgun", mods = { P = 1, T = 1 }, request_id = "ashotgun",
	OnApply = rebuild( "self-loading shotgun", { add = { damage_dice = 1 }, without = { IF_PUMPACTION, IF_CHAMBEREMPTY } } ),
}

register_mod_array "plate" {
	name = "boiler plate", mods = { P = 1, O = 1 }, request_id = "rarmor",
	OnApply = rebuild( "boiler plate", { add = { armor = 4, movemod = -10, knockmod = -50 }, flags = { IF_NODURABILITY } } ),
}

register_mod_array "fparmor" {
	name = "stoker's armor", mods = { B = 1, T = 1 }, request_type = ITEMTYPE_ARMOR,
	OnApply = rebuild( "stoker's %s", { add = { maxdurability = 50 }, resist = { fire = 35 } } ),
}

register_mod_array "fpboots" {
	name = "stoker's boots", mods = { B = 1, T = 1 }, request_type = ITEMTYPE_BOOTS,
	OnApply = rebuild( "stoker's %s", { add = { maxdurability = 50 }, resist = { fire = 35 } } ),
}

register_mod_array "balarmor" {
	name = "quilted armor", mods = { A = 1, T = 1 }, request_type = ITEMTYPE_ARMOR,
	OnApply = rebuild( "quilted %s", { resist = { bullet = 35, melee = 35, shrapnel = 35 } } ),
}

register_mod_array "plasmatic" {
	name = "arcing shotgun", mods = { P = 1, S = 1 },
	desc = "any shotgun", Match = is_shotgun,
	OnApply = rebuild( "arcing %s", { set = { damagetype = DAMAGE_PLASMA } } ),
}

register_mod_array "gboots" {
	name = "hobnailed boots", mods = { T = 2 }, request_type = ITEMTYPE_BOOTS,
	OnApply = rebuild( "hobnailed %s", { add = { armor = 1 }, set = { knockmod = -90 } } ),
}

register_mod_array "lavboots" {
	name = "slag-walking boots", mods = { T = 1, O = 1 }, request_type = ITEMTYPE_BOOTS,
	OnApply = rebuild( "slag-walking %s", { add = { movemod = -25 }, resist = { fire = 100 }, flags = { IF_NODURABILITY } } ),
}

register_mod_array "double" {
	name = "twin rock saw", mods = { P = 2, B = 1 }, level = 1, request_id = "chainsaw",
	OnApply = rebuild( "twin rock saw", { add = { acc = -1 }, times = { damage_dice = 2 } } ),
}

register_mod_array "tacticalrl" {
	name = "rocket carbine", mods = { B = 3 }, level = 1, request_id = "bazooka",
	OnApply = rebuild( "rocket carbine", { set = { ammomax = 4, blastradius = 2, reloadtime = 25 } } ),
}

register_mod_array "storm" {
	name = "machine pistol", mods = { B = 2, T = 1 }, level = 1,
	desc = "any pistol", Match = is_pistol,
	OnApply = rebuild( "automatic %s", { add = { acc = -1 }, times = { ammomax = 2 }, set = { shots = 2 } } ),
}

register_mod_array "rifle" {
	name = "match-grade gun", mods = { A = 3 }, level = 1,
	desc = "any rapid-fire gun", Match = is_rapid,
	OnApply = rebuild( "match-grade %s", { add = { acc = 3, damage_dice = 1 }, times = { shots = 0.6 } } ),
}

register_mod_array "energy" {
	name = "arc pistol", mods = { P = 2, T = 1 }, level = 1,
	desc = "any pistol", Match = is_pistol,
	OnApply = rebuild( "arcing %s", { add = { damage_sides = 2 }, set = { damagetype = DAMAGE_PLASMA } } ),
}

register_mod_array "assault" {
	name = "belt-fed gun", mods = { P = 1, B = 2 }, level = 1,
	desc = "any rapid-fire gun", Match = is_rapid,
	OnApply = rebuild( "belt-fed %s", { add = { shots = 2, damage_sides = 1 }, times = { ammomax = 2 } } ),
}

register_mod_array "vbfg9000" {
	name = "giant star cannon", mods = { P = 3 }, level = 1,
	desc = "a star or reactor cannon", Match = is_cannon,
	OnApply = rebuild( "giant %s", { add = { damage_sides = 3, blastradius = 3 } } ),
}

register_mod_array "envboots" {
	name = "sealed boots", mods = { P = 1, B = 1, T = 1 }, level = 1, request_type = ITEMTYPE_BOOTS,
	OnApply = rebuild( "sealed %s", { add = { movemod = -15, maxdurability = 100 }, resist = { acid = 70, fire = 70 } } ),
}

register_mod_array "fireshield" {
	name = "furnace door", mods = { B = 1, T = 1, O = 1 }, level = 1, request_id = "rarmor",
	OnApply = rebuild( "furnace door", { resist = { fire = 65 }, flags = { IF_NODURABILITY } } ),
}

register_mod_array "nanoskin" {
	name = "pearl armor", mods = { P = 2, N = 1 }, level = 1, request_type = ITEMTYPE_ARMOR,
	OnApply = rebuild( "pearl %s", {
		add = { armor = 2, rechargeamount = 2 }, resist = { acid = 25, fire = 25, plasma = 25 }, flags = { IF_RECHARGE },
	} ),
}

register_mod_array "gravity" {
	name = "seven-league boots", mods = { A = 2, N = 1 }, level = 1, request_type = ITEMTYPE_BOOTS,
	OnApply = rebuild( "seven-league %s", { set = { movemod = 45 }, flags = { IF_RECHARGE } } ),
}

register_mod_array "nsharpnel" {
	name = "needle shotgun", mods = { P = 2, N = 1 }, level = 1,
	desc = "any shotgun", Match = is_shotgun,
	OnApply = rebuild( "needle %s", {
		times = { damage_dice = 0.7 }, set = { damagetype = DAMAGE_IGNOREARMOR },
		flags = { IF_NOAMMO }, without = { IF_PUMPACTION, IF_CHAMBEREMPTY },
	} ),
}

register_mod_array "hyperblaster" {
	name = "arc needler", mods = { A = 1, T = 2 }, level = 1, request_id = "plasma",
	OnApply = rebuild( "arc needler", { set = { damage_dice = 2, damage_sides = 5, shots = 3, usetime = 6, acc = 4 } } ),
}

register_mod_array "fdshotgun" {
	name = "choked twin-barrel", mods = { A = 1, T = 1, P = 1 }, level = 1, request_id = "dshotgun",
	OnApply = rebuild( "choked twin-barrel", { add = { reloadtime = -5 }, set = { missile = shotguns.sfocused.nid } } ),
}

register_mod_array "nanomanufacture" {
	name = "bottomless gun", mods = { N = 1, B = 3 }, level = 2,
	desc = "any gun but a shotgun or the star cannon", Match = is_lesser_gun,
	OnApply = rebuild( "bottomless %s", { flags = { IF_NOAMMO } } ),
}

register_mod_array "demolition" {
	name = "blasting gun", mods = { P = 1, T = 2, F = 1 }, level = 2,
	desc = "any gun that fires bullets", Match = fires_bullets,
	OnApply = rebuild( "blasting %s", { add = { damage_dice = 1 }, set = { damagetype = DAMAGE_FIRE, blastradius = 1 } } ),
}

register_mod_array "cybernano" {
	name = "grafted armor", mods = { N = 1, P = 2, O = 1 }, level = 2, request_type = ITEMTYPE_ARMOR,
	OnApply = rebuild( "grafted %s", { add = { armor = 5 }, flags = { IF_NODURABILITY, IF_CURSED } } ),
}

register_mod_array "biggest" {
	name = "nova cannon", mods = { B = 2, F = 2 }, level = 2,
	desc = "a star or reactor cannon", Match = is_cannon,
	OnApply = rebuild( "nova %s", { times = { damage_dice = 2, ammomax = 2, blastradius = 2 } } ),
}

register_mod_array "ripper" {
	name = "tunnelling saw", mods = { P = 2, B = 1, T = 1 }, level = 2, request_id = "chainsaw",
	OnApply = rebuild( "tunnelling saw", { add = { damage_dice = 2, acc = -2 }, set = { usetime = 5 } } ),
}

register_mod_array "cerboots" {
	name = "kiln-fired boots", mods = { P = 2, T = 1, A = 1 }, level = 2, request_type = ITEMTYPE_BOOTS,
	OnApply = rebuild( "kiln-fired %s", { add = { movemod = -10 }, resist = { acid = 100, fire = 100 } } ),
}

register_mod_array "cerarmor" {
	name = "kiln-fired armor", mods = { P = 2, T = 1, A = 1 }, level = 2, request_type = ITEMTYPE_ARMOR,
	OnApply = rebuild( "kiln-fired %s", { add = { armor = 1 }, resist = { acid = 60, fire = 60, plasma = 50 } } ),
}

register_mod_array "mother" {
	name = "mountain mover", mods = { P = 3, F = 1, N = 1 }, level = 2, request_id = "bazooka",
	OnApply = rebuild( "mountain mover", { set = { damage_dice = 8, damage_sides = 9, blastradius = 6 } } ),
}
