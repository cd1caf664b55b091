package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// blastReach is how far the stock barrels' blasts go.
const blastReach = 4

// obstacles adds pushing and destroying cells: where that opens a way, or scripts or things that matter are concerned.
func (m *menu) obstacles() {
	if !m.site.scripted && !m.onlyFine() {
		return
	}
	l := &m.g.Level
	barring, walled := m.barriers()
	for i, id := range &l.Cells {
		cell := &m.g.Catalog.Cells[id]
		if !cell.Is(engine.CFPushable) && cell.Armor == 0 || !cell.Is(engine.CFBlockMove) || m.kind(id).walkable {
			continue
		}
		c, own := grid.At(i), m.kind(id).authors || m.k.named[cell.ID] && !cell.Is(engine.CFStickWall) || m.isSought(l.ItemAt(grid.At(i)))
		bars, explosive := barring[i], cell.Is(engine.CFPushable) && cell.Hooks.Has(engine.OnCellDestroy)
		if cell.Is(engine.CFPushable) && m.region.touches(c) && (own || bars || explosive && len(walled) > 0 && m.onlyFine()) {
			m.pushes(c)
		}
		if !own && !bars && (!explosive || !m.endangers(c, walled)) {
			continue
		}
		if m.breaker(c) != nil && (m.region.touches(c) || len(m.firingSquares(m.region, c)) > 0) {
			m.add(Destroy, cell.ID, c, func(a *actor) { a.destroy(c) }).chancy = explosive && m.endangers(c, nil)
		}
		for _, it := range l.Items {
			if m.breaker(c) == nil && m.breaks(it, c) {
				m.k.name(it.ID)
			}
		}
	}
}

// isSought reports whether scripts may care where a feature, which may be nil, stands.
func (m *menu) isSought(it *engine.Item) bool {
	return it != nil && it.Type == engine.Feature && (m.k.named[it.ID] || m.isSingled(it.UID) || len(m.site.asked) > 0)
}

func (m *menu) pushes(c grid.Coord) {
	for _, step := range grid.Around {
		from, to := c.Sub(step), c.Add(step)
		if !m.region.holds(from) || !to.OnMap() || m.g.Level.Blocked(to) && !m.kind(m.g.Level.Cell(c)).authors {
			continue
		}
		m.add(Push, m.g.Level.CellAt(c).ID, c, func(a *actor) {
			if a.walk(from) {
				a.site.push(c.Index())
				a.site.push(to.Index())
				a.toward(engine.Move, c)
			}
		}).how = "to " + point(to)
	}
}

// barriers returns the first obstacle on the easiest way to each part of the map that is shut off, and the
// walls among them that only a blast could open.
func (m *menu) barriers() (first grid.Mask, walled []grid.Coord) {
	l, open := &m.g.Level, m.walkable()
	var weights [grid.Squares]uint8
	sealed, soft := false, false
	for i, id := range &l.Cells {
		switch cell := &m.g.Catalog.Cells[id]; {
		case open[i]:
			weights[i], sealed = 1, sealed || !m.region.has[i]
		case cell.Is(engine.CFPushable):
			weights[i], soft = 10, true
		case cell.Armor == 0 || l.Lights[i]&engine.Permanent != 0:
		case cell.Is(engine.CFFragile):
			weights[i], soft = 20, true
		default:
			weights[i], soft = 100, true
		}
	}
	if !sealed || !soft {
		return first, nil
	}
	m.field.Fill(&weights, m.g.Hero().Pos)
	m.work += 40
	done := m.region.has
	for i := range grid.Squares {
		if done[i] || !open[i] || m.field.Cost[i] == grid.Unreachable {
			continue
		}
		part := flood(&open, grid.At(i))
		for _, j := range part {
			done[j] = true
		}
		if at := m.firstObstacle(part); at >= 0 && !first[at] {
			if first[at] = true; !l.CellAt(grid.At(at)).Is(engine.CFPushable) && m.breaker(grid.At(at)) == nil {
				walled = append(walled, grid.At(at))
			}
		}
	}
	return first, walled
}

// firstObstacle follows the field from a part of the map back to the region, and returns the last square outside it.
func (m *menu) firstObstacle(part []int) int {
	cheaper := func(a, b int) int { return int(m.field.Cost[a]) - int(m.field.Cost[b]) }
	for at := slices.MinFunc(part, cheaper); ; {
		next := int(slices.MinFunc(neighbours[at][:], func(a, b int16) int { return cheaper(int(a), int(b)) }))
		switch {
		case cheaper(next, at) >= 0:
			return -1
		case m.region.has[next]:
			return at
		}
		at = next
	}
}

// endangers reports whether a blast at a square would reach something that matters, or set off one that may.
func (m *menu) endangers(c grid.Coord, walled []grid.Coord) bool {
	l := &m.g.Level
	near := func(at grid.Coord) bool { return at.Distance(c) <= blastReach && l.EyeContact(c, at) }
	d := m.digest(false)
	return slices.ContainsFunc(walled, near) ||
		slices.ContainsFunc(l.Items, func(it *engine.Item) bool {
			return near(it.Pos) && !it.Is(engine.IFNoDestroy) && !it.Is(engine.IFUnique) && m.matters(it, false)
		}) ||
		slices.ContainsFunc(l.Beings, func(b *engine.Being) bool {
			return !b.IsPlayer && near(b.Pos) && (d.troopOf(b).id != "" || m.killsMatter() && !m.region.touches(b.Pos) || m.k.countsKills())
		}) ||
		slices.ContainsFunc(m.site.tracked, func(i int) bool {
			return i != c.Index() && near(grid.At(i)) && m.kind(l.Cells[i]).authors && l.CellAt(grid.At(i)).Armor > 0
		})
}
