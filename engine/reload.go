package engine

import "cmp"

const pumpCost = 200

// ammoPack returns the prepared pack of that ammunition, or nil.
func (b *Being) ammoPack(nid int) *Item {
	if pack := b.Equipment[SlotPrepared]; pack != nil && pack.Type == AmmoPack && pack.AmmoID == nid {
		return pack
	}
	return nil
}

// ammoFor returns what a gun would be loaded from next, or nil.
func (b *Being) ammoFor(gun *Item) *Item {
	return cmp.Or(b.ammoPack(gun.AmmoID), b.smallestStack(gun.AmmoID))
}

// Loaded reports whether a gun has the rounds for a shot.
func (it *Item) Loaded() bool { return it.Is(IFNoAmmo) || it.Ammo >= max(it.ShotCost, 1) }

func (it *Item) readyToFire() bool { return it.IsGun() && it.Loaded() && !it.Is(IFChamberEmpty) }

// CanReload reports whether reloading would add a round to the gun.
func (b *Being) CanReload(gun *Item) bool {
	return gun != nil && gun.Type == Ranged && !gun.Is(IFRecharge) && !gun.Is(IFNoAmmo) &&
		gun.Ammo < gun.AmmoMax && b.SpareAmmo(gun.AmmoID) > 0
}

// pump fills an empty chamber from the magazine, and reports whether it did.
func (it *Item) pump() bool {
	pumps := it.has(IFChamberEmpty) && it.Ammo > 0
	if pumps {
		it.Flags.Set(IFChamberEmpty, false)
	}
	return pumps
}

func (it *Item) roundsPerReload() int {
	if it.has(IFSingleReload) {
		return 1
	}
	return MaxNumber
}

// load moves up to that many rounds into a gun, and returns the time it takes.
func (g *Game) load(b *Being, gun *Item, rounds int) int {
	cost := gun.ReloadTime * b.ReloadTime
	if b.ammoPack(gun.AmmoID) != nil {
		cost /= 5
	}
	for rounds = min(rounds, gun.AmmoMax-gun.Ammo); rounds > 0; {
		source := b.ammoFor(gun)
		if source == nil {
			break
		}
		moved := min(rounds, source.Ammo)
		gun.Ammo, source.Ammo, rounds = gun.Ammo+moved, source.Ammo-moved, rounds-moved
		if source.Ammo == 0 {
			g.DestroyItem(source)
			if moved == 0 && source.Type == AmmoPack {
				break // its OnRemove may have prepared another empty one
			}
		}
	}
	gun.Flags.Set(IFChamberEmpty, false)
	return cost
}

func (g *Game) spendReloading(b *Being, gun *Item, rounds int) {
	cost := g.load(b, gun, rounds)
	b.spend(Scale(cost, g.poll(GetReloadCostMul).ofWearer(b, gun.arg()).ofItem(gun).product))
}

// Reload is the action of reloading, or pumping, the wielded weapon.
func (g *Game) Reload(b *Being) bool {
	gun := b.Weapon()
	if gun.pump() {
		g.report(b, "pump ", "pumps ", gun.Title(true)+".")
		b.spend(pumpCost)
		return true
	}
	return g.reload(b, gun, gun.roundsPerReload())
}

func (g *Game) reload(b *Being, gun *Item, rounds int) bool {
	switch {
	case g.poll(OnPerkPreReload).ofItem(gun, b.arg()).refused:
		return false
	case gun == nil || gun.Type != Ranged || gun.Is(IFNoAmmo):
		return g.refuse(b, "You have no weapon to reload.")
	case gun.Is(IFRecharge):
		return g.refuse(b, Capital(gun.Title(true))+" recharges by itself.")
	case gun.Ammo >= gun.AmmoMax:
		return g.refuse(b, Capital(gun.Title(true))+" is already full.")
	case g.own(&gun.Thing, Call{Hook: OnReload, Item: gun, Being: b}) == Refused || gun.gone:
		return false
	case !b.CanReload(gun):
		return g.refuse(b, "You have no ammunition for "+gun.Title(true)+".")
	}
	before, ammo := b.SCount, b.ammoFor(gun)
	if g.poll(OnPerkReload).ofItem(gun, b.arg(), ammo.arg(), flagArg(ammo.Type == AmmoPack)).refused || b.SCount < before || gun.gone {
		return b.SCount < before
	}
	g.spendReloading(b, gun, rounds)
	g.report(b, "reload ", "reloads ", gun.Title(true)+".")
	return true
}

// ReloadAlt is the action of the wielded weapon's alternate reload.
func (g *Game) ReloadAlt(b *Being) bool {
	gun := b.Weapon()
	if gun != nil && g.PerkWith(&gun.Thing, OnPerkAltReload) != "" {
		p := g.poll(OnPerkAltReload).ofItem(gun, b.arg())
		return p.allowed && !p.refused
	}
	if !gun.IsGun() {
		return g.refuse(b, "You have no weapon to reload.")
	}
	switch gun.AltReload {
	case ReloadScript:
		return g.own(&gun.Thing, Call{Hook: OnAltReload, Item: gun, Being: b}) == Allowed
	case ReloadSingle:
		return g.reload(b, gun, 1)
	case ReloadFull:
		if !g.reload(b, gun, 1) {
			return false
		}
		for n := gun.AmmoMax; n > 0 && b.CanReload(gun); n-- {
			g.spendReloading(b, gun, 1)
		}
		b.spend(pumpCost)
		return true
	case ReloadDual:
		if !b.DualPistols() {
			return g.refuse(b, "You need a pistol in each hand for that.")
		}
		first := g.reload(b, gun, MaxNumber)
		return g.reload(b, b.Equipment[SlotPrepared], MaxNumber) || first
	}
	return g.refuse(b, Capital(gun.Title(true))+" has no other way to reload.")
}

// readyOnTheMove is what a step does for the wielded weapon, at no cost.
func (g *Game) readyOnTheMove(b *Being, gun *Item) {
	gun.pump()
	if (b.Is(BFShottyMan) && gun.Is(IFShotgun) || b.Is(BFRocketMan) && gun.Is(IFRocket)) && b.CanReload(gun) {
		g.load(b, gun, gun.roundsPerReload())
	}
}
