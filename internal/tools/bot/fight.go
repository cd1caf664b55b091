package bot

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// foe is how the fight with one monster is going.
type foe struct {
	lowestHP   int
	futile     int // commands spent on it since its health last reached a new low
	ignoreTill int // a tick of the level
}

const (
	mostFutile = 40
	ignoreFor  = 3000
)

func (f *fighter) foe(b *engine.Being) *foe {
	if f.foes[b.UID] == nil {
		f.foes[b.UID] = &foe{lowestHP: b.HP}
	}
	return f.foes[b.UID]
}

func (f *fighter) worthFighting(b *engine.Being) bool {
	known := f.foes[b.UID]
	return b.Hostile() && !b.Is(engine.BFInvulnerable) && !f.spared[b.ID] && (known == nil || known.ignoreTill <= f.g.Level.Ticks)
}

// press counts a command against a monster, and gives up on one that does not weaken.
func (f *fighter) press(b *engine.Being) {
	known := f.foe(b)
	known.futile++
	if b.HP < known.lowestHP {
		known.lowestHP, known.futile = b.HP, 0
	}
	if known.futile > mostFutile {
		*known = foe{lowestHP: b.HP, ignoreTill: f.g.Level.Ticks + ignoreFor}
	}
}

// breeders make or raise other monsters, so they are shot first.
var breeders = []string{"spawnonly_ai", "archvile_ai", "jc_ai"}

func (f *fighter) target() (best *engine.Being) {
	bestRank := 0
	for _, b := range f.g.Level.Beings {
		if !f.g.Sees(b) || !f.worthFighting(b) {
			continue
		}
		distance := f.hero.Pos.Distance(b.Pos)
		if f.hurried() && !b.Is(engine.BFBoss) && (distance > 1 || f.invulnerable()) {
			continue
		}
		rank := 10*distance + min(b.HP/10, 9)
		if (distance > 1 || f.invulnerable()) && (b.Is(engine.BFBoss) || slices.Contains(breeders, b.Mind.Type)) {
			rank -= 60
		}
		if best == nil || rank < bestRank {
			best, bestRank = b, rank
		}
	}
	return best
}

func (f *fighter) fight() (drl.Command, bool) {
	b := f.target()
	if b == nil {
		return nothing()
	}
	f.press(b)
	if cmd, found := f.attack(b); found {
		f.route = nil
		return cmd, true
	}
	if f.errand != hunting || len(f.route) == 0 || f.route[0].Distance(b.Pos) > 2 {
		if !f.plan(hunting, f.caution(), b.Pos) {
			f.foe(b).ignoreTill = f.g.Level.Ticks + 100
			return nothing()
		}
	}
	return f.follow()
}

// attack returns the best that can be done to a monster without moving.
func (f *fighter) attack(b *engine.Being) (drl.Command, bool) {
	distance, weapon := f.hero.Pos.Distance(b.Pos), f.hero.Weapon()
	if better := f.betterWeapon(b, distance, 2); better != nil {
		return f.wield(better)
	}
	if f.power(weapon, b, distance) > f.power(nil, b, distance) && weapon.IsGun() && f.freeCommands < 3 {
		if !weapon.Loaded() || weapon.Is(engine.IFChamberEmpty) {
			return drl.Command{Verb: engine.Reload}, true
		}
		if f.clearShot(weapon, b.Pos) {
			return drl.Command{Verb: engine.Fire, Target: b.Pos}, true
		}
	}
	if distance == 1 && !f.hero.Is(engine.BFNoMelee) {
		if b.Talks() {
			return drl.Command{Verb: engine.Strike, Dir: b.Pos.Sub(f.hero.Pos)}, true
		}
		return drl.Command{Verb: engine.Move, Dir: b.Pos.Sub(f.hero.Pos)}, true
	}
	return nothing()
}

func (f *fighter) clearShot(gun *engine.Item, at grid.Coord) bool {
	if f.hero.Pos.Distance(at) > f.g.Range(f.hero, gun) {
		return false
	}
	_, open := f.g.Level.LineOfFire(f.hero.Pos, at)
	if b := f.g.Level.BeingAt(at); open && b != nil && b.Hostile() && f.g.Endangers(f.hero, gun, at) {
		return false
	}
	return open && (f.invulnerable() || !gun.Is(engine.IFShotgun) || !f.barrelNear(gun, at))
}

// barrelNear reports whether pellets would set off something close by.
func (f *fighter) barrelNear(gun *engine.Item, aim grid.Coord) bool {
	return slices.ContainsFunc(f.g.Cone(gun, f.hero.Pos, aim), func(c grid.Coord) bool {
		cell := f.g.Level.CellAt(c)
		return cell.Is(engine.CFPushable) && cell.Hooks.Has(engine.OnCellDestroy) && c.Distance(f.hero.Pos) <= 3
	})
}

// survive heals, flees and steps off hazards.
func (f *fighter) survive() (drl.Command, bool) {
	if cmd, chosen := f.mend(); chosen {
		return cmd, true
	}
	if f.freeCommands <= 2 && f.harms(f.hero.Pos) && (len(f.route) == 0 || f.g.Player.BeingsInView > 1) {
		refuge := func(c grid.Coord) bool { return f.g.Empty(c, engine.SpawnEmpty) && !f.doomed[c.Index()] }
		if f.errand == escaping && len(f.route) > 0 || f.plan(escaping, bold, f.squares(refuge)...) {
			return f.follow()
		}
	}
	return nothing()
}

// mend heals, or flees by a phase device.
func (f *fighter) mend() (drl.Command, bool) {
	if f.invulnerable() || f.freeCommands > 2 {
		return nothing()
	}
	hero, threatened := f.hero, f.g.Player.BeingsInView > 1
	pack := func(id string) *engine.Item {
		if i := slices.IndexFunc(hero.Inventory, func(it *engine.Item) bool { return it.ID == id }); i >= 0 {
			return hero.Inventory[i]
		}
		return nil
	}
	remedies := []string{"smed"}
	switch {
	case threatened && hero.HP < max(2*hero.HPMax/5, 20):
		remedies = []string{"lmed", "smed", "hphase", "phase"}
	case hero.HP < hero.HPMax/3:
		remedies = []string{"smed", "lmed"}
	case 2*hero.HP > hero.HPMax:
		remedies = nil
	}
	for _, id := range remedies {
		if it := pack(id); it != nil && !hero.Is(engine.BFNoHeal) && hero.HP < hero.HPMax {
			return command(engine.Use, it)
		}
	}
	return nothing()
}

func (f *fighter) harms(c grid.Coord) bool {
	return (f.g.Level.CellAt(c).Is(engine.CFHazard) || f.doomed[c.Index()]) && !f.invulnerable() && !f.hero.Is(engine.BFEnviroSafe)
}
