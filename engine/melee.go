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

// strike is one blow, at a share of its usual cost.
func (g *Game) strike(b *Being, weapon *Item, at grid.Coord, target *Being, share int) attack {
	if b.IsPlayer && weapon != nil && !g.checkOuter(OwnerModule, &weapon.Thing, Call{Hook: OnFire, Item: weapon, Being: b}) {
		weapon = nil
	}
	dice, kind, time := Dice{1, 3, 0}, DamageMelee, 10
	if weapon != nil {
		dice, kind, time = weapon.Damage, weapon.DamageType, weapon.UseTime
	}
	a := attack{by: b, weapon: weapon, melee: true}
	b.spend(g.scaleAttackCost(a, time*b.FireTime/share))
	amount := g.roll(dice, b.Is(BFMaxDamage)) + b.ToDam + g.damageBonus(a)
	if b.IsPlayer {
		amount += b.ToDamAll
		if b.Is(BFBerserk) {
			amount *= 2
		}
	}
	amount = g.scaleDamage(a, target, clamp(amount, 0, MaxNumber))
	if target == nil {
		g.HurtCell(at, amount, kind)
		return a
	}
	name := "you"
	if !target.IsPlayer {
		name = target.Title(true)
	}
	if !g.skillTest(12 + g.accuracy(b, weapon, target) + b.ToHitMelee + g.hitBonus(a, target)) {
		g.report(b, "miss ", "misses ", name+".")
		return a
	}
	g.report(b, "hit ", "hits ", name+".")
	if g.Hurt(target, Blow{Amount: amount, Type: kind, Part: Torso, Attacker: b, Weapon: weapon, Melee: true}) {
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
