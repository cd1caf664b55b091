package engine

import (
	"iter"
	"slices"
)

const (
	// MaxPerks is the most perks that one owner has at once.
	MaxPerks = 1000
	// ForGood is the time left of a perk that does not run out.
	ForGood = -1
	// PerkExpiringAt is the number of ticks left from which a perk shows its expiring colour.
	PerkExpiringAt = 50
)

// PerkKind is a bundle of hooks that a being, an item or the level can have.
type PerkKind struct {
	Name, Short, Desc    string
	Color, ExpiringColor int
	Tint, Strength       int
	Hooks                HookSet
	LaterHooks           LaterHooks
}

// HasHook reports whether the perk has a hook.
func (k PerkKind) HasHook(h Hook) bool { return hasHook(k.Hooks, &k.LaterHooks, h) }

// Perks are those of one owner; [Perks.All] lists them. A plain copy is a whole one, so
// that items stay comparable and copying a game costs nothing for its perks.
type Perks struct {
	Held  *[]HeldPerk // oldest first, or nil; the list is replaced, never changed
	Clock int         // the ticks that have counted against them
}

// HeldPerk is one of an owner's perks.
type HeldPerk struct {
	ID    string
	Until int `cbor:",omitempty"` // a value of [Perks.Clock], or 0 for good
}

func (p *Perks) held() []HeldPerk {
	if p.Held == nil {
		return nil
	}
	return *p.Held
}

func (p *Perks) index(id string) int {
	return slices.IndexFunc(p.held(), func(perk HeldPerk) bool { return perk.ID == id })
}

func (p *Perks) left(perk HeldPerk) int {
	if perk.Until == 0 {
		return ForGood
	}
	return max(perk.Until-p.Clock, 0)
}

// All yields each perk's id with its ticks left or [ForGood], oldest first.
func (p *Perks) All() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for _, perk := range p.held() {
			if !yield(perk.ID, p.left(perk)) {
				return
			}
		}
	}
}

// Len counts the perks.
func (p *Perks) Len() int { return len(p.held()) }

// Has reports whether that perk is among them.
func (p *Perks) Has(id string) bool { return p.index(id) >= 0 }

// Left returns the ticks that a perk has left, or [ForGood]; 0 if it is absent.
func (p *Perks) Left(id string) int {
	if i := p.index(id); i >= 0 {
		return p.left(p.held()[i])
	}
	return 0
}

// PerksOf returns the perks of a being or an item or, for nil, of the level.
// All that takes an owner of perks takes nil for the level.
func (g *Game) PerksOf(owner *Thing) *Perks {
	if owner == nil {
		return &g.Level.Perks
	}
	return &owner.Perks
}

// AddPerk gives an owner a perk, or adds to its time; negative ticks are for good.
// It reports false if the owner has [MaxPerks] others.
func (g *Game) AddPerk(owner *Thing, id string, ticks int) bool {
	p := g.PerksOf(owner)
	i, left := p.index(id), p.Left(id)
	if ticks == 0 || left == ForGood || g.previewing {
		return true
	} else if i < 0 && p.Len() >= MaxPerks {
		return false
	}
	perk := HeldPerk{ID: id}
	if ticks > 0 {
		perk.Until = p.Clock + min(left+min(ticks, MaxNumber), MaxNumber)
	}
	if i >= 0 {
		p.Held = new(slices.Replace(slices.Clone(p.held()), i, i+1, perk))
	} else {
		p.Held = new(append(slices.Clip(p.held()), perk))
		g.callPerk(owner, id, OnPerkAdd)
	}
	return true
}

// RemovePerk takes a perk away, and reports whether the owner had it. During a
// round of that owner's perk hooks, it does so when the round ends.
func (g *Game) RemovePerk(owner *Thing, id string, silent bool) bool {
	p := g.PerksOf(owner)
	i := p.index(id)
	if i < 0 || g.previewing {
		return i >= 0
	}
	if r := slices.IndexFunc(g.rounds, func(r perkRound) bool { return r.owner == owner }); r >= 0 {
		g.rounds[r].removals = append(g.rounds[r].removals, perkRemoval{id, silent})
		return true
	}
	if held := p.held(); len(held) == 1 {
		*p = Perks{}
	} else {
		p.Held = new(slices.Concat(held[:i], held[i+1:]))
	}
	g.callPerk(owner, id, OnPerkRemove, flagArg(silent))
	return true
}

// tickPerks lets a tick pass for the beings on the level, what they have equipped, and the level.
func (g *Game) tickPerks() {
	owners := g.ticking[:0] // listed first, as hooks kill and summon
	for _, b := range g.Level.Beings {
		if b.Perks.Held != nil {
			owners = append(owners, tickingOwner{&b.Thing, true})
		}
		for _, it := range b.Equipment {
			if it != nil && it.Perks.Held != nil {
				owners = append(owners, tickingOwner{&it.Thing, b.IsPlayer})
			}
		}
	}
	g.ticking = nil
	for _, owner := range owners {
		g.tickOwner(owner, g.Time)
	}
	g.ticking = owners
	g.tickOwner(tickingOwner{nil, true}, g.Level.Ticks)
}

type tickingOwner struct {
	*Thing
	getsOnTick bool
}

func (g *Game) tickOwner(owner tickingOwner, time int) {
	p := g.PerksOf(owner.Thing)
	if p.Held == nil || g.Ending != Undecided {
		return
	}
	if slices.ContainsFunc(p.held(), func(perk HeldPerk) bool { return perk.Until != 0 }) {
		p.Clock++
	}
	g.beginRound(owner.Thing)
	for i, count := 0, p.Len(); i < min(count, p.Len()); i++ {
		perk := p.held()[i] // as an earlier hook may have changed its time
		left := p.left(perk)
		if left == ForGood {
			left = g.Time
		}
		if owner.getsOnTick {
			g.callPerk(owner.Thing, perk.ID, OnPerkTick, numberArg(time))
		}
		if left%10 == 0 {
			g.callPerk(owner.Thing, perk.ID, OnPerkTick10, numberArg(left/10))
		}
	}
	g.endRound()
	for id, left := range p.All() {
		if left == 0 && p.Left(id) == 0 { // another's OnRemove may have added to it
			g.RemovePerk(owner.Thing, id, false)
		}
	}
}

// endLevelPerks takes the perks off a level that is not kept.
func (g *Game) endLevelPerks() {
	if !g.Level.Persistent {
		for id := range g.Level.Perks.All() {
			g.RemovePerk(nil, id, true)
		}
	}
}

// PerkWith returns the id of the oldest of a being's or an item's perks that has a hook, or "".
func (g *Game) PerkWith(t *Thing, hook Hook) string {
	for _, perk := range t.Perks.held() {
		if g.Catalog.Perks[perk.ID].HasHook(hook) {
			return perk.ID
		}
	}
	return ""
}
