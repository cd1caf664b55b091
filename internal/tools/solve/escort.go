package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// HaltTicks is how long a cell that is escorted must stand still for the escort to end.
const HaltTicks = 40

// escorts adds keeping up with each cell of the author's that is the only one of its kind, and may move in time.
func (m *menu) escorts() {
	if !m.k.changesMapInTime || !m.runsInTime() {
		return
	}
	l := &m.g.Level
	for _, i := range m.site.tracked {
		id, c := l.Cells[i], grid.At(i)
		if !m.kind(id).authors || !l.Blocked(c) || l.CellAt(c).Is(engine.CFOpenable) || !m.region.touches(c) {
			continue
		}
		if slices.Index(l.Cells[:], id) == i && !slices.Contains(l.Cells[i+1:], id) {
			m.add(Escort, l.CellAt(c).ID, c, func(a *actor) { a.escort(id, c) })
		}
	}
}

// escort walks behind a cell, and kills what comes up to it, until it halts or is gone.
func (a *actor) escort(id engine.CellID, at grid.Coord) {
	l, behind := &a.g.Level, a.beside(at)
	a.zones = nil // they move with the cell
	if !a.walk(behind...) {
		return
	}
	for moved := a.g.Time; a.g.Time < moved+HaltTicks && !a.ended(); {
		began := len(a.step.Orders)
		if i := slices.IndexFunc(l.Beings, func(b *engine.Being) bool { return b.Hostile() && b.Pos.Distance(at) == 1 }); i >= 0 {
			if a.kill(l.Beings[i].UID, fighting{byHand: true}) {
				moved = a.g.Time
			}
		} else if !slices.Contains(behind, a.g.Hero().Pos) {
			a.walkUntil(behind, func() bool { return len(a.step.Orders) > began })
		}
		if len(a.step.Orders) == began {
			a.wait()
		}
		if now := slices.Index(l.Cells[:], id); now < 0 {
			return
		} else if now != at.Index() {
			behind, at, moved = []grid.Coord{at}, grid.At(now), a.g.Time
		}
	}
}
