package engine

import (
	"cmp"
	"math"

	"drl/engine/grid"
)

// AimedBonus is what an aimed shot adds to the chance to hit.
const AimedBonus = 3

// mostExtraShots bounds what perks add to a volley.
const mostExtraShots = 255

// Range returns how far away a being may aim a weapon.
func (g *Game) Range(b *Being, weapon *Item) int {
	reach := g.Catalog.Missile(weapon.Missile).Range
	if weapon.Is(IFShotgun) {
		reach = g.Catalog.Shotgun(weapon.Missile).Range
	}
	if reach == 0 {
		return b.Vision
	}
	return reach
}

// Fire is the action of firing or throwing a weapon. The player is asked for a
// target if it is the zero coord.
func (g *Game) Fire(b *Being, weapon *Item, target grid.Coord, alt bool) bool {
	switch {
	case b.IsPlayer && b.Placed && g.gunsReplaced():
		cmd := Command{Verb: Fire, Target: target}
		if alt {
			cmd.Verb = FireAlt
		}
		return g.perform(cmd)
	case !b.Placed || !weapon.IsGun() && (!alt || !weapon.IsMelee()):
		return g.refuse(b, "You have no ranged weapon in hand.")
	case alt && weapon.AltFire == AltNone && g.PerkWith(&weapon.Thing, OnPerkAltFire) == "":
		return g.refuse(b, Capital(weapon.Title(true))+" has no other way to fire.")
	case !g.check(&weapon.Thing, Call{Hook: OnFire, Item: weapon, Being: b, Flag: alt}):
		return false
	}
	mode := AltNone
	if alt {
		mode = weapon.AltFire
	}
	if alt && g.PerkWith(&weapon.Thing, OnPerkAltFire) != "" {
		if weapon.Is(IFAltTarget) && !g.aim(b, weapon, &target) {
			return false
		}
		mode = AltScript
	}
	if before := b.SCount; mode == AltScript && (!g.altFire(b, weapon, target) || !weapon.IsGun()) {
		return b.SCount != before
	}
	switch {
	case weapon.gone || !b.active():
		return false
	case weapon.IsMelee():
		return mode == AltThrow && g.aim(b, weapon, &target) && g.throw(b, weapon, target)
	case !weapon.Loaded():
		return g.refuse(b, Capital(weapon.Title(true))+" is empty.")
	case weapon.Is(IFChamberEmpty):
		return g.refuse(b, "The chamber is empty: move or reload to pump it.")
	case !g.aim(b, weapon, &target) || !g.mayAttack(attack{by: b, weapon: weapon, alt: alt}):
		return false
	}
	g.shoot(b, weapon, target, mode)
	return true
}

// altFire runs the OnAltFire of a weapon's perks or else its own, and reports whether the shot goes on.
func (g *Game) altFire(b *Being, weapon *Item, target grid.Coord) bool {
	if g.PerkWith(&weapon.Thing, OnPerkAltFire) == "" {
		return g.own(&weapon.Thing, Call{Hook: OnAltFire, Item: weapon, Being: b}) != Refused
	}
	return !g.poll(OnPerkAltFire).ofItem(weapon, b.arg(), coordArg(cmp.Or(target, b.Pos))).refused
}

func (g *Game) aim(b *Being, weapon *Item, target *grid.Coord) bool {
	reach := g.Range(b, weapon)
	if b.IsPlayer && *target == (grid.Coord{}) {
		answer := g.Ask(Question{Kind: AskTarget, Weapon: weapon, Range: reach})
		if answer.Cancel {
			return false
		}
		*target = answer.Target
	}
	if *target == b.Pos {
		return g.refuse(b, "Pick a target other than yourself.")
	}
	return target.OnMap() && b.Pos.Distance(*target) <= reach || g.refuse(b, "That is out of range.")
}

// secondPistol returns the one that fires along with a gun, or nil.
func (b *Being) secondPistol(gun *Item) *Item {
	if second := b.Equipment[SlotPrepared]; b.DualPistols() && gun == b.Weapon() && second.Loaded() {
		return second
	}
	return nil
}

func (g *Game) shoot(b *Being, gun *Item, target grid.Coord, mode AltFire) {
	second := b.secondPistol(gun)
	b.spend(g.fireCost(b, gun, second, mode))
	victim := g.Level.BeingAt(target)
	g.volley(b, gun, target, mode, false)
	if second != nil && !second.gone && b.active() {
		g.volley(b, second, target, mode, true)
	}
	if !b.Is(BFGunKata) || !gun.Is(IFPistol) {
		return
	}
	if b.IsPlayer {
		g.Player.KataReady = false
	}
	for _, pistol := range [...]*Item{gun, second} {
		if victim != nil && victim.gone && b.CanReload(pistol) {
			g.load(b, pistol, MaxNumber)
		}
	}
}

// FireCost returns the time of a shot; second is the other pistol, or nil.
func (g *Game) FireCost(b *Being, gun, second *Item, mode AltFire) int {
	return g.preview(func() int { return g.fireCost(b, gun, second, mode) })
}

func (g *Game) fireCost(b *Being, gun, second *Item, mode AltFire) int {
	cost, divisor := int64(gun.UseTime*b.FireTime), int64(1)
	scale := func(by, over int) { cost, divisor = cost*int64(by), divisor*int64(over) }
	if second != nil {
		cost += int64(second.UseTime * b.FireTime)
		scale(6, 10)
	}
	if gun.Is(IFPistol) {
		scale(max(10-2*b.PistolBonus, 1), 10)
		if b.Is(BFBulletDance) && mode == AltNone {
			scale(2+b.RapidBonus, 2)
		}
		if b.IsPlayer && g.Player.KataReady {
			scale(1, 10)
		}
	}
	if gun.Is(IFShotgun) && b.Is(BFShottyHead) {
		scale(33, 100)
	}
	if mode == AltAimed {
		scale(2, 1)
	}
	return max(g.scaleAttackCost(attack{by: b, weapon: gun, alt: mode != AltNone}, roundDiv(cost, divisor)), 100)
}

func (b *Being) shots(gun *Item, mode AltFire, bonus int) int {
	shots := max(gun.Shots, 1)
	if shots >= 3 || shots == 2 && !gun.Is(IFPistol) && !gun.Is(IFShotgun) ||
		gun.Is(IFPistol) && b.Is(BFBulletDance) && mode == AltNone {
		shots += b.RapidBonus
	}
	shots += clamp(bonus, -mostExtraShots, mostExtraShots)
	switch {
	case mode == AltSingle:
		shots = 1
	case mode == AltChain && b.Chain == 0:
		shots -= shots / 3
	case mode == AltChain && b.Chain >= 2:
		shots += shots / 2
	}
	return max(shots, 1)
}

// pay takes a volley's ammunition, scaled by a factor, and returns how many shots it covers.
func (b *Being) pay(gun *Item, shots int, factor float64) int {
	gun.RechargeWait = gun.RechargeDelay
	if gun.Is(IFPumpAction) {
		gun.Flags.Set(IFChamberEmpty, true)
	}
	price := max(gun.ShotCost, 1)
	switch {
	case gun.Is(IFNoAmmo):
	case b.Is(BFAmmoChain) && gun.AltFire == AltChain:
		gun.Ammo -= min(price, gun.Ammo)
	default:
		if each := min(float64(price)*factor, float64(max(gun.Ammo, price))); each > 0 { // a loaded gun has one shot
			shots = int(min(float64(shots), float64(gun.Ammo)/each))
			gun.Ammo -= Scale(shots, each)
		}
	}
	return shots
}

func (b *Being) shotOf(weapon *Item, mode AltFire) shot {
	s := shot{shooter: b, weapon: weapon, from: b.Pos, dice: weapon.Damage, alt: mode != AltNone}
	switch {
	case weapon.IsMelee():
		s.dice.Bonus += b.ToDam + b.ToDamAll
	case weapon.Is(IFSpread):
	case weapon.Is(IFPistol):
		s.dice.Bonus += b.ToDamAll + b.PistolBonus
	default:
		s.dice.Bonus += b.ToDamAll
	}
	if mode == AltAimed {
		s.bonus = AimedBonus
	}
	return s
}

func (g *Game) volley(b *Being, gun *Item, target grid.Coord, mode AltFire, second bool) {
	alt, victim := flagArg(mode != AltNone), g.Level.BeingAt(target)
	shots := b.shots(gun, mode, g.poll(GetShotsBonus).ofWearer(b, gun.arg(), alt).bonus())
	shots = b.pay(gun, shots, g.poll(GetAmmoCostMul).ofWearer(b, gun.arg(), alt, numberArg(shots), victim.arg()).product)
	s := b.shotOf(gun, mode)
	s.victim = victim
	if mode != AltChain || b.Chain == 0 {
		b.ChainAim = target
	}
	b.Chain++
	if mode != AltChain {
		b.Chain = 0
	}
	if text := g.Catalog.Missile(gun.Missile).FireText; text != "" && !gun.Is(IFShotgun) && g.Sees(b) {
		g.Say(fillName(text, b))
	}
	if gun.Is(IFSpread) {
		shots = min(shots, 1)
	}
	g.empower(&s, victim)
	for ; shots > 0 && b.active() && !gun.gone; shots-- {
		b.ChainAim = turnToward(s.from, b.ChainAim, target)
		g.noteMiss(&s, func() { g.discharge(&s, b.ChainAim) })
	}
	if b.active() && (!b.IsPlayer || g.Ending != Died) {
		g.notify(&gun.Thing, Call{Hook: OnFired, Item: gun, Being: b, Flag: second})
		g.tellFired(b, gun, second)
	}
	if gun.Is(IFDestroy) {
		g.DestroyItem(gun)
	}
}

// turnToward swings an aim toward a target, by 30 degrees at most.
func turnToward(from, aim, target grid.Coord) grid.Coord {
	a, t := aim.Sub(from), target.Sub(from)
	dot, cross := a.X*t.X+a.Y*t.Y, a.X*t.Y-a.Y*t.X
	if aim == from || dot > 0 && 3*cross*cross <= dot*dot {
		return target
	}
	cos, sin := math.Sqrt(3)/2, math.Copysign(0.5, float64(cross))
	length := math.Sqrt(float64(max(t.X*t.X+t.Y*t.Y, 16)) / float64(a.X*a.X+a.Y*a.Y))
	x, y := float64(a.X)*length, float64(a.Y)*length
	// The conversions forbid fused multiply-add, which rounds by processor.
	return from.Add(grid.XY(Round(float64(x*cos)-float64(y*sin)), Round(float64(x*sin)+float64(y*cos))))
}

func (g *Game) throw(b *Being, weapon *Item, target grid.Coord) bool {
	s := b.shotOf(weapon, AltThrow)
	if weapon.Is(IFThrowDrop) && !g.removable(b, weapon) || !g.mayAttack(s.attack()) {
		return false
	}
	b.spend(g.scaleAttackCost(s.attack(), actionCost))
	s.victim = g.Level.BeingAt(target)
	g.empower(&s, s.victim)
	var end grid.Coord
	if g.noteMiss(&s, func() { end = g.launch(&s, g.dodged(&s, target)) }); weapon.Is(IFThrowDrop) {
		g.DropItem(weapon, end)
	}
	g.tellStruck(s.attack(), false)
	return true
}

// fireOnTheRun is a gun runner's free shot.
func (g *Game) fireOnTheRun() {
	hero, gun := g.hero, g.hero.Weapon()
	if !gun.IsGun() || gun.Shots >= 3 || !gun.Loaded() || g.gunsReplaced() {
		return
	}
	g.UpdateSight()
	if enemy := g.NearestEnemy(); enemy != nil && hero.Pos.Distance(enemy.Pos) <= g.Range(hero, gun) {
		before := hero.SCount
		g.Fire(hero, gun, enemy.Pos, false)
		hero.SCount = before
	}
}
