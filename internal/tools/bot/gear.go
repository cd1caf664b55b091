package bot

import (
	"drl"
	"drl/engine"
)

// typical is the monster that weapons are compared on when none is in view.
var typical = &engine.Being{HP: 40, Armor: 2}

const typicalDistance = 4

// power estimates a weapon's damage to a monster, in hundredths a second; nil is
// the bare hand. It is in integers so that every machine picks alike.
func (f *fighter) power(w *engine.Item, b *engine.Being, distance int) int {
	hero := f.hero
	if !w.IsGun() {
		dice, time := engine.Dice{Count: 1, Sides: 3}, 10
		if w.IsMelee() {
			dice, time = w.Damage, max(w.UseTime, 1)
		}
		damage := mean(dice) + 10*(hero.ToDam+hero.ToDamAll)
		if hero.Is(engine.BFBerserk) {
			damage *= 2
		}
		return max(damage-10*b.Armor, 10) * 75 / time / min(distance*distance, 16)
	}
	if !f.supplied(w) || w.Damage.Count == 0 || w.Is(engine.IFDestroy) {
		return 0
	}
	damage, armor, chance := mean(w.Damage)+10*hero.ToDamAll, 10*b.Armor, min(max(50+10*(w.Accuracy+hero.ToHit-distance/3), 10), 95)
	switch {
	case w.Is(engine.IFShotgun):
		damage, chance = damage*max(100-engine.Scale(100*distance, f.g.Catalog.Shotgun(w.Missile).Reduce), 5)/100, 100
	case w.BlastRadius > 0 && !f.blastIsSafe(w, b, distance):
		return 0
	}
	switch w.DamageType {
	case engine.DamageShrapnel:
		armor *= 2
	case engine.DamagePlasma, engine.DamageSPlasma:
		armor /= 2
	}
	if kind := engine.Resistance(min(int(w.DamageType), int(engine.ResistPlasma))); kind >= 0 {
		damage = damage * max(100-b.Resist.Percent[kind], 0) / 100
	}
	shots, time := max(w.Shots, 1), max(w.UseTime, 1)
	if !f.g.Options.God && !w.Is(engine.IFNoAmmo) {
		time += w.ReloadTime * shots * max(w.ShotCost, 1) / max(w.AmmoMax, 1) / 2
	}
	return min(max(damage-armor, min(damage, 10))*shots, 20*max(b.HP, 20)) * chance / time
}

// mean is a roll's average in tenths.
func mean(d engine.Dice) int {
	return min(d.Count, 200)*(min(d.Sides, 200)+1)*5 + 10*min(d.Bonus, 9999)
}

func (f *fighter) supplied(gun *engine.Item) bool {
	return f.g.Options.God && gun.AmmoMax >= gun.ShotCost || gun.Loaded() ||
		f.hero.CanReload(gun) && f.hero.SpareAmmo(gun.AmmoID) >= gun.ShotCost
}

// blastIsSafe keeps explosives for big monsters that are far enough away. Those
// that leave lava or acid would bar the way.
func (f *fighter) blastIsSafe(gun *engine.Item, b *engine.Being, distance int) bool {
	missile := f.g.Catalog.Missile(gun.Missile)
	return missile.Content == 0 && b.HP >= 60 &&
		(f.invulnerable() || distance > gun.BlastRadius || missile.BlastFlags.Has(engine.EFSelfSafe))
}

// betterWeapon returns a carried weapon that is more than factor times as strong
// as the wielded one, or nil.
func (f *fighter) betterWeapon(b *engine.Being, distance, factor int) (best *engine.Item) {
	wielded := f.hero.Weapon()
	if f.g.Stuck(wielded) || f.keepsGear && (wielded == nil || f.cast[wielded.ID]) {
		return nil
	}
	bar := f.power(wielded, b, distance) * factor
	consider := func(it *engine.Item) {
		if it == nil || it.Slot() != engine.SlotWeapon || f.spurns(it) {
			return
		}
		if power := f.power(it, b, distance); power > bar {
			best, bar = it, power
		}
	}
	for _, it := range f.hero.Inventory {
		consider(it)
	}
	consider(f.hero.Equipment[engine.SlotPrepared])
	return best
}

func (f *fighter) wield(it *engine.Item) (drl.Command, bool) {
	if f.freeCommands > 1 {
		f.spurned[it.UID]++
	}
	if f.hero.SlotOf(it) == engine.SlotPrepared {
		return drl.Command{Verb: engine.Swap}, true
	}
	return command(engine.Wear, it)
}

const mostTries = 3

func (f *fighter) spurns(it *engine.Item) bool {
	return it.Is(engine.IFCursed) || f.spurned[it.UID] >= mostTries ||
		f.cast[it.ID] && (it.Placed || it.Slot() != engine.SlotWeapon || f.keepsGear)
}

// try is a command on an item that may be refused; after a few, it gives up.
func (f *fighter) try(verb engine.Verb, it *engine.Item) (drl.Command, bool) {
	f.spurned[it.UID]++
	return command(verb, it)
}

func protection(it *engine.Item) int {
	if it == nil {
		return 0
	}
	if it.MoveMod < -40 || it.Set == "gothic" || it.Is(engine.IFNecroCharge) {
		return -1
	}
	return 100*it.Protection() + it.MoveMod + min(it.Durability, 100)/2
}

// maintain reloads, changes gear and uses mods while no monster is in view.
func (f *fighter) maintain() (drl.Command, bool) {
	hero := f.hero
	if f.freeCommands > 2 || f.harms(hero.Pos) || f.hurried() {
		return nothing()
	}
	if hero.CanReload(hero.Weapon()) {
		return drl.Command{Verb: engine.Reload}, true
	}
	if len(f.route) > 0 { // nothing has changed since it set out
		return nothing()
	}
	if better := f.betterWeapon(typical, typicalDistance, 1); better != nil {
		return f.wield(better)
	}
	for _, it := range hero.Inventory {
		switch slot := it.Slot(); {
		case f.spurns(it), f.keepsGear && slot != engine.NoSlot:
		case (slot == engine.SlotArmor || slot == engine.SlotBoots) && protection(it) > protection(hero.Equipment[slot])+30:
			return f.try(engine.Wear, it)
		case it.Type == engine.AmmoPack && it.Ammo > 0 && !hero.Full():
			return f.try(engine.Unload, it)
		case it.Type == engine.Pack && f.isMod(it):
			f.spurned[it.UID] = mostTries
			return command(engine.Use, it)
		}
	}
	for _, it := range hero.Inventory {
		if hero.Slots() >= hero.Capacity-1 && !f.useful(it) && f.spurned[it.UID] <= mostTries && !f.cast[it.ID] {
			f.spurned[it.UID] = mostTries + 1
			return command(engine.Drop, it)
		}
	}
	return nothing()
}

func (f *fighter) isMod(it *engine.Item) bool {
	return f.game.Scripts().PrototypeOf(&it.Thing).Bool("mod_letter")
}

// ownOf counts its belongings, other than the item itself, that are like it.
func (f *fighter) ownOf(it *engine.Item, like func(other *engine.Item) bool) (count int) {
	for _, list := range [...][]*engine.Item{f.hero.Inventory, f.hero.Equipment[:]} {
		for _, other := range list {
			if other != nil && other != it && like(other) {
				count++
			}
		}
	}
	return count
}

// rating orders weapons regardless of their ammunition.
func rating(w *engine.Item) int {
	return mean(w.Damage) * max(w.Shots, 1) * min(max(w.AmmoMax, 1)+5, 10)
}

// useful reports whether an item is worth a place in the inventory.
func (f *fighter) useful(it *engine.Item) bool {
	alike := func(other *engine.Item) bool { return other.ID == it.ID }
	fires := func(nid int) bool {
		return f.ownOf(it, func(gun *engine.Item) bool { return gun.Type == engine.Ranged && gun.AmmoID == nid }) > 0
	}
	switch it.Type {
	case engine.Ammo:
		return !f.g.Options.God && fires(it.NID) && f.hero.SpareAmmo(it.NID) < 3*it.AmmoMax+ifCarried(it, it.Ammo)
	case engine.AmmoPack:
		return !f.g.Options.God && fires(it.AmmoID) && f.hero.SpareAmmo(it.AmmoID) < it.AmmoMax
	case engine.Ranged, engine.Melee:
		return f.ownOf(it, func(other *engine.Item) bool {
			return other.Type == it.Type && other.AmmoID == it.AmmoID && (other.BlastRadius > 0) == (it.BlastRadius > 0) &&
				rating(other) >= rating(it)
		}) == 0
	case engine.Armor, engine.Boots:
		spares := 0
		if it.Type == engine.Armor && !f.g.Options.God {
			spares = 1
		}
		return protection(it) > 0 &&
			f.ownOf(it, func(other *engine.Item) bool { return other.Type == it.Type && protection(other) >= protection(it) }) <= spares
	case engine.Pack:
		if it.Is(engine.IFAIHealPack) {
			wanted := 1
			if it.ID == "smed" || it.ID == "lmed" {
				wanted = 5
			}
			return !f.g.Options.God && f.ownOf(it, alike) < wanted
		}
		return f.isQuestItem(it) || it.Owner == 0 && f.isMod(it)
	}
	return false
}

func ifCarried(it *engine.Item, n int) int {
	if it.Owner == 0 {
		return 0
	}
	return n
}

// isQuestItem reports whether only a script can have placed the item.
func (f *fighter) isQuestItem(it *engine.Item) bool {
	return f.game.Scripts().PrototypeOf(&it.Thing).Int("weight") == 0
}

// wants reports whether an item on the floor is worth the walk.
func (f *fighter) wants(it *engine.Item) bool {
	switch {
	case it.Goods.Counter:
		return f.wouldTrade(it)
	case f.spurns(it) || it.Type == engine.Teleporter || it.Type == engine.Feature:
		return false
	case it.Type == engine.Lever:
		return f.spurned[it.UID] == 0 && !f.routed
	case it.Type == engine.Power:
		return true
	}
	return f.hero.HasRoomFor(it) && (f.useful(it) || f.rounds > 0 && f.isQuestItem(it))
}

func (f *fighter) handleUnderfoot() (drl.Command, bool) {
	it := f.g.Level.ItemAt(f.hero.Pos)
	if it == nil || !f.wants(it) || f.hurried() && it.Type != engine.Power {
		return nothing()
	}
	f.route = nil
	if it.Goods.Counter {
		f.spurned[it.UID]++
		return f.deal(it)
	} else if it.Type == engine.Lever {
		return f.try(engine.Use, it)
	}
	return f.try(engine.PickUp, it)
}
