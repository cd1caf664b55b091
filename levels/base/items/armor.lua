-- Body armor and shields: common, then exotic, then unique.

local function tend_wounds( self, being )
	if being.hp * 4 < being.hpmax and self.durability > 20 then
		being.hp, self.durability = being.hp + 1, self.durability - 1
	end
end

register_item "garmor" {
	name = "padded vest", type = ITEMTYPE_ARMOR, color = GREEN, level = 1, weight = 400,
	desc = "Light protection, at its best against bullets and buckshot.",
	armor = 1, movemod = -5, resist = { bullet = 15, shrapnel = 15 },
}

register_item "barmor" {
	name = "insulated coat", type = ITEMTYPE_ARMOR, color = BLUE, level = 4, weight = 240,
	desc = "Fair protection, lined with rubber against arc bolts.",
	armor = 2, movemod = -10, resist = { plasma = 20 },
}

register_item "rarmor" {
	name = "furnace plate", type = ITEMTYPE_ARMOR, color = RED, level = 9, weight = 150,
	desc = "Heavy, slow and good against fire.",
	armor = 4, movemod = -20, resist = { fire = 25 },
}

register_item "uoarmor" {
	name = "basalt coat", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 7, weight = 4,
	desc = "Stiff as a board, and it never wears out.",
	armor = 2, movemod = -25,
	flags = { IF_EXOTIC, IF_NODURABILITY },
}

register_item "uparmor" {
	name = "courier's jacket", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 10, weight = 6,
	desc = "You run faster in it, and are thrown further. With the boots, no pool can hurt you.",
	armor = 2, movemod = 25, knockmod = 50, resist = { bullet = 30, melee = 30, shrapnel = 30 },
	set = "phaseshift", flags = { IF_EXOTIC },
}

register_item "ugarmor" {
	name = "caisson suit", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 15, weight = 6,
	desc = "A walking pressure vessel. With the boots it is a fortress, and as mobile.",
	armor = 6, durability = 200, movemod = -70, knockmod = -90, resist = { bullet = 50, melee = 50, shrapnel = 50 },
	set = "gothic", flags = { IF_EXOTIC },
}

register_item "umedarmor" {
	name = "medic's harness", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 5, weight = 6,
	desc = "When you are close to death it stitches you up with its own thread.",
	armor = 2, movemod = -15, resist = { bullet = 20, melee = 20, shrapnel = 20 },
	flags = { IF_EXOTIC },
	OnEquipTick = tend_wounds,
}

register_item "uduelarmor" {
	name = "fencer's jacket", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 5, weight = 6,
	desc = "Quick on its feet, and turns half of any blade or bullet.",
	armor = 2, movemod = 15, knockmod = -15, resist = { bullet = 50, melee = 50, shrapnel = 50 },
	flags = { IF_EXOTIC },
}

register_item "ubulletarmor" {
	name = "payroll vest", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 2, weight = 4,
	desc = "Stops most of a bullet and not much else.",
	armor = 1, resist = { bullet = 80 },
	flags = { IF_EXOTIC },
}

register_item "uballisticarmor" {
	name = "blaster's apron", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 2, weight = 5,
	desc = "Turns half of any bullet, buckshot or blow.",
	armor = 1, resist = { bullet = 50, melee = 50, shrapnel = 50 },
	flags = { IF_EXOTIC },
}

register_item "ueshieldarmor" {
	name = "chemist's smock", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 5, weight = 3,
	desc = "Turns half of any fire, acid or arc.",
	armor = 1, resist = { acid = 50, fire = 50, plasma = 50 },
	flags = { IF_EXOTIC },
}

register_item "uplasmashield" {
	name = "earthing shield", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 10, weight = 3,
	desc = "Arc bolts hardly touch you until it wears through. It cannot be repaired.",
	armor = 0, resist = { plasma = 95 },
	flags = { IF_EXOTIC, IF_NOREPAIR, IF_NONMODABLE, IF_NODEGRADE },
}

register_item "uenergyshield" {
	name = "ceramic shield", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 8, weight = 3,
	desc = "Takes most of any fire, acid or arc until it wears through. It cannot be repaired.",
	armor = 0, resist = { acid = 80, fire = 80, plasma = 80 },
	flags = { IF_EXOTIC, IF_NOREPAIR, IF_NONMODABLE, IF_NODEGRADE },
}

register_item "ubalshield" {
	name = "boiler-lid shield", type = ITEMTYPE_ARMOR, color = LIGHTMAGENTA, level = 6, weight = 3,
	desc = "Takes nearly all of any bullet or blow until it wears through. It cannot be repaired.",
	armor = 0, resist = { bullet = 95, melee = 95, shrapnel = 95 },
	flags = { IF_EXOTIC, IF_NOREPAIR, IF_NONMODABLE, IF_NODEGRADE },
}

register_item "umarmor" {
	name = "Inspector's Coat", type = ITEMTYPE_ARMOR, color = LIGHTGREEN, level = 15, weight = 3,
	desc = "Quick, and it mends itself. With the boots, fire cannot touch you.",
	armor = 3, movemod = 25, resist = { acid = 30, fire = 30, plasma = 30 },
	set = "inquisitor", rechargeamount = 5, rechargedelay = 10, flags = { IF_UNIQUE, IF_RECHARGE, IF_NODESTROY },
}

register_item "ucarmor" {
	name = "Iron Lung", type = ITEMTYPE_ARMOR, color = LIGHTGREEN, level = 10, weight = 2,
	desc = "Superb protection. The bolts close from the inside, and do not open again.",
	armor = 7, movemod = -30, knockmod = -30, resist = { bullet = 50, melee = 50, shrapnel = 50 },
	flags = { IF_UNIQUE, IF_CURSED, IF_NODESTROY, IF_MODABLE },
}

register_item "unarmor" {
	name = "Leech Coat", type = ITEMTYPE_ARMOR, color = LIGHTGREEN, level = 10, weight = 3,
	desc = "Light and very tough. It mends itself with your blood.",
	armor = 6, movemod = 10, knockmod = -20,
	rechargeamount = 2, rechargedelay = 0, flags = { IF_UNIQUE, IF_NECROCHARGE, IF_NODESTROY },
}

register_item "umedparmor" {
	name = "Surgeon's Plate", type = ITEMTYPE_ARMOR, color = LIGHTGREEN, level = 10, weight = 2,
	desc = "Heavy armor that stitches you up when you are close to death.",
	armor = 4, movemod = -15,
	flags = { IF_UNIQUE, IF_NODESTROY },
	OnEquipTick = tend_wounds,
}

register_item "ulavaarmor" {
	name = "Salamander Hide", type = ITEMTYPE_ARMOR, color = LIGHTGREEN, level = 12, weight = 2,
	desc = "Sheds fire, and mends only while you stand in lava.",
	armor = 4, movemod = -15, knockmod = -20, resist = { fire = 75, plasma = 50 },
	flags = { IF_UNIQUE, IF_NODESTROY, IF_NOREPAIR },
	OnEquipTick = function ( self, being )
		if level.map[being.position] == "lava" then
			self.durability = math.min( self.durability + 5, self.maxdurability )
		end
	end,
}

register_item "ushieldarmor" {
	name = "Pit Prop", type = ITEMTYPE_ARMOR, color = LIGHTGREEN, level = 10, weight = 2,
	desc = "Bullets and blows all but bounce off, and it never wears out.",
	armor = 2, movemod = -25, knockmod = -50, resist = { bullet = 90, melee = 90, shrapnel = 90 },
	flags = { IF_UNIQUE, IF_NODURABILITY },
}

register_item "aarmor" {
	name = "Saint's Cuirass", type = ITEMTYPE_ARMOR, color = YELLOW, level = 200, weight = 0,
	desc = "Bell metal beaten thin. It weighs nothing and turns nearly everything.",
	armor = 7, resist = { bullet = 50, melee = 50, shrapnel = 50 },
	set = "angelic", flags = { IF_UNIQUE, IF_NODESTROY },
}
