package engine

import (
	"errors"
	"fmt"
	"slices"

	"drl/engine/grid"
)

// Resume returns a game that goes on from a copy of the state, or an error if
// no game could have been in it.
func Resume(state *State, scripts Scripts) (*Game, error) {
	g := New(scripts)
	if err := g.Restore(state); err != nil {
		return nil, err
	}
	return g, nil
}

// Restore is [Resume] in place: the game keeps its callbacks, but none of its beings and items.
// After an error it cannot be used.
func (g *Game) Restore(state *State) error {
	if state.Visits == nil || state.Statistics == nil || state.Catalog.Affects == nil {
		return errors.New("a table of counters is missing")
	}
	l := &g.Level
	if g.hero != nil && g.sights == nil {
		g.sights = map[grid.Coord]*sight{}
	}
	places, terrain := l.occupants, l.terrain
	for _, b := range l.Beings {
		places.beingAt[b.Pos.Index()] = nil
	}
	for _, it := range l.Items {
		places.itemAt[it.Pos.Index()] = nil
	}
	if g.kept.catalog = state.Catalog; g.kept.items == nil {
		g.kept.items = map[UID]*Item{}
	}
	clear(g.kept.items)
	state.copyTo(&g.State, state.Catalog.orSame(g.Catalog), func(it *Item) *Item {
		g.kept.items[it.UID] = it
		if old := g.items[it.UID]; old != nil && old.ID == it.ID { // new ones would be a quarter of a search's garbage
			*old = *it
			return old
		}
		return new(*it)
	})
	l.catalog, l.occupants, l.terrain = &g.Catalog, places, terrain
	g.rounds, g.previewing = nil, false
	clear(g.beings)
	clear(g.items)
	if err := g.indexAway(); err != nil {
		return err
	}
	if err := g.index(); err != nil {
		return err
	}
	l.RefreshTerrain()
	return nil
}

// Validate reports the first broken invariant: one being and one item to a
// square, one place for each thing, and no uid or cell id that leads nowhere.
func (g *Game) Validate() error {
	twin, err := Resume(&g.State, nil)
	if err != nil {
		return err
	}
	if twin.Population() != g.Population() {
		return fmt.Errorf("%d things exist, but %d are in a place", g.Population(), twin.Population())
	}
	for c := range grid.Full.Coords() {
		b, it := g.Level.BeingAt(c), g.Level.ItemAt(c)
		if (b == nil) != (twin.Level.BeingAt(c) == nil) || b != nil && (b.gone || b.Pos != c) ||
			(it == nil) != (twin.Level.ItemAt(c) == nil) || it != nil && (it.gone || it.Pos != c) {
			return fmt.Errorf("square %d,%d does not hold what the lists say", c.X, c.Y)
		}
	}
	return nil
}

func (g *Game) index() error {
	l := &g.Level
	if err := g.checkCells(); err != nil {
		return err
	}
	for i, b := range slices.Concat(l.Beings, g.LooseBeings) {
		if err := g.indexBeing(b, i < len(l.Beings)); err != nil {
			return err
		}
	}
	for i, it := range slices.Concat(l.Items, g.LooseItems) {
		if err := g.indexItem(it, 0, i < len(l.Items)); err != nil {
			return err
		}
	}
	g.hero = g.beings[g.Player.UID]
	switch {
	case !slices.IsSortedFunc(l.Beings, func(a, b *Being) int { return a.Order - b.Order }):
		return errors.New("the beings are out of order")
	case g.Player.UID != 0 && (g.hero == nil || !g.hero.IsPlayer), g.Playing && (g.hero == nil || !g.hero.Placed):
		return errors.New("the player is missing")
	case slices.ContainsFunc(l.Arrivals, func(a Arrival) bool { return !a.At.OnMap() }), slices.ContainsFunc(l.Vaults, Vault.isDamaged):
		return errors.New("an arrival is off the map")
	case g.Campaign != nil && g.Campaign.Rules == nil:
		return errors.New("the difficulty is missing")
	case g.Turn.Next < 0 || g.Turn.Next > len(l.Beings):
		return errors.New("the turn order is broken")
	}
	return g.checkArena(l.Arena)
}

func (g *Game) checkCells() error {
	c := &g.Catalog
	if len(c.Cells) == 0 || len(c.Missiles) == 0 || len(c.Shotguns) == 0 {
		return errors.New("the catalog is empty")
	}
	highest := max(slices.Max(g.Level.Cells[:]), g.Level.Floor)
	for i := range c.Cells {
		highest = max(highest, c.Cells[i].DestroyTo, c.Cells[i].BloodTo)
	}
	for i := range c.Missiles {
		highest = max(highest, c.Missiles[i].Content)
	}
	if int(highest) >= len(c.Cells) {
		return fmt.Errorf("cell %d is unknown", highest)
	}
	return nil
}

func (g *Game) checkThing(t *Thing, placed bool) error {
	if t.UID <= 0 || t.UID > g.LastUID || g.beings[t.UID] != nil || g.items[t.UID] != nil || g.away.things[t.UID].On != nil {
		return fmt.Errorf("uid %d is invalid or used twice", t.UID)
	}
	if t.gone || t.Placed != placed || t.Order > g.LastOrder || placed && !t.Pos.OnMap() {
		return fmt.Errorf("%s %d is not where it says", t.ID, t.UID)
	}
	return nil
}

func (g *Game) indexBeing(b *Being, placed bool) error {
	if b == nil || int(b.Corpse) >= len(g.Catalog.Cells) || placed && g.Level.BeingAt(b.Pos) != nil {
		return errors.New("a being is missing, has an unknown corpse or shares a square")
	}
	if err := g.checkThing(&b.Thing, placed); err != nil {
		return err
	}
	g.beings[b.UID] = b
	if placed {
		g.Level.beingAt[b.Pos.Index()] = b
	}
	for _, it := range b.Belongings() {
		if err := g.indexItem(it, b.UID, false); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) indexItem(it *Item, owner UID, placed bool) error {
	if it == nil || it.Owner != owner || placed && g.Level.ItemAt(it.Pos) != nil {
		return errors.New("an item is missing, has the wrong owner or shares a square")
	}
	if int(max(it.Furniture.StandIn, it.Furniture.Ground)) >= len(g.Catalog.Cells) {
		return errors.New("an item stands on an unknown cell")
	} else if err := g.checkThing(&it.Thing, placed); err != nil {
		return err
	}
	g.items[it.UID] = it
	if placed {
		g.Level.itemAt[it.Pos.Index()] = it
	}
	return nil
}
