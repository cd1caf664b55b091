package engine

import "math"

// An attack is a blow, a throw or a volley, as perks are told of it.
type attack struct {
	by         *Being
	weapon     *Item // nil for bare hands
	melee, alt bool
}

// ofAttack asks the attacker's perks with the weapon first, and the weapon's without.
func (p *poll) ofAttack(a attack) *poll {
	melee, alt := flagArg(a.melee), flagArg(a.alt)
	return p.ofWearer(a.by, a.weapon.arg(), melee, alt).ofItem(a.weapon, melee, alt)
}

// mayAttack asks the perks of the weapon and then of the attacker, both of which must survive that.
func (g *Game) mayAttack(a attack) bool {
	if !g.hasPerks() {
		return true
	}
	melee, alt := flagArg(a.melee), flagArg(a.alt)
	return !g.poll(OnPerkFire).ofItem(a.weapon, a.by.arg(), melee, alt).of(&a.by.Thing, a.weapon.arg(), melee, alt).refused &&
		!a.by.gone && (a.weapon == nil || !a.weapon.gone)
}

// tellFired follows a shot, of which the weapon and the level know already.
func (g *Game) tellFired(b *Being, weapon *Item, second bool) {
	g.poll(OnPerkFired).tell(b, weapon.arg(), flagArg(second))
}

// tellStruck follows a blow or a throw, for which only perks have an OnFired.
func (g *Game) tellStruck(a attack, second bool) {
	if g.hasPerks() && a.by.active() {
		g.poll(OnPerkFired).ofItem(a.weapon, a.by.arg(), flagArg(second)).of(nil, a.weapon.arg(), a.by.arg(), flagArg(second))
		g.tellFired(a.by, a.weapon, second)
	}
}

// hitBonus is what the perks of both sides add to an attack's accuracy.
func (g *Game) hitBonus(a attack, target *Being) int {
	if !g.hasPerks() {
		return 0
	}
	return g.poll(GetToHitBonus).ofAttack(a).bonus() - g.poll(GetDefenceBonus).ofWearer(target, flagArg(a.melee)).bonus()
}

func (g *Game) damageBonus(a attack) int {
	if !g.hasPerks() {
		return 0
	}
	return g.poll(GetDamageBonus).ofAttack(a).bonus()
}

// scaleDamage applies the attack's factors to what it does to a target, which may be nil.
func (g *Game) scaleDamage(a attack, target *Being, amount int) int {
	if !g.hasPerks() || a.by == nil {
		return amount
	}
	melee, alt := flagArg(a.melee), flagArg(a.alt)
	p := g.poll(GetDamageMul).ofWearer(a.by, a.weapon.arg(), melee, alt, target.arg()).ofItem(a.weapon, melee, alt, target.arg())
	return Round(math.Floor(float64(amount) * p.product))
}

func (g *Game) scaleAttackCost(a attack, cost int) int {
	if !g.hasPerks() {
		return cost
	}
	bonus := g.poll(GetFireCostBonus).ofWearer(a.by, a.weapon.arg(), flagArg(a.melee), flagArg(a.alt)).sum
	return Scale(cost, max(1-bonus/100, 0.1)*g.poll(GetFireCostMul).ofAttack(a).product)
}

// empower gives a shot at a target, which may be nil, what perks add to its damage.
func (g *Game) empower(s *shot, target *Being) {
	if g.hasPerks() {
		s.dice.Bonus += g.damageBonus(s.attack())
		alt := flagArg(s.alt)
		s.top = g.poll(OnPerkCanMaxDamage).ofWearer(s.shooter, s.weapon.arg(), alt).ofItem(s.weapon, alt, target.arg()).allowed
	}
}

// overkills is [Overkills] with the attacker's perks.
func (g *Game) overkills(n int, b *Being, blow Blow) bool {
	factor := 1.0
	if by := blow.attackerOf(b); by != nil && g.hasPerks() {
		kind, melee := numberArg(int(blow.Type)), flagArg(blow.Melee)
		factor = g.poll(GetGibMul).ofWearer(by, blow.Weapon.arg(), kind, melee).ofItem(blow.Weapon, by.arg(), kind, melee).product
	}
	return factor >= 10 || Overkills(max(n, Round(math.Floor(float64(n)*factor))), b.HPMax, blow.Type)
}
