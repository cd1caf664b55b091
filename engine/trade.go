package engine

import (
	"drl/engine/grid"
	"drl/engine/shop"
	"drl/engine/text"
)

// Store is a shop as it stands.
type Store struct {
	Name, Greeting string
	Wares          []Ware
}

// Ware is one line of a [Store].
type Ware struct {
	// Item shows what is sold. It is no part of the game, and no hook has run on it.
	Item                 *Item
	Heading, Description string
	Locked               bool
}

// Counter returns the counter that the player stands at, or nil.
func (g *Game) Counter() *Item {
	if it := g.Level.ItemAt(g.hero.Pos); it != nil && it.Goods.Counter {
		return it
	}
	return nil
}

// StoreAt returns the store of a counter.
func (g *Game) StoreAt(counter *Item) Store { return g.scripts.Store(counter.Goods.Store, "") }

// CounterSpot picks a free square that the player can walk to.
func (g *Game) CounterSpot() (grid.Coord, bool) {
	var weights [grid.Squares]uint8
	for c := range grid.Full.Coords() {
		if g.Empty(c, NoBlock|NoHarm|NoTele) || g.Level.CellAt(c).Is(CFOpenable) {
			weights[c.Index()] = 1
		}
	}
	start, ways := g.Level.Start, new(grid.Field)
	if start == (grid.Coord{}) {
		start = g.hero.Pos
	}
	ways.Fill(&weights, start)
	if at, found := g.RandomWhere(grid.Full, func(c grid.Coord) bool {
		return ways.Cost[c.Index()] != grid.Unreachable && g.Empty(c, StandardEmpty) && g.Level.CellAt(c).Set == Floors
	}); found {
		return at, true
	}
	return g.randomEmpty(grid.Full, StandardEmpty)
}

// Refusal says why the player cannot buy a ware, or is "".
func (g *Game) Refusal(w Ware) string {
	hero, it := g.hero, w.Item
	needsSlot := it.Type != Power && hero.stackWithRoom(it) == nil
	switch {
	case w.Locked || it.Fixed():
		return "That is not for sale."
	case needsSlot && hero.atLimit(it): // before the price, as saving up would not help
		return atLimitText
	case it.Goods.Price > g.Player.Coins:
		return "You cannot afford that."
	case needsSlot && !hero.hasSlotFor(it):
		return "You have no room to carry it."
	}
	return ""
}

// stackWithRoom returns the carried ammunition that all of an item would join, or nil.
func (b *Being) stackWithRoom(it *Item) *Item {
	if stack := b.smallestStack(it.NID); stack != nil && stack.Ammo+it.Ammo <= b.stackLimit(stack) {
		return stack
	}
	return nil
}

const noCounterText = "There is no counter here."

func (g *Game) buy(id string) bool {
	hero, counter := g.hero, g.Counter()
	if counter == nil {
		return g.refuse(hero, noCounterText)
	}
	wares := g.scripts.Store(counter.Goods.Store, id).Wares
	if id == "" || len(wares) == 0 {
		return g.refuse(hero, "That is not sold here.")
	} else if why := g.Refusal(wares[0]); why != "" {
		return g.refuse(hero, why)
	}
	it, price := g.scripts.NewItem(id), wares[0].Item.Goods.Price
	if it == nil {
		return false
	}
	allowed := it.Type == Ammo || g.check(&it.Thing, Call{Hook: OnPickupCheck, Item: it, Being: hero})
	stack := hero.stackWithRoom(it)
	merges := stack != nil
	if !allowed || !merges && it.Type != Power && !g.Give(hero, it) {
		g.DestroyItem(it)
		return false
	}
	g.Player.Coins = max(g.Player.Coins-price, 0)
	g.Say("You buy " + it.Title(false) + " for " + Coins(price) + ".")
	g.taken(hero, it)
	if it.Type != Ammo {
		g.pickedUp(hero, it)
	}
	if merges {
		stack.Ammo += it.Ammo
	}
	if merges || it.Type == Power {
		g.DestroyItem(it)
	}
	return true
}

// Offer returns what a shop pays for an item, and whether it buys it at all.
// Ammunition is paid for by the round.
func (g *Game) Offer(it *Item) (coins int, bought bool) {
	coins = shop.Share(it.Goods.Price, it.Goods.SellPercent, 100)
	if it.Goods.SellPercent > 0 && (it.Type == Ammo || it.Type == AmmoPack) {
		coins = shop.Share(coins, it.Ammo, g.scripts.Sample(it.ID).Ammo)
	}
	return coins, it.Goods.SellPercent > 0
}

func (g *Game) sell(it *Item) bool {
	coins, bought := g.Offer(it)
	switch {
	case g.Counter() == nil:
		return g.refuse(g.hero, noCounterText)
	case !bought || it.Owner != g.hero.UID:
		return g.refuse(g.hero, "The shop does not buy that.")
	case !g.removable(g.hero, it):
		return false
	}
	g.Say("You sell " + it.Title(true) + " for " + Coins(coins) + ".")
	g.DestroyItem(it)
	g.Player.Coins = min(g.Player.Coins+coins, MaxNumber) // not earned, or trading would buy lives
	return true
}

// Coins words an amount of money.
func Coins(n int) string { return text.Count(n, "coin") }
