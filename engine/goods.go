package engine

import "slices"

// Goods is what an item has from a mod's manifest.
type Goods struct {
	Price, SellPercent int
	Limit              int  // the most that the player may carry; 0 for any number
	Uses               int  // left of a pack; it lasts one with 0
	Stacks             bool // copies share one slot
	Keepsake           bool // it adds its price to the final score
	Removed            bool // no monster drops it
	Counter            bool // it is where Store trades
	Store              int
	Most               int `cbor:",omitempty"` // the uses that one stack holds; below 2 it does not merge
}

// Slots counts the places in the inventory that are taken.
func (b *Being) Slots() int {
	slots := len(b.Inventory)
	for i, it := range b.Inventory {
		if it.Goods.Stacks && holds(b.Inventory[:i], it) {
			slots--
		}
	}
	return slots
}

func holds(list []*Item, like *Item) bool {
	return slices.ContainsFunc(list, func(it *Item) bool { return it.NID == like.NID })
}

func (b *Being) hasSlotFor(it *Item) bool {
	return !b.Full() || it.Goods.Stacks && holds(b.Inventory, it) || it.Goods.Most > 1 && slices.ContainsFunc(b.Inventory, it.absorbs)
}

func (it *Item) absorbs(other *Item) bool {
	return other != it && other.NID == it.NID && max(other.Goods.Uses, 1)+max(it.Goods.Uses, 1) <= it.Goods.Most
}

// merge moves a carried stack into one that has just come, which is the one that scripts have in hand.
func (g *Game) merge(b *Being, it *Item) {
	if i := slices.IndexFunc(b.Inventory, it.absorbs); i >= 0 {
		it.Goods.Uses = max(it.Goods.Uses, 1) + max(b.Inventory[i].Goods.Uses, 1)
		g.DestroyItem(b.Inventory[i])
	}
}

// atLimit reports whether b is the player, and has as many of an item as it may.
func (b *Being) atLimit(it *Item) bool {
	if it.Goods.Limit == 0 || !b.IsPlayer {
		return false
	}
	carried := 0
	for _, other := range b.Belongings() {
		if other.NID == it.NID {
			carried++
		}
	}
	return carried >= it.Goods.Limit
}

const atLimitText = "You cannot carry any more of those."

func (g *Game) keepsakes() (worth int64) {
	for _, it := range g.hero.Inventory {
		if it.Goods.Keepsake {
			worth += int64(it.Goods.Price)
		}
	}
	return worth
}

// lootable reports whether a monster drops the item when it dies.
func (it *Item) lootable() bool { return !it.Is(IFNoDrop) && !it.Goods.Removed }
