package engine

import "drl/engine/grid"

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
	case it.Type == Thrown:
		return g.hurl(b, it)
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
	return g.pickCarried(b, "Use which item?", "You have nothing to use.", func(it *Item) bool { return it.Type == Pack || it.Type == Thrown })
}

func (g *Game) activate(b *Being, it *Item) bool {
	if !g.check(&it.Thing, Call{Hook: OnUseCheck, Item: it, Being: b}) || b.gone {
		return false
	}
	if it.Type == Lever {
		g.report(b, "pull ", "pulls ", it.Title(true)+".")
		if b.IsPlayer && !it.Is(IFLater) { // whose script counts it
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
		g.useUp(it)
	}
	if b.Is(BFInstaUse) {
		b.spend(100)
	} else {
		b.spend(actionCost)
	}
	return true
}

func (g *Game) useUp(it *Item) {
	if it.Goods.Uses > 1 {
		it.Goods.Uses--
	} else {
		g.DestroyItem(it)
	}
}

// hurl fires a [Thrown] item once, and uses it up.
func (g *Game) hurl(b *Being, it *Item) bool {
	var target grid.Coord
	if foe := g.Foe(b); foe != nil && !b.IsPlayer {
		target = foe.Pos
	}
	if !b.Placed || !g.check(&it.Thing, Call{Hook: OnUseCheck, Item: it, Being: b}) || !g.aim(b, it, &target) || !g.throw(b, it, target) {
		return false
	}
	g.useUp(it)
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
