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
	case it.Type == engine.Natural || it.Goods.Counter:
		return false
	case nature.own || nature.hooked || s.k.named[it.ID] || s.isSingled(it.UID):
		return true
	case it.Type == engine.Lever || slices.Contains(carriers, it.ID):
		return s.site.scripted || fine
	case it.Placed && slices.Contains(s.k.asked, it.Pos):
		return true
	}
	return fine && s.k.readsInventory && it.Type != engine.Teleporter && (it.Placed || it.Owner == s.g.Player.UID)
}

// isScripted reports whether a monster does things of the author's own making.
func (s *search) isScripted(b *engine.Being) bool {
	return !b.IsPlayer && s.nature("beings", b.ID).own && (b.Hooks.Has(engine.OnAction) || b.Hooks.Has(engine.OnAttacked)) || b.Mind.Type != "" && !b.Mind.Stock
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
		if it != nil && d.nature("items", it.ID).hooked {
			t.marks += hash(it.ID)
		}
	}
	own := d.nature("beings", b.ID).own
	if singled := d.isSingled(b.UID); singled || t.marks != 0 || own || d.k.named[b.ID] || b.Is(engine.BFBoss) || d.isScripted(b) {
		t.id, t.marks = b.ID, mix(t.marks+d.properties(b.UID, true), [3]bool{singled, b.Is(engine.BFBoss), b.Is(engine.BFInvulnerable)})
	}
	return t
}

// killsMatter reports whether plain monsters' deaths can bear on progress.
func (s *search) killsMatter() bool {
	return s.k.readsMonsters || s.Goal.Completed && s.g.Options.OneLevel ||
		s.hasHook(engine.OnKill, engine.OnKillAll, engine.OnDie, engine.OnDieCheck)
}

// hasHook reports whether the level, or an owner around it, has one of the hooks.
func (s *search) hasHook(hooks ...engine.Hook) bool {
	return slices.ContainsFunc(s.g.Hooks[:], func(set engine.HookSet) bool { return slices.ContainsFunc(hooks, set.Has) })
}

func (d *digest) things(r *region) {
	type item struct {
		id     string
		marks  uint64
		where  grid.Coord
		slot   engine.Slot
		within bool
	}
	hero := d.g.Hero()
	for _, it := range slices.Concat(d.g.Level.Items, hero.Belongings()) {
		if !d.matters(it, d.fine) {
			continue
		}
		fact := item{it.ID, d.properties(it.UID, true), grid.Coord{}, hero.SlotOf(it), it.Placed && r.holds(it.Pos)}
		if it.Placed {
			fact.where = grid.XY(-1, -1)
			if d.site.scripted && (d.site.items[it.UID] == it.Pos || it.Type == engine.Lever) || d.site.isTracked[it.Pos.Index()] ||
				slices.Contains(d.k.asked, it.Pos) {
				fact.where = it.Pos
			}
		}
		note(d, "item", fact)
	}
	type presence struct {
		troop
		within bool
	}
	var present []presence
	plain := d.killsMatter()
	for _, b := range d.g.Level.Beings {
		if b.IsPlayer {
			continue
		}
		if p := (presence{d.troopOf(b), r.touches(b.Pos)}); (plain || p.id != "") && !slices.Contains(present, p) {
			present = append(present, p)
			note(d, "monsters", p)
		}
	}
	d.work += len(d.g.Level.Beings)/4 + len(d.g.Level.Items)/8
}
