package engine

import "drl/engine/grid"

// shot is what the projectiles of one volley share.
type shot struct {
	shooter         *Being
	weapon          *Item
	from            grid.Coord
	dice            Dice // with the shooter's bonuses
	bonus           int  // to accuracy
	alt             bool
	top             bool   // a perk has it do its most
	victim          *Being // that it is meant for, if any
	reached, dodged bool   // of the latest projectile
}

func (s *shot) attack() attack { return attack{by: s.shooter, weapon: s.weapon, alt: s.alt} }

func (s *shot) highest() bool {
	return s.top || s.shooter.Is(BFMaxDamage) || s.shooter.Is(BFPistolMax) && s.weapon.Is(IFPistol)
}

func (g *Game) wound(s *shot, target *Being, amount int) {
	amount = g.scaleDamage(s.attack(), target, amount)
	g.Hurt(target, Blow{Amount: amount, Type: s.weapon.DamageType, Part: Torso, Attacker: s.shooter, Weapon: s.weapon})
}

// noteMiss tells the observer if a shot leaves its victim untouched.
func (g *Game) noteMiss(s *shot, shoot func()) {
	victim, health := s.victim, 0
	if s.reached, s.dodged = false, false; victim != nil {
		health = victim.HP
	}
	shoot()
	if g.Observer != nil && victim != nil && !s.reached && victim.active() && victim.HP == health {
		blow := Blow{Type: s.weapon.DamageType, Attacker: s.shooter, Weapon: s.weapon}
		g.Emit(Event{Kind: EventMiss, Being: victim, At: victim.Pos, Blow: blow, Dodged: s.dodged})
	}
}

// discharge fires one shot of a volley.
func (g *Game) discharge(s *shot, aim grid.Coord) {
	switch {
	case s.weapon.Is(IFShotgun):
		g.spray(s, aim)
	case s.weapon.Is(IFSpread):
		if target := g.Level.BeingAt(aim); target != nil && target.LastPos != s.from {
			aim = target.LastPos
		}
		side := s.from.Toward(aim).Turn()
		for _, at := range [...]grid.Coord{aim.Add(side), aim.Sub(side), aim} {
			if s.shooter.active() {
				g.launch(s, at)
			}
		}
	case s.weapon.Is(IFScatter):
		stray := max(1, s.from.Distance(aim)/4)
		g.launch(s, g.dodged(s, g.Rand.In(grid.Square(aim, stray))))
	default:
		g.launch(s, g.dodged(s, aim))
	}
}

// LineOfFire lists the squares that a missile crosses on its way to a target,
// and reports whether no cell stops it short.
func (l *Level) LineOfFire(from, to grid.Coord) (squares []grid.Coord, open bool) {
	ray := grid.NewRay(from, to, grid.ShotShift, &l.opaque)
	span := to.Sub(from).Abs()
	for left := max(span.X, span.Y); left > 0; left-- {
		c := ray.Next()
		if !c.OnMap() {
			return squares, false
		}
		squares = append(squares, c)
		if l.StopsShots(c) {
			return squares, c == to
		}
	}
	return squares, true
}

// MissileOf returns how a weapon's projectile flies, with what the weapon's own flags add.
func (g *Game) MissileOf(weapon *Item) Missile {
	missile := *g.Catalog.Missile(weapon.Missile)
	for i, flag := range [...]Flag{MFExact, MFImmediate, MFHard, MFRay} {
		if weapon.Is(IFExactHit + Flag(i)) {
			missile.Flags.Set(flag, true)
		}
	}
	return missile
}

// launch flies one missile, and returns where it ended.
func (g *Game) launch(s *shot, aim grid.Coord) grid.Coord {
	missile := g.MissileOf(s.weapon)
	end, struck := s.from, (*Being)(nil)
	if aim != s.from {
		end, struck = g.fly(s, &missile, aim)
	}
	if radius := s.weapon.BlastRadius; radius > 0 {
		dice := s.dice
		if s.highest() {
			dice = Dice{1, 1, g.roll(dice, true) - 1}
		}
		g.Explode(Explosion{
			At: end, Radius: radius, Damage: dice, Type: s.weapon.DamageType, Flags: missile.BlastFlags, Content: missile.Content,
			Color: missile.BlastColor, Delay: missile.BlastDelay, Source: s.shooter, Weapon: s.weapon, Struck: struck, attack: s.attack(),
			Knockback: missile.BlastKnockback,
		})
	}
	return end
}

func (g *Game) fly(s *shot, missile *Missile, aim grid.Coord) (end grid.Coord, struck *Being) {
	l, amount := &g.Level, max(g.roll(s.dice, s.highest()), 0)
	ray := grid.NewRay(s.from, aim, grid.ShotShift, &l.opaque)
	exact, immediate := missile.Flags.Has(MFExact), missile.Flags.Has(MFImmediate)
	var trail []grid.Coord
	show := func() {
		if len(trail) > 0 {
			g.Emit(Event{
				Kind: EventShot, Being: s.shooter, At: s.from, Path: trail,
				Glyph: missile.Glyph, Color: missile.Color, Delay: missile.Delay, Ray: missile.Flags.Has(MFRay),
			})
			trail = nil
		}
	}
	end = s.from
	for range missile.MaxRange {
		c := aim
		if !immediate {
			c = ray.Next()
		}
		if !c.OnMap() {
			break
		}
		if g.Observer != nil {
			trail = append(trail, c)
		}
		if l.StopsShots(c) {
			show()
			if s.weapon.Is(IFDestructive) {
				amount *= 2
			}
			if immediate {
				end = c.Add(c.Toward(s.from))
			}
			g.HurtCell(c, amount, s.weapon.DamageType)
			break
		}
		end = c
		if target := l.BeingAt(c); target != nil && target != s.shooter && g.hits(s, target) {
			show()
			g.impact(s, missile, target, amount)
			struck = target
			if !missile.Flags.Has(MFHard) {
				break
			}
		}
		if immediate || exact && c == aim {
			break
		}
	}
	show()
	return end, struck
}

func (g *Game) impact(s *shot, missile *Missile, target *Being, amount int) {
	s.reached = s.reached || target == s.victim
	switch {
	case target.IsPlayer && missile.HitText != "":
		g.Say(fillName(missile.HitText, s.shooter))
	case target.IsPlayer:
		g.say("You are hit!", true)
	case s.shooter.IsPlayer:
		g.recount(target, "", "is hit.", "")
	}
	if !missile.Flags.Has(MFHard) {
		g.knockBack(target, s.from, thrust(amount, missile.Knockback, 12))
	}
	call := Call{Hook: OnHitBeing, Item: s.weapon, Being: s.shooter, Other: target}
	if s.weapon.BlastRadius == 0 && g.own(&s.weapon.Thing, call) != Refused {
		g.wound(s, target, amount)
	}
}
