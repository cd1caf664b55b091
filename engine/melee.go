package engine

import "drl/engine/grid"

// Attack is the action of a melee blow at a square, however far: at its being
// or, with none, its cell.
func (g *Game) Attack(b *Being, at grid.Coord) bool {
	if !at.OnMap() {
		return false
	}
	target := g.Level.BeingAt(at)
	if target != nil && b.Is(BFNoMelee) {
		return g.refuse(b, "You cannot fight hand to hand.")
	}
	weapon, second := b.Weapon(), b.Equipment[SlotPrepared]
	if !weapon.IsMelee() {
		weapon = nil
		if b.Is(BFQuickSwap) && second.IsMelee() {
			weapon, second = second, nil
		}
	}
	if !g.mayAttack(attack{by: b, weapon: weapon, melee: true}) {
		return false
	}
	g.Emit(Event{Kind: EventMelee, Being: b, At: at})
	blows := 1
	if b.Is(BFDualBlade) && weapon.has(IFBlade) && second.has(IFBlade) {
		blows = 2
	}
	g.tellStruck(g.strike(b, weapon, at, target, blows), false)
	if blows == 2 && b.active() && !second.gone && (target == nil || target.active()) {
		g.tellStruck(g.strike(b, second, at, target, blows), true)
	}
	return true
}

// blowOf returns the figures of a melee weapon, or with nil those of a bare blow.
func (b *Being) blowOf(weapon *Item) (dice Dice, kind DamageType, time int) {
	if weapon == nil {
		return Dice{1 + b.Strength, 3, 0}, DamageMelee, 10
	}
	return weapon.Damage, weapon.DamageType, weapon.UseTime
}

// forceOf adds a being's strength to a roll in melee.
func (b *Being) forceOf(roll int) int {
	if roll += b.ToDam; b.IsPlayer {
		if roll += b.ToDamAll; b.Is(BFBerserk) {
			roll *= 2
		}
	}
	return clamp(roll, 0, MaxNumber)
}

func (g *Game) meleeSkill(a attack, target *Being) int {
	return 12 + g.accuracy(a.by, a.weapon, target) + a.by.ToHitMelee + g.hitBonus(a, target)
}

// strike is one blow, at a share of its usual cost.
func (g *Game) strike(b *Being, weapon *Item, at grid.Coord, target *Being, share int) attack {
	if b.IsPlayer && weapon != nil && !g.checkOuter(OwnerModule, &weapon.Thing, Call{Hook: OnFire, Item: weapon, Being: b}) {
		weapon = nil
	}
	if b.IsPlayer && !g.checkOuter(OwnerModule, nil, Call{Hook: OnStrikeCheck, Item: weapon, Being: b}) || weapon != nil && weapon.gone {
		weapon = nil
	}
	dice, kind, time := b.blowOf(weapon)
	a := attack{by: b, weapon: weapon, melee: true}
	b.spend(g.scaleAttackCost(a, time*b.FireTime/share))
	amount := g.scaleDamage(a, target, b.forceOf(g.roll(dice, b.Is(BFMaxDamage))+g.damageBonus(a)))
	if target == nil {
		g.HurtCell(at, amount, kind)
		return a
	}
	name := "you"
	if !target.IsPlayer {
		name = target.Title(true)
	}
	blow := Blow{Amount: amount, Type: kind, Part: Torso, Attacker: b, Weapon: weapon, Melee: true}
	if !g.skillTest(g.meleeSkill(a, target)) {
		g.Emit(Event{Kind: EventMiss, Being: target, At: at, Blow: blow})
		g.recount(b, "miss ", "misses ", name+".")
		return a
	}
	g.recount(b, "hit ", "hits ", name+".")
	if g.Hurt(target, blow) {
		if b.Is(BFVampyre) && b.HP < 2*b.HPMax {
			b.HP = min(b.HP+(target.HPMax+9)/10, 2*b.HPMax)
		}
		if g.Playing && (b.Is(BFCleave) || weapon.has(IFCleave)) {
			b.SCount = ActAt + 1
		}
	}
	if b.IsPlayer && b.Is(BFBerserker) && amount >= 10 {
		g.feedRage()
	}
	return a
}
