package engine

// Slot is a place for an equipped item.
type Slot int

// The slots.
const (
	SlotArmor Slot = iota
	SlotWeapon
	SlotBoots
	SlotPrepared
	SlotCount
	NoSlot Slot = -1
)

// SlotNames holds each [Slot]'s name.
var SlotNames = [SlotCount]string{"armor", "weapon", "boots", "prepared"}

const swapCost = 800

// Slot returns where the item is worn, or NoSlot.
func (it *Item) Slot() Slot {
	switch it.Type {
	case Armor:
		return SlotArmor
	case Boots:
		return SlotBoots
	case Melee, Ranged, Natural:
		return SlotWeapon
	case AmmoPack:
		return SlotPrepared
	}
	return NoSlot
}

// Fits reports whether a slot takes the item.
func (it *Item) Fits(slot Slot) bool {
	return slot != NoSlot && (it.Slot() == slot || slot == SlotPrepared && (it.Type == Melee || it.Type == Ranged))
}

// SlotOf returns the slot that holds the item, or NoSlot.
func (b *Being) SlotOf(it *Item) Slot {
	for slot, held := range b.Equipment {
		if held == it {
			return Slot(slot)
		}
	}
	return NoSlot
}

// SetPieces counts the equipped items of an item set.
func (b *Being) SetPieces(set string) int {
	count := 0
	for _, it := range b.Equipment {
		if it != nil && it.Set == set {
			count++
		}
	}
	return count
}

// DualPistols reports whether the being fires and reloads two pistols at once.
func (b *Being) DualPistols() bool {
	return b.Is(BFDualGun) && b.Weapon().has(IFPistol) && b.Equipment[SlotPrepared].has(IFPistol)
}

func (g *Game) equipHook(hook Hook, it *Item, b *Being) {
	call := Call{Hook: hook, Item: it, Being: b}
	if it.Set != "" {
		g.scripts.Call(OwnerSet, call)
	}
	g.own(&it.Thing, call)
}

// Equip puts an item that fits, or nil, in a slot, and destroys what was there.
func (g *Game) Equip(b *Being, slot Slot, it *Item) {
	if old := b.Equipment[slot]; old == it {
		return
	} else if old != nil {
		g.DestroyItem(old)
	}
	if it == nil || b.gone || !g.detach(it) {
		return
	}
	g.LooseItems = append(g.LooseItems, it)
	g.equipHook(OnEquip, it, b)
	// The hooks may have moved the item or filled the slot themselves.
	if !it.gone && !b.gone && !it.Placed && b.SlotOf(it) == NoSlot && b.Equipment[slot] == nil && g.detach(it) {
		b.Equipment[slot], it.Owner = it, b.UID
	}
}

func (g *Game) removable(b *Being, it *Item) bool {
	if b.IsPlayer && it.has(IFCursed) && b.SlotOf(it) != NoSlot {
		return g.refuse(b, Capital(it.Title(true))+" will not come off.")
	}
	return it == nil || b.SlotOf(it) == NoSlot || g.mayUnequip(b, it, false)
}

func (g *Game) wearChecked(it *Item, slot Slot) bool {
	hero := g.hero
	if it.Placed {
		return g.Use(hero, it)
	}
	if !it.Fits(slot) {
		return g.refuse(hero, "You cannot equip that there.")
	}
	if hero.SlotOf(it) != NoSlot || !g.removable(hero, hero.Equipment[slot]) {
		return false
	}
	return g.own(&it.Thing, Call{Hook: OnEquipCheck, Item: it, Being: hero}) != Refused && g.Wear(hero, it, slot)
}

// Wear is the action of equipping a carried item; the old one is stowed.
func (g *Game) Wear(b *Being, it *Item, slot Slot) bool {
	worn := g.changeInto(b, it, slot)
	if worn {
		b.spend(actionCost)
	}
	return worn
}

// changeInto is [Game.Wear] without the cost.
func (g *Game) changeInto(b *Being, it *Item, slot Slot) bool {
	carried := func() bool { return !it.gone && it.Owner == b.UID && b.SlotOf(it) == NoSlot }
	if !carried() || !it.Fits(slot) || !g.removable(b, b.Equipment[slot]) || !carried() {
		return false
	}
	g.detach(it)
	g.LooseItems = append(g.LooseItems, it)
	if old := b.Equipment[slot]; old != nil && !g.Give(b, old) && !old.gone {
		g.DropItem(old, b.Pos)
	}
	g.putOn(b, it, slot)
	return true
}

func (g *Game) putOn(b *Being, it *Item, slot Slot) {
	switch slot {
	case SlotWeapon:
		g.report(b, "wield ", "wields ", it.Title(true)+".")
	case SlotPrepared:
		g.report(b, "keep ", "keeps ", it.Title(true)+" ready.")
	default:
		g.report(b, "put on ", "puts on ", it.Title(true)+".")
	}
	g.Equip(b, slot, it)
}

func (g *Game) takeOff(b *Being, it *Item) bool {
	if b.SlotOf(it) == NoSlot || !g.removable(b, it) {
		return false
	}
	if !b.hasSlotFor(it) {
		return g.refuse(b, "You have no room to carry it.")
	}
	g.report(b, "put away ", "puts away ", it.Title(true)+".")
	g.Give(b, it)
	b.spend(actionCost)
	return true
}

// Swap is the action of exchanging the wielded and the prepared weapon.
func (g *Game) Swap(b *Being) bool {
	wielded, prepared := b.Weapon(), b.Equipment[SlotPrepared]
	switch {
	case wielded == nil && prepared == nil:
		return g.refuse(b, "You have no weapons to swap.")
	case prepared != nil && !prepared.Fits(SlotWeapon), wielded != nil && !wielded.Fits(SlotPrepared):
		return g.refuse(b, "That is not a weapon you can swap.")
	case !g.removable(b, wielded) || !g.removable(b, prepared):
		return false
	}
	b.Equipment[SlotWeapon], b.Equipment[SlotPrepared] = prepared, wielded
	if prepared != nil {
		g.report(b, "switch to ", "switches to ", prepared.Title(true)+".")
	} else {
		g.tell(b, "You free your hands.")
	}
	if !b.Is(BFQuickSwap) && !b.DualPistols() {
		b.spend(swapCost)
	}
	return true
}

// QuickWeapon wields the prepared weapon of that id, or else the carried one
// with the most rounds loaded.
func (g *Game) QuickWeapon(b *Being, id string) {
	if wielded := b.Weapon(); wielded != nil && wielded.ID == id {
		return
	}
	if prepared := b.Equipment[SlotPrepared]; prepared != nil && prepared.ID == id {
		g.Swap(b)
		return
	}
	var best *Item
	for _, it := range b.Inventory {
		if it.ID == id && (best == nil || it.Ammo > best.Ammo) {
			best = it
		}
	}
	if best != nil && g.changeInto(b, best, SlotWeapon) && !b.Is(BFQuickSwap) {
		b.spend(actionCost)
	}
}

func (g *Game) tickEquipment() {
	hero := g.hero
	for slot := range hero.Equipment {
		it := hero.Equipment[slot]
		if it == nil {
			continue
		}
		g.own(&it.Thing, Call{Hook: OnEquipTick, Item: it, Being: hero})
		if it.Is(IFRecharge) || it.Is(IFNecroCharge) {
			recharge(hero, it)
		}
	}
}

func recharge(b *Being, it *Item) {
	if it.RechargeWait > 0 {
		it.RechargeWait--
		return
	}
	charge, limit := &it.Durability, it.MaxDurability
	if it.IsGun() {
		charge, limit = &it.Ammo, it.AmmoMax
	}
	if it.RechargeLimit > 0 {
		limit = min(limit, it.RechargeLimit)
	}
	if *charge >= limit {
		return
	}
	if it.Is(IFNecroCharge) {
		if b.HP <= 1 {
			return
		}
		b.HP--
	}
	*charge = min(*charge+it.RechargeAmount, limit)
}
