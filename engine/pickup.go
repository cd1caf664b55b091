package engine

import "strconv"

// PickUp is the action of taking the item underfoot.
func (g *Game) PickUp(b *Being) bool {
	it := g.Level.ItemAt(b.Pos)
	switch {
	case it == nil || !b.Placed:
		return g.refuse(b, "There is nothing here to pick up.")
	case it.Fixed():
		return g.refuse(b, "That is fixed in place.")
	case it.Type == Power:
		g.takePowerup(b, it)
		return true
	case it.Type == Pack && b.Is(BFImpatient):
		return g.Use(b, it)
	case !b.HasRoomFor(it) && b.atLimit(it):
		return g.refuse(b, atLimitText)
	case !b.HasRoomFor(it):
		return g.refuse(b, "You have no room to carry it.")
	case it.Type == Ammo:
		g.takeAmmo(b, it)
		return true
	}
	call := Call{Hook: OnPickupCheck, Item: it, Being: b}
	if !g.check(&it.Thing, call) || !g.Give(b, it) {
		return false
	}
	g.report(b, "pick up ", "picks up ", it.Title(false)+".")
	g.taken(b, it)
	b.spend(actionCost)
	g.pickedUp(b, it)
	return true
}

// taken tells the being that it has got hold of an item.
func (g *Game) taken(b *Being, it *Item) {
	g.awardFind(b, it)
	if !it.gone {
		g.notify(&b.Thing, Call{Hook: OnPickupItem, Being: b, Item: it})
	}
}

// pickedUp tells the item.
func (g *Game) pickedUp(b *Being, it *Item) {
	if !b.gone {
		g.notify(&it.Thing, Call{Hook: OnPickup, Item: it, Being: b})
	}
}

// takePowerup uses the powerup and the time up even if the pickup is refused.
// An indestructible one stays, either way.
func (g *Game) takePowerup(b *Being, it *Item) {
	if g.check(&it.Thing, Call{Hook: OnPickupCheck, Item: it, Being: b}) {
		g.taken(b, it)
		g.pickedUp(b, it)
	}
	if !it.indestructible() {
		g.DestroyItem(it)
	}
	b.spend(actionCost)
}

func (g *Game) takeAmmo(b *Being, it *Item) {
	rest := g.AddAmmo(b, it.NID, it.Ammo)
	g.report(b, "pick up ", "picks up ", it.Name+" (x"+strconv.Itoa(it.Ammo-rest)+").")
	g.taken(b, it)
	it.Ammo = rest
	if rest == 0 {
		g.DestroyItem(it)
	}
	b.spend(actionCost)
}
