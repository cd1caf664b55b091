package engine

import "drl/engine/grid"

// MoveResult says whether a step can be taken, or what is in its way.
type MoveResult int

// The move results.
const (
	MoveOK MoveResult = iota
	MoveBlock
	MoveDoor
	MoveBeing
)

func (b *Being) avoidsHazards() bool { return !b.IsPlayer && !b.Is(BFEnviroSafe) && !b.Is(BFCharge) }

// tryMove tests a step onto c.
func (g *Game) tryMove(b *Being, c grid.Coord) MoveResult {
	if !c.OnMap() || b.gone { // an AI may try a step after an attack that has cost it its life
		return MoveBlock
	}
	switch cell := g.Level.CellAt(c); {
	case cell.Is(CFOpenable):
		return MoveDoor
	case cell.Is(CFBlockMove), cell.Is(CFHazard) && (b.avoidsHazards() || b.IsPlayer && g.Level.Void(c)):
		return MoveBlock
	case g.Level.beingAt[c.Index()] != nil:
		return MoveBeing
	}
	return MoveOK
}

// gearFactor multiplies what the armor and the boots each make of 100, so the
// result is in ten-thousandths. A weapon with [IFLater] counts too.
func (b *Being) gearFactor(percent func(*Item) int) int64 {
	factor := int64(1)
	for _, it := range [...]*Item{b.Equipment[SlotArmor], b.Equipment[SlotBoots]} {
		if it == nil {
			factor *= 100
		} else {
			factor *= int64(clamp(percent(it), 0, 10000))
		}
	}
	for _, it := range [...]*Item{b.Weapon(), b.Equipment[SlotPrepared]} {
		if it.has(IFLater) {
			factor = min(factor*int64(clamp(percent(it), 0, 10000))/100, 10000*10000)
		}
	}
	return factor
}

// MoveCost returns what a step costs a being.
func (g *Game) MoveCost(b *Being) int { return g.preview(func() int { return g.moveCost(b) }) }

func (g *Game) moveCost(b *Being) int {
	tenths := int64(10)
	if g.running(b) {
		tenths = 7
	}
	cost := roundDiv(tenths*int64(b.MoveTime)*b.gearFactor(func(it *Item) int { return 100 - it.MoveMod }), 10000)
	if g.hasPerks() {
		cost = Scale(cost, max(1-g.poll(GetMoveBonus).ofWearer(b).sum/100, 0.1))
	}
	return cost
}

// stepTo takes a step that tryMove allows.
func (g *Game) stepTo(b *Being, c grid.Coord) {
	drag := g.Level.CellAt(b.Pos).Drag
	g.putBeing(b, c)
	b.spend(g.moveCost(b) * (100 + drag) / 100)
	if weapon := b.Weapon(); weapon != nil {
		g.readyOnTheMove(b, weapon)
	}
	if g.hasPerks() {
		g.tellMoved(b)
	}
	if !b.IsPlayer {
		g.stepOnItem(b)
	}
}

func (g *Game) stepOnItem(b *Being) {
	if it := g.Level.ItemAt(b.Pos); it != nil && !b.gone {
		g.own(&it.Thing, Call{Hook: OnItemEnter, Item: it, Being: b})
	}
}

// walk is the player's step, or its bump into what is there.
func (g *Game) walk(c grid.Coord) bool {
	hero := g.hero
	if c == hero.Pos {
		g.wait()
		return true
	}
	if b := g.Level.BeingAt(c); b != nil {
		return g.bump(b)
	}
	if g.tryMove(hero, c) != MoveOK {
		if g.Level.Void(c) {
			return g.refuse(hero, "There is no floor there.")
		}
		if c.OnMap() && (g.Level.CellAt(c).Is(CFOpenable) || g.Level.CellAt(c).Is(CFPushable)) {
			return g.ActOn(hero, c)
		}
		return false
	}
	if hero.Is(BFSessile) {
		return g.refuse(hero, "You cannot move.")
	}
	g.stepTo(hero, c)
	if hero.Is(BFGunRunner) && g.running(hero) {
		g.fireOnTheRun()
	}
	return true
}

func (g *Game) operate(c grid.Coord) bool {
	if c.OnMap() && c != g.hero.Pos {
		if cell := g.Level.CellAt(c); cell.Is(CFOpenable) || cell.Is(CFClosable) || cell.Is(CFPushable) {
			return g.ActOn(g.hero, c)
		}
	}
	return g.refuse(g.hero, "There is nothing to open or close there.")
}

// ActOn runs the OnAct of the cell at c, and reports whether it has one.
func (g *Game) ActOn(b *Being, c grid.Coord) bool {
	if it := g.Level.blockerAt(c); it != nil {
		g.own(&it.Thing, Call{Hook: OnFeatureAct, Item: it, At: c, Being: b})
		return it.HasHook(OnFeatureAct)
	}
	return g.cellHook(OnCellAct, g.Level.Cell(c), c, b)
}

func (g *Game) stepOrOpen(b *Being, c grid.Coord) MoveResult {
	result := g.tryMove(b, c)
	if result == MoveOK {
		g.stepTo(b, c)
	} else if result == MoveDoor && b.Is(BFOpenDoors) {
		g.ActOn(b, c)
	}
	return result
}
