package engine

// ownPerks passes a hook of a being or an item on to its perks, and reports whether a check stands refused.
func (g *Game) ownPerks(object *Thing, c Call, refused bool) bool {
	ask := func(hook Hook, args ...PerkArg) bool {
		p := g.poll(hook)
		p.refused = refused
		return p.of(object, args...).refused && hook.IsPerkCheck()
	}
	switch being := c.Being.arg(); c.Hook {
	case OnDie:
		return ask(OnPerkDie, flagArg(c.Flag), flagArg(c.Melee))
	case OnUseCheck, OnFire:
		return ask(OnPerkUseCheck, being, flagArg(c.Flag))
	case OnFired:
		return ask(OnPerkFired, being, flagArg(c.Flag))
	case OnHitBeing:
		return ask(OnPerkHitBeing, being, c.Other.arg())
	case OnWeaponKill:
		return ask(OnPerkKill, being, c.Other.arg())
	default:
		hook, shared := itemPerkHooks[c.Hook]
		return shared && ask(hook, being)
	}
}

// itemPerkHooks are the hooks of an item that pass its perks just the being.
var itemPerkHooks = map[Hook]Hook{
	OnEquip: OnPerkEquip, OnEquipCheck: OnPerkEquipCheck, OnItemEnter: OnPerkEnter, OnPickup: OnPerkPickup,
	OnPickupCheck: OnPerkPickupCheck, OnRemove: OnPerkUnequip, OnUse: OnPerkUse,
}

// levelPerks passes a hook of the level on to its perks, and reports whether one refused.
func (g *Game) levelPerks(c Call) bool {
	ask := func(hook Hook, args ...PerkArg) bool { return g.poll(hook).of(nil, args...).refused }
	switch item, being := c.Item.arg(), c.Being.arg(); c.Hook {
	case OnEnter:
		return ask(OnPerkEnterLevel, numberArg(g.Player.Depth), textArg(g.Level.ID))
	case OnKillAll:
		return ask(OnPerkKillAll, flagArg(true))
	case OnDieCheck:
		return ask(OnPerkDieCheck, being, flagArg(c.Flag))
	case OnDie:
		return ask(OnPerkDie, being, flagArg(c.Flag), flagArg(c.Melee))
	case OnUseCheck, OnFire:
		return ask(OnPerkUseCheck, item, being, flagArg(c.Flag))
	case OnFired:
		return ask(OnPerkFired, item, being, flagArg(c.Flag))
	case OnPickup, OnPickupCheck, OnUse:
		return ask(itemPerkHooks[c.Hook], item, being)
	}
	return false
}

// ready tells perks that a being's action begins, and reports false if they have spent it.
func (g *Game) ready(b *Being) bool {
	before := b.SCount
	g.poll(OnPerkPreAction).tellEquipped(b)
	return b.SCount >= min(before, ActAt)
}

func (g *Game) tellMoved(b *Being) {
	g.poll(OnPerkPostMove).tell(b).ofItem(b.Weapon(), b.arg(), flagArg(true)).ofItem(b.Equipment[SlotPrepared], b.arg(), flagArg(false))
}

// tellHarm tells both sides of a blow that is about to land. Damage with no weapon, such as a
// script's, is dealt by no one and never by its victim: a hook that hurts does not set itself off.
func (g *Game) tellHarm(b *Being, blow Blow) {
	n := numberArg(blow.Amount)
	if by := blow.Attacker; by != nil && (blow.Melee || blow.Weapon != nil) {
		g.poll(OnPerkDamage).tell(by, b.arg(), n, blow.Weapon.arg(), flagArg(blow.Melee)).ofItem(blow.Weapon, b.arg(), n, by.arg())
	}
	g.poll(OnPerkReceiveDamage).tell(b, n, blow.Weapon.arg(), blow.attackerOf(b).arg())
}

func (blow Blow) attackerOf(b *Being) *Being {
	if blow.Attacker == b && blow.Weapon == nil {
		return nil
	}
	return blow.Attacker
}

// mayUnequip asks an equipped item's perks. It also reports false if they have changed the equipment.
func (g *Game) mayUnequip(b *Being, it *Item, silent bool) bool {
	before := b.Equipment
	return !g.poll(OnPerkUnequipCheck).ofItem(it, b.arg(), flagArg(silent)).refused && b.Equipment == before
}

// Stuck reports whether the player could not take an item off: for its curse or, if it is equipped, for a perk.
func (g *Game) Stuck(it *Item) (stuck bool) {
	g.Preview(func() {
		stuck = it.has(IFCursed) || it != nil && g.hero.SlotOf(it) != NoSlot && !g.mayUnequip(g.hero, it, true)
	})
	return stuck
}

// mayDie asks a being's perks, and those of all that the player has equipped.
func (g *Game) mayDie(b *Being, overkill bool) bool {
	return !g.poll(OnPerkDieCheck).tellEquipped(b, flagArg(overkill)).refused && !b.gone
}

// AsIfTimePassed runs the hooks that a step and the time after it bring to the perks of an owner, nil for the level, up to
// the end of those that run out. It is for a tool that keeps the hooks from changing anything.
func (g *Game) AsIfTimePassed(owner *Thing) {
	g.poll(OnPerkTick).of(owner, numberArg(g.Time))
	g.poll(OnPerkPreAction).of(owner)
	g.poll(OnPerkPostAction).of(owner)
	if owner == &g.hero.Thing {
		g.tellMoved(g.hero)
	}
	for id, left := range g.PerksOf(owner).All() {
		if left == ForGood {
			g.callPerk(owner, id, OnPerkTick10, numberArg(g.Time/10))
		} else {
			g.callPerk(owner, id, OnPerkTick10, numberArg(left/10))
			g.callPerk(owner, id, OnPerkRemove, flagArg(false))
		}
	}
}
