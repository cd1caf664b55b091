package engine

import (
	"cmp"
	"slices"

	"drl/engine/grid"
)

// The groups of the player and its allies, and of a monster that names none.
const (
	playerGroup  = "player"
	monsterGroup = "demon"
)

// AIGroup returns the name of the side that a being fights on.
func (b *Being) AIGroup() string {
	if b.IsPlayer {
		return playerGroup
	}
	return cmp.Or(b.Group, monsterGroup)
}

// Ally reports whether a monster is of the player's group.
func (b *Being) Ally() bool { return b.Group == playerGroup && !b.IsPlayer }

// Friendly reports whether a monster is no enemy: it has [BFFriendly], or is an ally.
func (b *Being) Friendly() bool { return !b.IsPlayer && !b.Hostile() }

// Hostile reports whether a being is the player's enemy.
func (b *Being) Hostile() bool { return !b.IsPlayer && !b.Is(BFFriendly) && b.Group != playerGroup }

// Counts reports whether a being is among the enemies that a level is cleared of, and its death a kill.
func (b *Being) Counts() bool { return b.Hostile() && !b.Is(BFNoKill) }

// EnemiesLeft counts the beings on the level that hold up OnKillAll.
func (g *Game) EnemiesLeft() (count int) {
	for _, b := range g.Level.Beings {
		if b.Counts() {
			count++
		}
	}
	return count
}

// FirstEnemiesLeft is [Game.EnemiesLeft] without those that rose from a corpse.
func (g *Game) FirstEnemiesLeft() (count int) {
	for _, b := range g.Level.Beings {
		if b.Counts() && !b.Raised {
			count++
		}
	}
	return count
}

func (g *Game) cleared() bool { return !slices.ContainsFunc(g.Level.Beings, (*Being).Counts) }

// SetGroup puts a monster on a side; "" is that of the other monsters.
func (g *Game) SetGroup(b *Being, group string) {
	b.Group, g.Factions = group, g.Factions || group != ""
	g.Recount(b)
}

// Recount keeps Kills.Placed right after a change to a being's flags.
func (g *Game) Recount(b *Being) {
	if !b.Placed || b.IsPlayer || b.dying || b.Uncounted != b.Counts() {
		return
	}
	if b.Uncounted = !b.Uncounted; b.Uncounted {
		g.Kills.Placed--
	} else {
		g.Kills.Placed++
	}
}

// enlist puts what a monster has summoned or raised on its side.
func (g *Game) enlist(b, master *Being) {
	if master.Is(BFFriendly) {
		b.Flags.Set(BFFriendly, true)
	}
	g.SetGroup(b, cmp.Or(master.Group, b.Group))
}

// opposes reports whether b would attack the other. The player and its friends never fight each other.
func (b *Being) opposes(other *Being) bool {
	return (b.Hostile() || other.Hostile()) && b.AIGroup() != other.AIGroup()
}

// Foe returns whom a monster is after: the nearest being of another side in its sight, the
// player before others as near. With none in sight an enemy is after the player, and a friend gets nil.
func (g *Game) Foe(b *Being) *Being {
	var foe *Being
	if b.Hostile() {
		foe = g.hero
	}
	if !g.Factions {
		return foe
	}
	reach := b.Vision + 1
	if foe != nil && g.InSight(b, foe.Pos) {
		reach = b.Pos.Distance(foe.Pos)
	}
	for _, other := range g.Level.Beings {
		if d := b.Pos.Distance(other.Pos); d < reach && b.opposes(other) && other.active() && g.Level.EyeContact(b.Pos, other.Pos) {
			foe, reach = other, d
		}
	}
	return foe
}

// Endangers reports whether a shot by the player or a friend could hit another of them:
// in the line of fire, a shotgun's cone, or the blast.
func (g *Game) Endangers(b *Being, gun *Item, aim grid.Coord) bool {
	spared := func(other *Being) bool { return other != b && !other.Hostile() }
	if !gun.IsGun() || !slices.ContainsFunc(g.Level.Beings, spared) {
		return false
	}
	var reached []grid.Coord
	if gun.Is(IFShotgun) {
		reached = g.Cone(gun, b.Pos, aim)
	} else {
		reached = g.flightOf(gun, b.Pos, aim)
	}
	for i, c := range reached {
		margin := 0
		if gun.Is(IFSpread) || gun.Is(IFScatter) {
			margin = (i + 4) / 4
		}
		if i == len(reached)-1 || g.Level.BeingAt(c) != nil {
			margin += gun.BlastRadius
		}
		if slices.ContainsFunc(g.Level.Beings, func(other *Being) bool { return c.Distance(other.Pos) <= margin && spared(other) }) {
			return true
		}
	}
	return false
}

// flightOf lists the squares that a missile crosses if it misses everybody.
func (g *Game) flightOf(gun *Item, from, aim grid.Coord) (squares []grid.Coord) {
	missile, ray := g.MissileOf(gun), grid.NewRay(from, aim, grid.ShotShift, &g.Level.opaque)
	if missile.Flags.Has(MFImmediate) {
		return []grid.Coord{aim}
	}
	for range missile.MaxRange {
		c := ray.Next()
		if g.Level.StopsShots(c) {
			break
		}
		if squares = append(squares, c); c == aim && missile.Flags.Has(MFExact) {
			break
		}
	}
	return squares
}
