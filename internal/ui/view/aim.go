package view

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/internal/ui/canvas"
)

// Aim is what a shot at a square would do, as far as the player can tell.
type Aim struct {
	Marks []Mark
	// Verdict is the chance to hit, or why the shot will fail.
	Verdict string
	// OutOfRange says that the shot would be refused, Blocked that a wall would stop
	// it, and Backfires that its blast could reach the player.
	OutOfRange, Blocked, Backfires bool
}

// TakeAim previews a shot; alt is for the weapon's other mode.
func TakeAim(g *engine.Game, weapon *engine.Item, target grid.Coord, reach int, alt bool) Aim {
	hero, l := g.Hero(), &g.Level
	if target == hero.Pos {
		return Aim{Verdict: "@dmove the cursor to aim"}
	}
	var aim Aim
	known := func(at grid.Coord) bool { return l.Lit(at, engine.Explored|engine.Visible) }
	line, _ := l.LineOfFire(hero.Pos, target)
	// A wall that the player has not seen must not show in the preview.
	blocked := len(line) > 0 && line[len(line)-1] != target && known(line[len(line)-1])
	color := canvas.Basic(engine.Yellow)
	aim.OutOfRange = hero.Pos.Distance(target) > reach
	if aim.OutOfRange || blocked {
		color = canvas.Basic(engine.LightRed)
	}
	if weapon.Is(engine.IFShotgun) {
		line, blocked = g.Cone(weapon, hero.Pos, target), blocked && !slices.Contains(g.Cone(weapon, hero.Pos, target), target)
	}
	for _, at := range line {
		if known(at) {
			aim.Marks = append(aim.Marks, Mark{At: at, Color: color, Rune: '*', Under: true, Glow: 14})
		}
	}
	if weapon.BlastRadius > 0 && !weapon.Is(engine.IFShotgun) {
		aim.blast(g, weapon, line, known)
	}
	aim.Blocked = blocked
	switch victim := l.BeingAt(target); {
	case aim.OutOfRange:
		aim.Verdict = "@Rout of range"
	case aim.Backfires:
		aim.Verdict = "@Ryou are in the blast"
	case blocked:
		aim.Verdict = "@Rno line of fire"
	case victim != nil && g.Sees(victim):
		aim.Verdict = Odds(g.ForecastShot(hero, weapon, victim, alt))
	}
	return aim
}

// blast marks the explosion at the first thing that the line meets.
func (a *Aim) blast(g *engine.Game, weapon *engine.Item, line []grid.Coord, known func(grid.Coord) bool) {
	l, centre, missile := &g.Level, g.Hero().Pos, g.MissileOf(weapon)
	for _, at := range line {
		if l.StopsShots(at) {
			break
		}
		centre = at
		if l.BeingAt(at) != nil && l.Lit(at, engine.Visible) && !missile.Flags.Has(engine.MFImmediate) {
			break
		}
	}
	for _, at := range l.BlastArea(centre, weapon.BlastRadius) {
		if known(at) {
			a.Marks = append(a.Marks, Mark{At: at, Color: canvas.Basic(engine.Red), Glow: 32, Solid: true})
		}
		a.Backfires = a.Backfires || at == g.Hero().Pos
	}
	if missile.BlastFlags.Has(engine.EFSelfSafe) || g.Hero().Is(engine.BFFireAngel) || g.Hero().Is(engine.BFInvulnerable) {
		a.Backfires = false
	}
}

// RouteMarks shows a way across the map.
func RouteMarks(route []grid.Coord) (marks []Mark) {
	for _, at := range route {
		marks = append(marks, Mark{At: at, Color: canvas.Basic(engine.LightCyan), Glow: 18})
	}
	return marks
}
