package engine

import "drl/engine/grid"

// skillTest rolls 3d6 against a skill.
func (g *Game) skillTest(skill int) bool { return g.Rand.Roll(3, 6) <= clamp(skill, 4, 16) }

// skillChance is the percentage with which skillTest passes.
func skillChance(skill int) int {
	passes := [...]int64{4: 4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212}
	return roundDiv(100*passes[clamp(skill, 4, 16)], 216)
}

func (g *Game) accuracy(b *Being, weapon *Item, target *Being) int {
	accuracy := b.ToHit
	if weapon != nil {
		accuracy += weapon.Accuracy
	}
	if !b.IsPlayer {
		accuracy += g.Difficulty.ToHitBonus
	}
	if g.running(b) && !b.Is(BFNoRunPenalty) {
		accuracy -= 2
	}
	if target != nil && g.running(target) {
		accuracy -= 4
	}
	return accuracy
}

func (g *Game) shotSkill(b *Being, weapon *Item, from grid.Coord, target *Being) int {
	skill := 10 + g.accuracy(b, weapon, target)
	if !weapon.Is(IFFarHit) {
		skill -= from.Distance(target.Pos) / 3
	}
	return skill
}

func (g *Game) hidden(weapon *Item, target *Being) bool {
	return !g.Sees(target) && !weapon.Is(IFUnseenHit)
}

func (g *Game) hits(s *shot, target *Being) bool {
	return s.weapon.Is(IFAutoHit) || g.skillTest(g.shotSkill(s.shooter, s.weapon, s.from, target)+s.bonus+g.hitBonus(s.attack(), target)) &&
		(!g.hidden(s.weapon, target) || g.Rand.OneIn(2))
}

// HitChance returns the percentage with which a shot that reaches a being hits
// it; bonus is 3 for an aimed shot.
func (g *Game) HitChance(b *Being, weapon *Item, target *Being, bonus int) int {
	if weapon.Is(IFAutoHit) || weapon.Is(IFShotgun) {
		return 100
	}
	perks := g.preview(func() int { return g.hitBonus(attack{by: b, weapon: weapon, alt: bonus != 0}, target) })
	chance := skillChance(g.shotSkill(b, weapon, b.Pos, target) + bonus + perks)
	if g.hidden(weapon, target) {
		return chance / 2
	}
	return chance
}

// dodged returns where a shot is really aimed: a target that dodges is shot at
// where it stood before its latest action.
func (g *Game) dodged(s *shot, aim grid.Coord) grid.Coord {
	target := g.Level.BeingAt(aim)
	if target == nil || target.LastPos == aim || target.LastPos == s.from {
		return aim
	}
	chance := g.poll(GetDodgeBonus).ofWearer(target).bonus()
	if !s.shooter.IsPlayer {
		missile := g.Catalog.Missile(s.weapon.Missile)
		gear := target.gearFactor(func(it *Item) int { return 100 - it.DodgeMod })
		chance += missile.MissBase + missile.MissDistance*s.from.Distance(aim) +
			clamp(100-roundDiv(int64(100-target.DodgeBonus)*gear, 10000), 0, 95)
		if g.running(target) {
			chance += 20
		}
	}
	if certain := target.Is(BFMasterDodge) && !target.Dodged; !certain && !g.Rand.Percent(clamp(chance, 0, 95)+1) {
		return aim
	}
	target.Dodged, s.dodged = true, true
	if target.IsPlayer && target.Is(BFGunKata) {
		g.Player.KataReady = true
	}
	return target.LastPos
}
