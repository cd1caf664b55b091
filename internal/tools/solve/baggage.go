package solve

import (
	"slices"

	"drl/engine"
)

// Baggage is the items that do not matter one by one. Where scripts look at what the player wears, or weigh up its
// whole pack, the fine search tells apart what is worn and which types are carried.

func (s *search) isBaggage(it *engine.Item) bool {
	return it.Type != engine.Natural && !it.Fixed() && it.Type != engine.Power && !s.matters(it, false)
}

func (d *digest) baggage() {
	k, hero := d.k, d.g.Hero()
	if !d.fine || !k.readsEquipment && !k.weighsPack {
		return
	}
	var types uint64
	for _, it := range hero.Belongings() {
		if slot := hero.SlotOf(it); slot != engine.NoSlot && d.isBaggage(it) {
			note(d, "worn", mix(hash(slot), it.Type))
		}
		if d.isBaggage(it) && (k.weighsPack || it.Slot() != engine.NoSlot) {
			types |= 1 << it.Type
		}
	}
	if note(d, "carried", types); k.countsPack {
		note(d, "load", len(hero.Inventory))
	}
}

func (m *menu) baggage() {
	k, hero := m.k, m.g.Hero()
	if !k.readsEquipment && !k.weighsPack || !m.onlyFine() {
		return
	}
	var carried, fetched []engine.ItemType
	for _, it := range slices.DeleteFunc(hero.Belongings(), func(it *engine.Item) bool { return !m.isBaggage(it) }) {
		uid, kind, first := it.UID, it.Type, !slices.Contains(carried, it.Type)
		switch carried = append(carried, kind); {
		case hero.SlotOf(it) != engine.NoSlot:
			m.add(TakeOff, it.ID, hero.Pos, func(a *actor) { a.handle(engine.TakeOff, uid) })
		case first && it.Slot() != engine.NoSlot && k.readsEquipment:
			m.add(Wear, it.ID, hero.Pos, func(a *actor) { a.wield(uid) })
		}
		if first && k.countsPack {
			m.add(Drop, it.ID, hero.Pos, func(a *actor) { a.handle(engine.Drop, uid) })
		} else if first && k.weighsPack {
			m.add(Drop, it.ID, hero.Pos, func(a *actor) { a.dropAll(kind) }).how = "and all of its type"
		}
	}
	for _, it := range m.g.Level.Items {
		if uid := it.UID; m.isBaggage(it) && m.region.holds(it.Pos) && (k.weighsPack || it.Slot() != engine.NoSlot) &&
			!slices.Contains(fetched, it.Type) && (k.countsPack || !slices.Contains(carried, it.Type)) {
			fetched = append(fetched, it.Type)
			m.add(Take, it.ID, it.Pos, func(a *actor) { a.take(uid) })
		}
	}
}

func (a *actor) dropAll(kind engine.ItemType) {
	for _, it := range slices.Clone(a.g.Hero().Inventory) {
		if it.Type == kind && a.isBaggage(it) {
			a.handle(engine.Drop, it.UID)
		}
	}
}
