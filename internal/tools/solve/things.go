package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// carriers are the stock items that take the player through, or take down, any wall.
var carriers = []string{"phase", "hphase", "nuke"}

func (s *search) isSingled(uid engine.UID) bool {
	if len(s.k.singled) == 0 {
		return false
	}
	t, _ := s.r.Value(uid).(*lua.Table)
	return s.k.singled[t]
}

// matters reports whether what becomes of an item can bear on progress.
func (s *search) matters(it *engine.Item, fine bool) bool {
	switch nature := s.nature("items", it.ID); {
	case it.Type == engine.Natural || it.Goods.Counter || it.Furniture.StandIn != 0: // its cell stands in for it
		return false
	case nature.own || s.isHooked(it) || s.k.named[it.ID] || s.isSingled(it.UID):
		return true
	case it.Type == engine.Lever || slices.Contains(carriers, it.ID):
		return s.site.scripted || fine
	case it.Placed && slices.Contains(s.site.asked, it.Pos):
		return true
	}
	return s.k.readsEquipment && it.Is(engine.IFCursed)
}

// isScripted reports whether a monster does things of the author's own making.
func (s *search) isScripted(b *engine.Being) bool {
	return !b.IsPlayer && s.nature("beings", b.ID).own && (b.Hooks.Has(engine.OnAction) || b.Hooks.Has(engine.OnAttacked)) || b.Mind.Type != "" && !b.Mind.Stock ||
		!b.IsPlayer && s.perksHave(&b.Perks, engine.OnAction, engine.OnAttacked)
}

// isPosted reports whether a friend stays where it is, and so bars the way like a wall.
func isPosted(b *engine.Being) bool {
	return b.Friendly() && b.StandsGround() && (b.Speed == 0 || b.Is(engine.BFSessile) || b.Mind.Type == "idle_ai" ||
		b.Mind.Type == "" && !b.Hooks.Has(engine.OnAction))
}

// A troop is monsters that the search does not tell apart. The zero troop is the plain ones.
type troop struct {
	id    string
	marks uint64
}

func (d *digest) troopOf(b *engine.Being) (t troop) {
	for _, it := range b.Inventory {
		if d.matters(it, false) && !slices.Contains(carriers, it.ID) {
			t.marks += hash(it.ID)
		}
	}
	for _, it := range b.Equipment {
		if it != nil && d.isHooked(it) {
			t.marks += hash(it.ID)
		}
	}
	t.marks += d.perks(&b.Perks, false)
	own := d.nature("beings", b.ID).own
	if singled := d.isSingled(b.UID); singled || t.marks != 0 || own || d.k.named[b.ID] || b.Is(engine.BFBoss) || d.isScripted(b) ||
		b.Friendly() || b.Talks() {
		t.id, t.marks = b.ID, mix(t.marks+d.properties(b.UID, true),
			[...]bool{singled, b.Is(engine.BFBoss), b.Is(engine.BFInvulnerable), b.Friendly(), b.Ally(), b.Is(engine.BFCompanion)})
		if singled {
			t.marks = mix(t.marks+d.fields(ofMonster, d.r.Value(b.UID)), b.Flags)
		}
	}
	if d.fine && len(d.k.hpOf(b).cuts) > 0 {
		t.id, t.marks = b.ID, mix(t.marks, interval(d.k.hpOf(b).cuts, float64(b.HP)))
	}
	return t
}

// killsMatter reports whether plain monsters' deaths can bear on progress.
func (s *search) killsMatter() bool { return s.killsMatterWith(s.g.Hooks[engine.OwnerLevel]) }

// killsMatterWith is killsMatter for a level with those hooks of its own.
func (s *search) killsMatterWith(own engine.HookSet) bool {
	sets := s.g.Hooks
	sets[engine.OwnerLevel] = own
	hooks := []engine.Hook{engine.OnKill, engine.OnKillAll, engine.OnDie, engine.OnDieCheck}
	return s.k.readsDeaths || s.site.readsMonsters || s.Goal.Completed && s.g.Options.OneLevel || anyHas(sets[:], hooks...) || s.nearPerksHave(hooks...)
}

// hasHook reports whether the level, an owner around it or a perk near the player has one of the hooks.
func (s *search) hasHook(hooks ...engine.Hook) bool {
	return anyHas(s.g.Hooks[:], hooks...) || s.nearPerksHave(hooks...)
}

func anyHas(sets []engine.HookSet, hooks ...engine.Hook) bool {
	return slices.ContainsFunc(sets, func(set engine.HookSet) bool { return slices.ContainsFunc(hooks, set.Has) })
}

func (d *digest) things(r *region) {
	type item struct {
		id     string
		marks  uint64
		where  grid.Coord
		slot   engine.Slot
		within bool
	}
	hero, items := d.g.Hero(), d.level.Items
	if d.level == &d.g.Level {
		items = slices.Concat(items, hero.Belongings())
		d.baggage()
	}
	for _, it := range items {
		if !d.matters(it, d.fine) {
			continue
		}
		fact := item{it.ID, d.properties(it.UID, true), grid.Coord{}, hero.SlotOf(it), it.Placed && r.holds(it.Pos)}
		fact.marks += d.perks(&it.Perks, fact.slot != engine.NoSlot)
		singled := d.isSingled(it.UID)
		if singled && !it.IsGun() {
			fact.marks += d.fields(ofItem, d.r.Value(it.UID))
		}
		if !it.IsGun() {
			fact.marks = mix(fact.marks, it.Flags)
		}
		// Things that are alike can stand for each other, unless scripts ask where they are, or one may be cut off.
		loose := !singled && !d.k.apart && !d.site.explosive && d.site.alike[it.ID] > 1
		switch d.k.hasMergedTwins = d.k.hasMergedTwins || loose; {
		case !it.Placed:
		case d.site.isTracked[it.Pos.Index()] || slices.Contains(d.site.asked, it.Pos):
			fact.where = it.Pos
		case d.site.scripted && !loose && (d.site.items[it.UID] == it.Pos || it.Type == engine.Lever):
			fact.where = it.Pos
		case fact.within:
			fact.where = grid.XY(-1, -1)
		default:
			fact.where = grid.XY(-1, int(d.site.rooms[it.Pos.Index()]))
		}
		note(d, "item", fact)
	}
	type presence struct {
		troop
		within bool
	}
	var present []presence
	plain := d.killsMatterWith(d.hooks)
	for _, b := range d.level.Beings {
		if b.IsPlayer {
			continue
		}
		if b.Perks.Len() > 0 { // for the time that they have left
			if left := d.perks(&b.Perks, true); d.fine {
				note(d, "monster's perks", left)
			}
		}
		if p := (presence{d.troopOf(b), r.touches(b.Pos)}); (plain || p.id != "") && !slices.Contains(present, p) {
			present = append(present, p)
			note(d, "monsters", p)
		}
	}
	d.work += len(d.level.Beings)/4 + len(d.level.Items)/8
}
