-- Mod kits improve a weapon, armor or boots. The right ones together make an assembly (assemblies.lua).

local function is_worn( it ) return it.itype == ITEMTYPE_ARMOR or it.itype == ITEMTYPE_BOOTS end
local function is_gun( it ) return it.itype == ITEMTYPE_RANGED end

-- An OnUseCheck that asks what to modify. `fits` may refuse the choice, which prints `refusal`.
local function choose( fits, refusal )
	return function ( self, being )
		local target, accepted = being:pick_mod_item( self.__proto.mod_letter, being.techbonus )
		if target and fits and not fits( target ) then
			being:msg( refusal )
			return false
		end
		self:add_property( "chosen_item", target or false )
		return accepted
	end
end

-- An OnUse that improves the chosen item. None is chosen when the kit went into an assembly.
local function fit( improve )
	return function ( self, being )
		local target = self:has_property( "chosen_item" ) and self.chosen_item
		if target then
			improve( target )
			target:add_mod( self.__proto.mod_letter )
			being:msg( "You fit the " .. self.name .. "." )
		end
		return true
	end
end

register_item "mod_power" {
	name = "power mod", type = ITEMTYPE_PACK, ascii = '"', color = LIGHTRED, level = 7, weight = 120,
	desc = "More damage from a weapon; more protection from armor or boots.",
	mod_letter = "P",
	OnUseCheck = choose(),
	OnUse = fit( function ( it )
		if it.itype == ITEMTYPE_ARMOR then it.armor = it.armor + 2
		elseif it.itype == ITEMTYPE_BOOTS then it.armor = it.armor * 2
		elseif is_gun( it ) and it.damage_dice > it.damage_sides then it.damage_dice = it.damage_dice + 1
		else it.damage_sides = it.damage_sides + 1 end
	end ),
}

register_item "mod_tech" {
	name = "timing mod", type = ITEMTYPE_PACK, ascii = '"', color = YELLOW, level = 5, weight = 120,
	desc = "A faster weapon; less knockback in armor or boots.",
	mod_letter = "T",
	OnUseCheck = choose(),
	OnUse = fit( function ( it )
		if is_worn( it ) then it.knockmod = it.knockmod - 25 else it.usetime = it.usetime * 0.85 end
	end ),
}

register_item "mod_agility" {
	name = "agility mod", type = ITEMTYPE_PACK, ascii = '"', color = LIGHTCYAN, level = 6, weight = 120,
	desc = "A more accurate weapon; faster walking in armor or boots.",
	mod_letter = "A",
	OnUseCheck = choose(),
	OnUse = fit( function ( it )
		if it.itype == ITEMTYPE_ARMOR then it.movemod = it.movemod + 15
		elseif it.itype == ITEMTYPE_BOOTS then it.movemod = it.movemod + 10
		else it.acc = it.acc + 1 end
	end ),
}

register_item "mod_bulk" {
	name = "bulk mod", type = ITEMTYPE_PACK, ascii = '"', color = LIGHTBLUE, level = 6, weight = 120,
	desc = "A larger magazine, a quicker reload or a heavier blade; sturdier, slower armor or boots.",
	mod_letter = "B",
	OnUseCheck = choose(),
	OnUse = fit( function ( it )
		if is_worn( it ) then
			it.maxdurability, it.durability, it.movemod = it.maxdurability + 100, it.durability + 100, it.movemod - 10
		elseif not is_gun( it ) then it.damage_dice = it.damage_dice + 1
		elseif it.ammomax < 3 then it.reloadtime = it.reloadtime * 0.75
		else it.ammomax = it.ammomax * 1.3 end
	end ),
}

register_item "umod_firestorm" {
	name = "fury mod", type = ITEMTYPE_PACK, ascii = '"', color = RED, level = 10, weight = 4,
	desc = "Two more shots from a rapid-fire gun, or a wider blast from a launcher.",
	mod_letter = "F", flags = { IF_EXOTIC },
	OnUseCheck = choose( function ( it ) return is_gun( it ) and ( it.shots >= 3 or it.blastradius >= 3 ) end,
		"Only a rapid-fire gun or a launcher takes this mod." ),
	OnUse = fit( function ( it )
		if it.shots >= 3 then it.shots = it.shots + 2 else it.blastradius = it.blastradius + 2 end
	end ),
}

register_item "umod_sniper" {
	name = "scope mod", type = ITEMTYPE_PACK, ascii = '"', color = MAGENTA, level = 10, weight = 4,
	desc = "Distance no longer spoils a gun's aim. With a second, neither does darkness.",
	mod_letter = "S", flags = { IF_EXOTIC },
	OnUseCheck = choose( function ( it ) return is_gun( it ) and not ( it.flags[IF_FARHIT] and it.flags[IF_UNSEENHIT] ) end,
		"Only a gun with room for a scope takes this mod." ),
	OnUse = fit( function ( it ) it.flags[it.flags[IF_FARHIT] and IF_UNSEENHIT or IF_FARHIT] = true end ),
}

register_item "umod_nano" {
	name = "nacre mod", type = ITEMTYPE_PACK, ascii = '"', color = GREEN, level = 10, weight = 4,
	desc = "Living shell that slowly regrows a gun's ammunition, or mends armor or boots.",
	mod_letter = "N", flags = { IF_EXOTIC },
	OnUseCheck = choose( function ( it ) return it.itype ~= ITEMTYPE_MELEE end, "A melee weapon has nothing to regrow." ),
	OnUse = fit( function ( it )
		if not it.flags[IF_RECHARGE] then
			it.flags[IF_RECHARGE] = true
			it.rechargedelay, it.rechargeamount = 5, is_worn( it ) and 2 or 1
		elseif it.rechargedelay > 0 then it.rechargedelay = math.max( it.rechargedelay - 5, 0 )
		else it.rechargeamount = it.rechargeamount + 1 end
	end ),
}

register_item "umod_onyx" {
	name = "obsidian mod", type = ITEMTYPE_PACK, ascii = '"', color = LIGHTGRAY, level = 10, weight = 4,
	desc = "Armor or boots never wear out again.",
	mod_letter = "O", flags = { IF_EXOTIC },
	OnUseCheck = choose( is_worn, "Only armor or boots take this mod." ),
	OnUse = fit( function ( it )
		it.durability = 100
		it.flags[IF_NODURABILITY] = true
	end ),
}
