package engine

import "drl/engine/grid"

// ruin returns what is left of a destroyed cell.
func (l *Level) ruin(cell *Cell) CellID {
	if cell.DestroyTo != 0 {
		return cell.DestroyTo
	}
	return l.Floor
}

// HurtCell damages the cell at c, and any feature there.
func (g *Game) HurtCell(c grid.Coord, amount int, kind DamageType) {
	l := &g.Level
	if it := l.ItemAt(c); it != nil && it.Type == Feature {
		if g.hurtFeature(it, amount); it.Furniture.StandIn != 0 {
			return
		}
	}
	id, cell := l.Cell(c), l.CellAt(c)
	heavy := kind >= DamageAcid && kind <= DamageSPlasma
	if amount <= cell.Armor || cell.Armor == 0 || l.Lit(c, Permanent|Fresh) || !heavy && !cell.Is(CFFragile) {
		return
	}
	amount = min(amount-cell.Armor, 255)
	if cell.Is(CFCorpse) {
		switch kind {
		case DamageAcid:
			amount *= 2
		case DamagePlasma:
			amount = roundDiv(3*int64(amount), 2)
		case DamageSPlasma:
			amount *= 3
		}
	}
	hp := &l.HP[c.Index()]
	*hp = uint8(max(int(*hp)-amount, 0))
	if *hp == 0 {
		l.SetCell(c, l.ruin(cell))
		g.cellHook(OnCellDestroy, id, c, nil)
	}
}

func (g *Game) spillBlood(c grid.Coord) {
	l := &g.Level
	if cell := l.CellAt(c); cell.BloodTo != 0 && (cell.BloodColor == 0 || l.Lit(c, Blood)) {
		l.SetCell(c, cell.BloodTo)
	} else {
		l.SetLight(c, Blood, true)
	}
}

// Push moves the cell at from onto the floor at to. Toward a hazard, it is
// destroyed where it stands.
func (g *Game) Push(from, to grid.Coord, quiet bool) bool {
	l := &g.Level
	id, name := l.Cell(from), l.CellAt(from).Name
	say := func(text string) {
		if !quiet {
			g.Say(text)
		}
	}
	switch {
	case to.OnMap() && l.CellAt(to).Is(CFHazard):
		say("The " + name + " tips into the " + l.CellAt(to).Name + "!")
		g.cellHook(OnCellDestroy, id, from, nil)
		return true
	case !g.Empty(to, NoBeings|NoItems) || l.CellAt(to).Set != Floors:
		say("The " + name + " will not budge.")
		return false
	}
	say("You push the " + name + ".")
	l.SetCell(from, l.Cell(to))
	l.SetCell(to, id)
	l.HP[from.Index()], l.HP[to.Index()] = l.HP[to.Index()], l.HP[from.Index()]
	return true
}

// Flood covers the floors and fluids of an area with a cell.
func (g *Game) Flood(id CellID, area grid.Area) {
	for c := range area.Clip().Coords() {
		if cell := &g.Catalog.Cells[g.Level.Ground(c)]; cell.Set == Floors || cell.Is(CFLiquid) {
			g.Level.SetCell(c, id)
		}
		if g.Catalog.Cells[id].Is(CFHazard) {
			g.TryDestroyItem(c)
		}
	}
}
