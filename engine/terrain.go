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
	id, blocked := l.Cell(from), !g.Empty(to, NoBeings|NoItems) || l.CellAt(to).Set != Floors
	if g.tips(l.CellAt(from).Name, to, blocked, quiet) {
		g.cellHook(OnCellDestroy, id, from, nil)
		return true
	} else if blocked {
		return false
	}
	l.SetCell(from, l.Cell(to))
	l.SetCell(to, id)
	l.HP[from.Index()], l.HP[to.Index()] = l.HP[to.Index()], l.HP[from.Index()]
	return true
}

// tips says what comes of a push toward a square, and reports whether that is a hazard.
func (g *Game) tips(name string, to grid.Coord, blocked, quiet bool) bool {
	hazard := to.OnMap() && g.Level.CellAt(to).Is(CFHazard)
	switch {
	case quiet:
	case hazard:
		g.Say("The " + name + " tips into the " + g.Level.CellAt(to).Name + "!")
	case blocked:
		g.Say("The " + name + " will not budge.")
	default:
		g.Say("You push the " + name + ".")
	}
	return hazard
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
