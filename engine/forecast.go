package engine

import "slices"

// Forecast is what one attack would do to a being, as things stand. It leaves out dodging, others in the way, and hooks.
type Forecast struct {
	Hit, Kill int     // percentages: for one shot or blow to hit, and for the whole attack to kill
	Mean      float64 // the damage to expect of the whole attack, misses counted
	Worst     int     // that one hit can do
}

// odds holds the chance of each amount of damage; the last stands for all that is more.
type odds []float64

// forecastCap is where odds end, and bounds the work on the dice of a mod's weapon.
const forecastCap = 600

func (o odds) plus(other odds, most int) odds {
	sum := make(odds, min(len(o)+len(other)-1, most+1))
	for a, p := range o {
		for b, q := range other {
			sum[min(a+b, len(sum)-1)] += float64(p * q)
		}
	}
	return sum
}

// eachRoll visits what the dice may give, without their bonus. Too many are taken at their mean.
func (d Dice) eachRoll(highest bool, visit func(roll int, chance float64)) {
	count, sides := max(d.Count, 0), max(d.Sides, 0)
	switch top := min(int64(count)*int64(sides), MaxNumber); {
	case highest || top == 0:
		visit(int(top), 1)
	case top > forecastCap:
		visit(int(top+int64(count))/2, 1)
	default:
		sum, die := odds{1}, append(odds{0}, slices.Repeat(odds{1 / float64(sides)}, sides)...)
		for range count {
			sum = sum.plus(die, forecastCap)
		}
		for roll, chance := range sum {
			if chance > 0 {
				visit(roll, chance)
			}
		}
	}
}

// forecaster adds up the hits of one attack.
type forecaster struct {
	g *Game
	Forecast
	target *Being
	total  odds
}

// add counts some hits, each made with a chance, and of the amount that a roll comes to.
func (f *forecaster) add(a attack, hits, percent int, dice Dice, highest bool, kind DamageType, amount func(roll int) int) {
	const probe = 1000
	factor, guard := f.g.scaleDamage(a, f.target, probe), f.g.defenceOf(f.target, Blow{Type: kind, Part: Torso, Attacker: a.by, Weapon: a.weapon})
	lethal, hit := clamp(f.target.HP, 1, forecastCap), float64(percent)/100
	one := make(odds, lethal+1)
	one[0], f.Hit = 1-hit, percent
	dice.eachRoll(highest, func(roll int, chance float64) {
		n := guard.through(int(min(int64(max(amount(roll+dice.Bonus), 0))*int64(factor)/probe, MaxNumber)))
		if f.target.Is(BFInvulnerable) {
			n = 0
		}
		one[min(n, lethal)] += float64(hit * chance)
		f.Mean, f.Worst = f.Mean+float64(float64(hits*n)*float64(hit*chance)), max(f.Worst, n)
	})
	for range min(hits, 40) {
		f.total = f.total.plus(one, lethal)
	}
	if f.target.HP <= forecastCap {
		f.Kill = Round(100 * f.total[lethal])
	}
}

// ForecastShot is for one pull of a gun's trigger; with alt, in its other mode.
func (g *Game) ForecastShot(b *Being, gun *Item, target *Being, alt bool) Forecast {
	f, mode, bonus := forecaster{g: g, target: target, total: odds{1}}, AltNone, 0
	if alt {
		mode = gun.AltFire
	}
	if mode == AltAimed {
		bonus = AimedBonus
	}
	guns := []*Item{gun}
	if second := b.secondPistol(gun); second != nil {
		guns = append(guns, second)
	}
	g.Preview(func() {
		for _, gun := range guns {
			s, spent := b.shotOf(gun, mode), *gun
			shots := max(b.pay(&spent, b.shots(gun, mode, g.poll(GetShotsBonus).ofWearer(b, gun.arg(), flagArg(alt)).bonus()), 1), 1)
			if gun.Is(IFSpread) || mode == AltThrow {
				shots = 1
			}
			g.empower(&s, target)
			f.add(s.attack(), shots, g.HitChance(b, gun, target, bonus), s.dice, s.highest(), gun.DamageType, func(roll int) int {
				if gun.Is(IFShotgun) {
					return pellets(g.Catalog.Shotgun(gun.Missile).Reduce, b.Pos.Distance(target.Pos), roll)
				}
				return roll
			})
		}
	})
	return f.Forecast
}

// ForecastBlow is for one blow in melee.
func (g *Game) ForecastBlow(b, target *Being) Forecast {
	f, weapon := forecaster{g: g, target: target, total: odds{1}}, b.Weapon()
	if !weapon.IsMelee() {
		weapon = nil
	}
	a := attack{by: b, weapon: weapon, melee: true}
	dice, kind, _ := b.blowOf(weapon)
	g.Preview(func() {
		bonus := g.damageBonus(a)
		f.add(a, 1, skillChance(g.meleeSkill(a, target)), dice, b.Is(BFMaxDamage), kind, func(roll int) int { return b.forceOf(roll + bonus) })
	})
	return f.Forecast
}
