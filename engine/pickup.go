package engine

import "strconv"

// PickUp is the action of taking the item underfoot.
func (g *Game) PickUp(b *Being) bool {
	it := g.Level.ItemAt(b.Pos)
	switch {
	case it == nil || !b.Placed:
		return g.refuse(b, "There is nothing here to pick up.")
	case it.Type == Lever || it.Type == Teleporter:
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
	if g.Campaign != nil && b.IsPlayer {
		g.scoreFind(g.Campaign, it.ID)
	}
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
	if !it.Indestructible() {
		g.DestroyItem(it)
	}
	b.spend(actionCost)
}

func (g *Game) takeAmmo(b *Being, it *Item) {
	rest := g.addAmmo(b, it.NID, it.Ammo)
	g.report(b, "pick up ", "picks up ", it.Name+" (x"+strconv.Itoa(it.Ammo-rest)+").")
	g.taken(b, it)
	if it.Ammo = rest; rest == 0 {
		g.DestroyItem(it)
	}
	b.spend(actionCost)
}

// Use is the action of pulling a lever, using a pack or equipping from the
// floor. With a nil item it takes the one underfoot, or asks for a pack.
func (g *Game) Use(b *Being, it *Item) bool {
	if it == nil {
		if it = g.usable(b); it == nil {
			return false
		}
	}
	switch {
	case it.Goods.Counter:
		if b.IsPlayer {
			g.Emit(Event{Kind: EventCounter})
		}
		return b.IsPlayer
	case it.Type == Lever || it.Type == Pack:
		return g.activate(b, it)
	case it.Slot() == NoSlot:
		return g.refuse(b, "You cannot use that.")
	case it.Placed && b.atLimit(it):
		return g.refuse(b, atLimitText)
	case it.Placed:
		return g.wearFromFloor(b, it)
	case b.IsPlayer:
		return g.wearChecked(it, it.Slot())
	}
	return g.Wear(b, it, it.Slot())
}

func (g *Game) usable(b *Being) *Item {
	if it := g.Level.ItemAt(b.Pos); it != nil && (it.Type == Lever || it.Type == Pack || it.Slot() != NoSlot) {
		return it
	}
	return g.pickCarried(b, "Use which item?", "You have nothing to use.", func(it *Item) bool { return it.Type == Pack })
}

// pickCarried asks the player for one of its belongings that fit.
func (g *Game) pickCarried(b *Being, title, none string, fits func(*Item) bool) *Item {
	var choices []*Item
	for _, it := range b.Belongings() {
		if fits(it) {
			choices = append(choices, it)
		}
	}
	if len(choices) == 0 || !b.IsPlayer {
		g.tell(b, none)
		return nil
	}
	return g.PickItem(title, choices)
}

func (g *Game) activate(b *Being, it *Item) bool {
	if !g.check(&it.Thing, Call{Hook: OnUseCheck, Item: it, Being: b}) || b.gone {
		return false
	}
	if it.Type == Lever {
		g.report(b, "pull ", "pulls ", it.Title(true)+".")
		if b.IsPlayer {
			g.Statistics["levers_pulled"]++
		}
	} else {
		g.report(b, "use ", "uses ", it.Title(false)+".")
		onFloor := it.Placed
		g.taken(b, it)
		if onFloor {
			g.pickedUp(b, it)
		}
	}
	if !it.gone && !b.gone && g.check(&it.Thing, Call{Hook: OnUse, Item: it, Being: b}) {
		if it.Goods.Uses > 1 {
			it.Goods.Uses--
		} else {
			g.DestroyItem(it)
		}
	}
	if b.Is(BFInstaUse) {
		b.spend(100)
	} else {
		b.spend(actionCost)
	}
	return true
}

func (g *Game) wearFromFloor(b *Being, it *Item) bool {
	if b.IsPlayer && g.own(&it.Thing, Call{Hook: OnEquipCheck, Item: it, Being: b}) == Refused {
		return false
	}
	if it.gone || !g.check(&it.Thing, Call{Hook: OnPickupCheck, Item: it, Being: b}) {
		return false
	}
	slot := it.Slot()
	if slot == SlotWeapon && b.Weapon() != nil && it.Fits(SlotPrepared) {
		slot = SlotPrepared
	}
	if slot == NoSlot || b.Equipment[slot] != nil {
		return g.refuse(b, "You have something equipped there already.")
	}
	g.taken(b, it)
	g.pickedUp(b, it)
	if !it.gone && !b.gone && b.SlotOf(it) == NoSlot && b.Equipment[slot] == nil {
		g.putOn(b, it, slot)
	}
	b.spend(actionCost)
	return true
}
