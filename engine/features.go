package engine

import "drl/engine/grid"

// Furniture is what a [Feature] has beyond other items. One that blocks puts a cell that stands
// in for it on its square, so that paths, sight and the tools need know only cells.
type Furniture struct {
	HP      int    // 0 makes it indestructible
	StandIn CellID // 0 if it does not block
	Ground  CellID // what its square holds beneath that
}

// blockerAt returns the feature that the cell at c stands in for, or nil.
func (l *Level) blockerAt(c grid.Coord) *Item {
	if !l.CellAt(c).Is(CFFeature) {
		return nil
	} else if it := l.itemAt[c.Index()]; it != nil && it.Furniture.StandIn != 0 {
		return it
	}
	return nil
}

// Ground returns the cell at c as scripts know it: under a feature, not the one that stands in for that.
func (l *Level) Ground(c grid.Coord) CellID {
	if it := l.blockerAt(c); it != nil {
		return it.Furniture.Ground
	}
	return l.Cell(c)
}

func (l *Level) cover(it *Item) {
	if f := &it.Furniture; f.StandIn != 0 {
		f.Ground, l.HP[it.Pos.Index()] = l.Cell(it.Pos), uint8(clamp(f.HP, 0, 255))
		l.show(it.Pos, f.StandIn)
	}
}

func (l *Level) uncover(it *Item) {
	if f := it.Furniture; f.StandIn != 0 {
		l.HP[it.Pos.Index()] = uint8(clamp(l.catalog.Cells[f.Ground].HP, 0, 255))
		l.show(it.Pos, f.Ground)
	}
}

// Room returns what a square must be free of for the item to be dropped there.
func (it *Item) Room() Emptiness {
	if it.Furniture.StandIn != 0 {
		return roomForItem | NoBeings
	}
	return roomForItem
}

func (g *Game) hurtFeature(it *Item, amount int) {
	f, at := &it.Furniture, it.Pos
	if f.HP <= 0 || amount <= it.Armor || g.Level.Lit(at, Permanent|Fresh) {
		return
	}
	if f.HP = max(f.HP-amount+it.Armor, 0); f.StandIn != 0 {
		g.Level.HP[at.Index()] = uint8(min(f.HP, 255))
	}
	if f.HP == 0 {
		g.wreck(it)
	}
}

// wreck takes a feature off the map before its OnDestroy runs, so that its own blast does not find it.
func (g *Game) wreck(it *Item) {
	at := it.Pos
	g.detach(it)
	g.LooseItems = append(g.LooseItems, it)
	g.own(&it.Thing, Call{Hook: OnFeatureDestroy, Item: it, At: at})
	g.DestroyItem(it)
}

// PushFeature has a being push a feature to a square, and step after it. Toward a hazard it is destroyed where it stands.
func (g *Game) PushFeature(b *Being, it *Item, to grid.Coord, quiet bool) bool {
	l, from, other := &g.Level, it.Pos, g.Level.ItemAt(to)
	blocked := !g.Empty(to, NoBeings|NoBlock|NoStairs) || l.CellAt(to).Is(CFLiquid) || other == it || other != nil && other.Fixed()
	if g.tips(it.Name, to, blocked, quiet) {
		b.spend(actionCost)
		g.hurtFeature(it, 1000)
		return true
	} else if blocked {
		return false
	}
	g.detach(it)
	if other != nil {
		g.DisplaceItem(other, from)
	}
	g.putItem(it, to)
	if b.Placed && g.tryMove(b, from) == MoveOK {
		g.stepTo(b, from)
	} else {
		b.spend(actionCost)
	}
	return true
}
