package engine

import (
	"slices"

	"drl/engine/grid"
)

// DropBeing puts a being on or near c. A new monster with no room is destroyed.
func (g *Game) DropBeing(b *Being, c grid.Coord) bool {
	if b == nil || !b.active() {
		return false
	}
	if b.Placed && b.Pos == c {
		return true
	}
	at, found := g.DropSpot(c, NoTele|NoBeings|NoBlock|NoStairs)
	if found {
		g.putBeing(b, at)
	} else if !b.Placed {
		g.DestroyBeing(b)
	}
	return found
}

// putBeing places or moves a being onto a square that holds no other.
func (g *Game) putBeing(b *Being, at grid.Coord) {
	l := &g.Level
	if b.Placed {
		g.liftBeing(b)
	} else {
		g.LooseBeings = without(g.LooseBeings, b)
		l.Beings = append(l.Beings, b)
		b.Placed, b.Order, b.LastPos = true, g.nextOrder(), at
		if !b.IsPlayer {
			if b.Uncounted = !b.Counts(); !b.Uncounted {
				g.Kills.Placed++
			}
			g.entered(monsterPlaced, b)
		}
	}
	if l.Ticks == 0 && g.Turn.Active == 0 {
		b.LastPos = at // being moved about before play begins is no dodge
	}
	b.Pos, l.beingAt[at.Index()] = at, b
}

// liftBeing takes a being off the map's grid, but not off the level's list.
func (g *Game) liftBeing(b *Being) {
	if g.Level.BeingAt(b.Pos) == b {
		g.Level.beingAt[b.Pos.Index()] = nil
	}
}

func (g *Game) unplaceBeing(b *Being) {
	if !b.Placed {
		g.LooseBeings = without(g.LooseBeings, b)
		return
	}
	g.liftBeing(b)
	i, _ := slices.BinarySearchFunc(g.Level.Beings, b.Order, func(o *Being, order int) int { return o.Order - order })
	g.Level.Beings = slices.Delete(g.Level.Beings, i, i+1)
	if i < g.Turn.Next {
		g.Turn.Next--
	}
	b.Placed = false
}

// Relocate moves a being to c at once, or near it if another stands there.
func (g *Game) Relocate(b *Being, c grid.Coord) {
	if other := g.Level.BeingAt(c); other != nil && other != b {
		var found bool
		if c, found = g.nearest(c, grid.Full, NoBeings|NoBlock); !found {
			return
		}
	}
	if !b.gone {
		g.putBeing(b, c)
	}
}

// Phase moves a being to a random safe square: on or near a cell of that id,
// if it is not 0 and the level has one.
func (g *Game) Phase(b *Being, near CellID) {
	if near != 0 {
		if c, found := g.RandomWhere(grid.Full, func(c grid.Coord) bool { return g.Level.Cell(c) == near }); found {
			if at, free := g.DropSpot(c, NoBeings|NoBlock); free {
				g.Relocate(b, at)
				return
			}
		}
	}
	if at, found := g.randomEmpty(grid.Full, StandardEmpty|noPhaseFlag); found {
		g.Relocate(b, at)
	}
}

// Spawn drops a new monster that gives no experience on or near c.
func (g *Game) Spawn(id string, c grid.Coord) *Being {
	b := g.scripts.NewBeing(id)
	if !g.DropBeing(b, c) {
		return nil
	}
	b.Flags.Set(BFNoExp, true)
	return b
}

// DropItem puts an item on or near c, and reports whether it is still there:
// with no room, or on a hazard, it is destroyed.
func (g *Game) DropItem(it *Item, c grid.Coord) bool {
	if it == nil {
		return false
	}
	if g.poll(OnPerkDrop).ofItem(it, g.beings[it.Owner].arg()); !g.detach(it) {
		return false
	}
	at, found := g.DropSpot(c, it.Room())
	if !found || g.Level.CellAt(at).Is(CFHazard) && !it.indestructible() {
		g.forgetItem(it)
		return false
	}
	g.putItem(it, at)
	return true
}

// DisplaceItem moves an item to c with no test but that no other lies there.
func (g *Game) DisplaceItem(it *Item, c grid.Coord) {
	if g.Level.ItemAt(c) != nil && g.Level.ItemAt(c) != it {
		g.DropItem(it, c)
	} else if g.detach(it) {
		if g.Level.ItemAt(c) == nil {
			g.putItem(it, c)
		} else {
			g.LooseItems = append(g.LooseItems, it) // OnRemove has filled the square
		}
	}
}

func (g *Game) putItem(it *Item, at grid.Coord) {
	it.Pos, it.Placed, it.Order = at, true, g.nextOrder()
	g.Level.Items = append(g.Level.Items, it)
	g.Level.itemAt[at.Index()] = it
	g.Level.cover(it)
}

// TryDestroyItem destroys the item at c, unless it is indestructible.
func (g *Game) TryDestroyItem(c grid.Coord) {
	if it := g.Level.ItemAt(c); it != nil && !it.indestructible() {
		g.DestroyItem(it)
	}
}

// Exchange puts a placed being on a square, and whoever stood there on its own, with no test, cost or hook.
func (g *Game) Exchange(b *Being, c grid.Coord) {
	l := &g.Level
	other := l.BeingAt(c)
	if other != nil {
		other.Pos = b.Pos
	}
	l.beingAt[b.Pos.Index()] = other
	b.Pos, l.beingAt[c.Index()] = c, b
}

// AsIfAt calls f while a carried item seems to lie on a square, unless another does. The function must change nothing.
func (g *Game) AsIfAt(it *Item, c grid.Coord, f func()) {
	l, was := &g.Level, *it
	if l.ItemAt(c) == nil {
		it.Pos, it.Placed, it.Owner, l.Items, l.itemAt[c.Index()] = c, true, 0, append(l.Items, it), it
		defer func() { *it, l.Items, l.itemAt[c.Index()] = was, l.Items[:len(l.Items)-1], nil }()
	}
	f()
}
