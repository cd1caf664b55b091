package engine

import (
	"maps"
	"slices"

	"drl/engine/grid"
)

// Snapshot returns a copy of the state that shares nothing with the game.
func (g *Game) Snapshot() *State { return g.clone() }

func (s *State) clone() *State {
	c := *s
	c.Catalog, c.Campaign = s.Catalog.Clone(), s.Campaign.clone()
	c.Visits, c.Statistics = maps.Clone(s.Visits), maps.Clone(s.Statistics)
	c.Kills.ByBeing = map[string]map[string]int{}
	for id, causes := range s.Kills.ByBeing {
		c.Kills.ByBeing[id] = maps.Clone(causes)
	}
	c.Messages, c.Mortem = slices.Clone(s.Messages), slices.Clone(s.Mortem)
	c.Player.Affects, c.Player.Traits = slices.Clone(s.Player.Affects), slices.Clone(s.Player.Traits)
	c.LooseBeings, c.LooseItems = cloneEach(s.LooseBeings, cloneBeing), cloneEach(s.LooseItems, cloneItem)
	l := &c.Level
	l.Beings, l.Items, l.Timers.Queue = cloneEach(l.Beings, cloneBeing), cloneEach(l.Items, cloneItem), slices.Clone(l.Timers.Queue)
	l.Arena = l.Arena.clone()
	l.catalog, l.beingAt, l.itemAt = &c.Catalog, [grid.Squares]*Being{}, [grid.Squares]*Item{}
	return &c
}

func cloneEach[T any](list []*T, clone func(*T) *T) []*T {
	copies := make([]*T, len(list))
	for i, element := range list {
		copies[i] = clone(element)
	}
	return copies
}

func cloneItem(it *Item) *Item {
	if it == nil {
		return nil
	}
	c := *it
	return &c
}

func cloneBeing(b *Being) *Being {
	if b == nil {
		return nil
	}
	c := *b
	c.Path, c.Inventory = slices.Clone(b.Path), cloneEach(b.Inventory, cloneItem)
	for slot, it := range b.Equipment {
		c.Equipment[slot] = cloneItem(it)
	}
	return &c
}
