package engine

import (
	"maps"
	"slices"
)

// kept is what the latest snapshot holds of the parts that seldom change, for the next one to share.
type kept struct {
	catalog Catalog
	items   map[UID]*Item
}

// Snapshot returns a copy of the state that shares nothing changeable with the game. It must not be
// changed, as it shares with other snapshots what has stayed the same.
func (g *Game) Snapshot() *State {
	before := g.kept.items
	g.kept = kept{g.Catalog.orSame(g.kept.catalog), make(map[UID]*Item, len(g.items))}
	return g.copyTo(new(State), g.kept.catalog, func(it *Item) *Item {
		twin := before[it.UID]
		if twin == nil || *twin != *it {
			twin = new(*it)
		}
		g.kept.items[it.UID] = twin
		return twin
	})
}

// orSame returns a copy of the catalog, which is other if that is equal.
func (c *Catalog) orSame(other Catalog) Catalog {
	if slices.Equal(c.Cells, other.Cells) && slices.Equal(c.Missiles, other.Missiles) && slices.Equal(c.Shotguns, other.Shotguns) &&
		other.Affects != nil && maps.Equal(c.Affects, other.Affects) && maps.Equal(c.Perks, other.Perks) {
		return other
	}
	return c.Clone()
}

func (s *State) copyTo(c *State, catalog Catalog, copyItem func(*Item) *Item) *State {
	*c = *s
	c.Catalog, c.Campaign = catalog, s.Campaign.clone()
	c.Visits, c.Statistics = maps.Clone(s.Visits), maps.Clone(s.Statistics)
	c.Kills.ByBeing = map[string]map[string]int{}
	for id, causes := range s.Kills.ByBeing {
		c.Kills.ByBeing[id] = maps.Clone(causes)
	}
	c.Messages, c.Mortem = slices.Clone(s.Messages), slices.Clone(s.Mortem)
	c.Player.Affects, c.Player.Traits = slices.Clone(s.Player.Affects), slices.Clone(s.Player.Traits)
	c.LooseBeings, c.LooseItems = copyBeings(s.LooseBeings, copyItem), copyEach(s.LooseItems, copyItem)
	c.Level.unshare(copyItem)
	c.Level.catalog = &c.Catalog
	return c
}

// unshare makes a shallow copy of a level a deep one.
func (l *Level) unshare(copyItem func(*Item) *Item) {
	l.Beings, l.Items, l.Timers.Queue = copyBeings(l.Beings, copyItem), copyEach(l.Items, copyItem), slices.Clone(l.Timers.Queue)
	l.Arena, l.Arrivals, l.Vaults, l.occupants = l.Arena.clone(), slices.Clone(l.Arrivals), slices.Clone(l.Vaults), &nobody
}

func (l *Level) copied() Level {
	c := *l
	c.unshare(copyItem)
	return c
}

func copyItem(it *Item) *Item { return new(*it) }

func copyBeings(list []*Being, copyItem func(*Item) *Item) []*Being {
	return copyEach(list, func(original *Being) *Being {
		b := *original
		b.Path, b.Inventory = slices.Clone(b.Path), copyEach(b.Inventory, copyItem)
		for slot, it := range b.Equipment {
			if it != nil {
				b.Equipment[slot] = copyItem(it)
			}
		}
		return &b
	})
}

// copyEach leaves the gaps of a damaged save for [Game.Restore] to find.
func copyEach[T any](list []*T, copyOne func(*T) *T) []*T {
	copies := make([]*T, len(list))
	for i, element := range list {
		if element != nil {
			copies[i] = copyOne(element)
		}
	}
	return copies
}
