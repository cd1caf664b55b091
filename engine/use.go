package engine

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
