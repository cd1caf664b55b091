// Package walk chooses the steps of exploring, travelling and running. It uses
// only what the player knows of the map, and changes nothing in the game.
package walk

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// Enemies lists the hostile monsters in view, nearest first.
func Enemies(g *engine.Game) []*engine.Being { return inView(g, (*engine.Being).Hostile) }

// Friends lists the other monsters in view, nearest first.
func Friends(g *engine.Game) []*engine.Being { return inView(g, (*engine.Being).Friendly) }

func inView(g *engine.Game, fits func(*engine.Being) bool) (seen []*engine.Being) {
	for _, b := range g.Level.Beings {
		if fits(b) && g.Sees(b) {
			seen = append(seen, b)
		}
	}
	from := g.Hero().Pos
	slices.SortStableFunc(seen, func(a, b *engine.Being) int { return from.Distance(a.Pos) - from.Distance(b.Pos) })
	return seen
}

func known(g *engine.Game, c grid.Coord) bool { return g.Level.Lit(c, engine.Explored|engine.Visible) }

// Harms reports whether standing on a square is likely to hurt the player.
func Harms(g *engine.Game, c grid.Coord) bool {
	hero := g.Hero()
	if !c.OnMap() || !g.Level.CellAt(c).Is(engine.CFHazard) || g.Level.Blocked(c) {
		return false
	}
	if hero.Is(engine.BFEnviroSafe) || hero.Is(engine.BFInvulnerable) || g.Player.AffectTime("enviro") != 0 {
		return false
	}
	kind, stock := map[string]engine.Resistance{"acid": engine.ResistAcid, "lava": engine.ResistFire}[g.Level.CellAt(c).ID]
	return !stock || g.Resistance(hero, kind, engine.Feet) < 100
}

// weight is the cost of entering a square; 0 for one that a careful walker keeps off.
func weight(g *engine.Game, c grid.Coord) uint8 {
	if !known(g, c) {
		return 0
	}
	cell, it := g.Level.CellAt(c), g.Level.ItemAt(c)
	switch {
	case cell.Is(engine.CFOpenable):
		return 2
	case cell.Is(engine.CFBlockMove), cell.Is(engine.CFHazard), cell.Is(engine.CFWarning), it != nil && it.Type == engine.Teleporter:
		return 0
	}
	return 1
}

// Route returns the safe way to the nearest of the goals, without the player's
// own square; nil if the player knows of none. It goes round those who would talk, unless one is a goal.
func Route(g *engine.Game, goals ...grid.Coord) []grid.Coord {
	var weights [grid.Squares]uint8
	for c := range grid.Full.Coords() {
		weights[c.Index()] = weight(g, c)
	}
	for _, b := range g.Level.Beings {
		if b.Friendly() && b.StandsGround() && !slices.Contains(goals, b.Pos) {
			weights[b.Pos.Index()] = 0
		}
	}
	return downhill(g.Hero().Pos, &weights, goals)
}

// Imperilled reports whether the player's square hurts, or is about to.
func Imperilled(g *engine.Game) bool {
	return Harms(g, g.Hero().Pos) || g.Level.CellAt(g.Hero().Pos).Is(engine.CFWarning)
}

// WayOut returns the shortest way from harm to a safe square, through as little harm as it can; nil if the player knows of none.
func WayOut(g *engine.Game) []grid.Coord {
	const harmful = 4
	var weights [grid.Squares]uint8
	var safe []grid.Coord
	for c := range grid.Full.Coords() {
		switch cell := g.Level.CellAt(c); {
		case g.Level.BeingAt(c) != nil || !known(g, c) || g.Level.Blocked(c) || g.Level.Void(c):
		case weight(g, c) > 0:
			weights[c.Index()], safe = 1, append(safe, c)
		case Harms(g, c):
			weights[c.Index()] = harmful
		case cell.Is(engine.CFWarning) || cell.Is(engine.CFHazard):
			weights[c.Index()] = 1
		}
	}
	return downhill(g.Hero().Pos, &weights, safe)
}

func downhill(at grid.Coord, weights *[grid.Squares]uint8, goals []grid.Coord) []grid.Coord {
	weights[at.Index()] = 1
	var field grid.Field
	field.Fill(weights,
		slices.DeleteFunc(slices.Clone(goals), func(c grid.Coord) bool { return !c.OnMap() || weights[c.Index()] == 0 })...)
	if field.Cost[at.Index()] == grid.Unreachable {
		return nil
	}
	var route []grid.Coord
	for {
		next, best := at, grid.Unreachable
		for _, step := range grid.Around {
			// A straight step costs 3 less than a diagonal one.
			c, slant := at.Add(step), 3*step.X*step.X*step.Y*step.Y
			if c.OnMap() && field.Cost[c.Index()] < field.Cost[at.Index()] && int(field.Cost[c.Index()])+slant < best {
				next, best = c, int(field.Cost[c.Index()])+slant
			}
		}
		if next == at {
			return route
		}
		at, route = next, append(route, next)
	}
}

// Stairs lists the exits that the player knows of.
func Stairs(g *engine.Game) (exits []grid.Coord) {
	for c := range grid.Full.Coords() {
		if g.Level.CellAt(c).IsExit() && g.Look(c, false).Known {
			exits = append(exits, c)
		}
	}
	return exits
}

// Explorer remembers where the player has been on one level.
type Explorer struct {
	// Discovered says that the player had not stood on its square before the last Note.
	Discovered bool

	seen, trodden grid.Mask
}

// Note takes in what the player sees now.
func (e *Explorer) Note(g *engine.Game) {
	for c := range grid.Full.Coords() {
		e.seen[c.Index()] = e.seen[c.Index()] || known(g, c)
	}
	if at := g.Hero().Pos; at.OnMap() {
		e.Discovered, e.trodden[at.Index()] = !e.trodden[at.Index()], true
	}
}

// Route returns the way to the nearest square that borders the unknown or
// holds an item worth a visit; nil if there is none. A vault that has announced itself is the player's decision.
func (e *Explorer) Route(g *engine.Game) []grid.Coord {
	var goals []grid.Coord
	for c := range grid.Full.Coords() {
		if !e.trodden[c.Index()] && c != g.Hero().Pos && weight(g, c) > 0 && !g.Level.BeingAt(c).StandsGround() &&
			(Worthwhile(g.Hero(), g.Level.ItemAt(c)) || e.borders(c)) && g.Level.WelcomeAt(c) == "" {
			goals = append(goals, c)
		}
	}
	return Route(g, goals...)
}

func (e *Explorer) borders(c grid.Coord) bool {
	return slices.ContainsFunc(grid.Around[:], func(step grid.Coord) bool {
		beside := c.Add(step)
		return beside.OnMap() && !e.seen[beside.Index()]
	})
}

// enoughStacks is how much of one ammunition an explorer gathers.
const enoughStacks = 2

// Worthwhile reports whether an explorer goes to an item, which may be nil. It
// passes by ammunition that it does not need and plain copies of its own weapons.
func Worthwhile(hero *engine.Being, it *engine.Item) bool {
	switch {
	case it == nil:
		return false
	case it.Type == engine.Ammo:
		return hero.HasRoomFor(it) && hero.SpareAmmo(it.NID) < enoughStacks*it.AmmoMax &&
			slices.ContainsFunc(hero.Belongings(), func(gun *engine.Item) bool { return gun.IsGun() && gun.AmmoID == it.NID })
	case it.Slot() == engine.SlotWeapon && it.Mods == "":
		return !slices.ContainsFunc(hero.Belongings(), func(own *engine.Item) bool { return own.ID == it.ID })
	}
	return true
}

// Run returns the next step of a run that last went in a direction. It follows
// the bends of a corridor; ok is false where the run ends.
func Run(g *engine.Game, heading grid.Coord) (step grid.Coord, ok bool) {
	at := g.Hero().Pos
	open := func(c grid.Coord) bool { return weight(g, c) == 1 && !g.Level.BeingAt(c).StandsGround() }
	if g.Level.ItemAt(at) != nil || g.Level.CellAt(at).Is(engine.CFNoRun) {
		return heading, false
	}
	var onward []grid.Coord
	for _, side := range grid.Cross {
		c, ahead := at.Add(side), side.X*heading.X+side.Y*heading.Y
		if ahead >= 0 && c.OnMap() && g.Level.CellAt(c).Is(engine.CFRunStop) {
			return heading, false
		}
		if ahead >= 0 && open(c) {
			onward = append(onward, side)
		}
	}
	behind := at.Sub(heading)
	if outOfDoor := behind.OnMap() && g.Level.CellAt(behind).Is(engine.CFRunStop); outOfDoor || heading.X != 0 && heading.Y != 0 {
		return heading, open(at.Add(heading))
	}
	walled := func(side grid.Coord) bool { // a barrel beside the way makes no corner
		return !behind.Add(side).OnMap() || g.Level.CellAt(behind.Add(side)).Is(engine.CFBlockLOS)
	}
	if len(onward) == 1 && (onward[0] == heading || walled(onward[0]) && walled(onward[0].Scale(-1))) {
		return onward[0], true
	}
	for _, side := range onward {
		if side != heading && walled(side) {
			return heading, false // a way opens to the side
		}
	}
	return heading, open(at.Add(heading))
}
