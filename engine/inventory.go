package engine

// detach takes an item out of wherever it is, after OnRemove if it is equipped.
// It reports whether the item still exists; the caller must then put it
// somewhere before any hook runs.
func (g *Game) detach(it *Item) bool {
	if owner := g.beings[it.Owner]; owner != nil && owner.SlotOf(it) != NoSlot && !it.leaving {
		it.leaving = true
		g.equipHook(OnRemove, it, owner)
		it.leaving = false
	}
	if it.gone {
		return false
	}
	switch owner := g.beings[it.Owner]; {
	case it.Placed:
		g.Level.Items = without(g.Level.Items, it)
		g.Level.itemAt[it.Pos.Index()] = nil
		g.Level.uncover(it)
	case owner == nil:
		g.LooseItems = without(g.LooseItems, it)
	case owner.SlotOf(it) != NoSlot:
		owner.Equipment[owner.SlotOf(it)] = nil
	default:
		owner.Inventory = without(owner.Inventory, it)
	}
	it.Owner, it.Placed = 0, false
	return true
}

// Full reports whether the inventory has no room.
func (b *Being) Full() bool { return len(b.Inventory) >= b.Capacity && b.Slots() >= b.Capacity }

// Give moves an item into an inventory, with no pickup hook; false if it is full.
func (g *Game) Give(b *Being, it *Item) bool {
	if it == nil || !b.hasSlotFor(it) || b.gone || !g.detach(it) {
		return false
	}
	if b.gone || !b.hasSlotFor(it) { // by the item's OnRemove
		g.LooseItems = append(g.LooseItems, it)
		return false
	}
	it.Owner, it.Order = b.UID, g.nextOrder()
	if b.Inventory = append(b.Inventory, it); it.Goods.Most > 1 {
		g.merge(b, it)
	}
	return true
}

// Drop is the action of putting down a carried or equipped item.
func (g *Game) Drop(b *Being, it *Item) bool {
	if it.Owner != b.UID || !b.Placed || !g.removable(b, it) {
		return false
	}
	if _, room := g.DropSpot(b.Pos, roomForItem); !room {
		return g.refuse(b, "There is no room on the floor.")
	}
	g.report(b, "drop ", "drops ", it.Title(true)+".")
	b.spend(500)
	if !g.DropItem(it, b.Pos) {
		g.tell(b, "It sinks and is gone.")
	}
	return true
}

func (b *Being) stackLimit(stack *Item) int {
	if b.Is(BFBackpack) {
		return roundDiv(14*int64(stack.AmmoMax), 10)
	}
	return stack.AmmoMax
}

func (b *Being) smallestStack(nid int) *Item {
	var smallest *Item
	for _, it := range b.Inventory {
		if it.Type == Ammo && it.NID == nid && (smallest == nil || it.Ammo < smallest.Ammo) {
			smallest = it
		}
	}
	return smallest
}

// SpareAmmo counts the rounds of one kind that a being could load.
func (b *Being) SpareAmmo(nid int) int {
	rounds := 0
	if pack := b.ammoPack(nid); pack != nil {
		rounds = pack.Ammo
	}
	for _, it := range b.Inventory {
		if it.Type == Ammo && it.NID == nid {
			rounds += it.Ammo
		}
	}
	return rounds
}

// HasRoomFor reports whether picking up the item would take any of it.
func (b *Being) HasRoomFor(it *Item) bool {
	if it.Type == Ammo {
		if stack := b.smallestStack(it.NID); stack != nil && stack.Ammo < b.stackLimit(stack) {
			return true
		}
	}
	return it.Type == Power || b.hasSlotFor(it) && !b.atLimit(it)
}

// AddAmmo stows rounds, and returns how many did not fit.
func (g *Game) AddAmmo(b *Being, nid, rounds int) int {
	if stack := b.smallestStack(nid); stack != nil {
		taken := clamp(b.stackLimit(stack)-stack.Ammo, 0, rounds)
		stack.Ammo, rounds = stack.Ammo+taken, rounds-taken
	}
	for n := 0; n < MaxInventory && rounds > 0 && !b.Full() && !b.gone; n++ {
		stack := g.scripts.NewItem(g.scripts.ItemID(nid))
		if stack == nil {
			break
		}
		if !g.Give(b, stack) {
			g.DestroyItem(stack)
			break
		}
		stack.Ammo = clamp(b.stackLimit(stack), 1, rounds)
		rounds -= stack.Ammo
	}
	return rounds
}

// Restack merges a being's ammunition into as few stacks as it can.
func (g *Game) Restack(b *Being) {
	stacks := b.Belongings()
	for i, into := range stacks {
		for _, from := range stacks[i+1:] {
			if into.Type != Ammo || from.Type != Ammo || from.NID != into.NID || into.gone || from.gone {
				continue
			}
			moved := clamp(b.stackLimit(into)-into.Ammo, 0, from.Ammo)
			into.Ammo, from.Ammo = into.Ammo+moved, from.Ammo-moved
			if from.Ammo == 0 {
				g.DestroyItem(from)
			}
		}
	}
}
