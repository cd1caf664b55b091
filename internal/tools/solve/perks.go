package solve

import (
	"slices"

	"drl/api"
	"drl/engine"
	"drl/lua"
)

// perkTwins gives, for a hook of a level or a being, those by which a perk can do the same.
var perkTwins = map[engine.Hook][]engine.Hook{
	engine.OnTick: {
		engine.OnPerkTick, engine.OnPerkTick10, engine.OnPerkRemove, engine.OnPerkPreAction, engine.OnPerkPostAction, engine.OnPerkPostMove,
	},
	engine.OnAction:   {engine.OnPerkTick, engine.OnPerkPreAction, engine.OnPerkPostAction, engine.OnPerkPostMove},
	engine.OnAttacked: {engine.OnPerkReceiveDamage},
	engine.OnKill:     {engine.OnPerkKill}, engine.OnKillAll: {engine.OnPerkKillAll},
	engine.OnDie: {engine.OnPerkDie}, engine.OnDieCheck: {engine.OnPerkDieCheck},
	engine.OnFire: {engine.OnPerkFire}, engine.OnFired: {engine.OnPerkFired},
	engine.OnAltFire: {engine.OnPerkAltFire}, engine.OnAltReload: {engine.OnPerkAltReload},
	engine.OnPickup: {engine.OnPerkPickup}, engine.OnPickupCheck: {engine.OnPerkPickupCheck},
	engine.OnUse: {engine.OnPerkUse}, engine.OnUseCheck: {engine.OnPerkUseCheck},
	engine.OnItemEnter: {engine.OnPerkEnter},
}

// perksHave reports whether one of the perks can do as one of the hooks does.
func (s *search) perksHave(perks *engine.Perks, hooks ...engine.Hook) bool {
	if perks.Len() == 0 {
		return false
	}
	for id := range perks.All() {
		for _, hook := range hooks {
			if slices.ContainsFunc(perkTwins[hook], s.g.Catalog.Perks[id].HasHook) {
				return true
			}
		}
	}
	return false
}

// has reports whether a being or an item has one of the hooks, itself or by a perk.
func (s *search) has(t *engine.Thing, hooks ...engine.Hook) bool {
	return slices.ContainsFunc(hooks, t.Hooks.Has) || s.perksHave(&t.Perks, hooks...)
}

// nearOwners returns those whose perks hear of what the player does: the player, its equipment and, as nil, the level.
func (s *search) nearOwners() (owners []*engine.Thing) {
	if s.g.Catalog.Perks == nil {
		return nil
	}
	owners = []*engine.Thing{nil, &s.g.Hero().Thing}
	for _, it := range s.g.Hero().Equipment {
		if it != nil {
			owners = append(owners, &it.Thing)
		}
	}
	return owners
}

func (s *search) nearPerksHave(hooks ...engine.Hook) bool {
	return slices.ContainsFunc(s.nearOwners(), func(owner *engine.Thing) bool { return s.perksHave(s.g.PerksOf(owner), hooks...) })
}

// bears reports whether a perk can bear on progress: scripts ask for perks, or it has hooks that are not mere figures.
func (s *search) bears(perk string) bool { return s.k.readsAffects || s.nature("perks", perk).hooked }

// isHooked reports whether an item runs the author's code, by its prototype or by a perk.
func (s *search) isHooked(it *engine.Item) bool {
	for id := range it.Perks.All() {
		if s.bears(id) {
			return true
		}
	}
	return s.nature("items", it.ID).hooked
}

// hasTimedPerks reports whether a perk that bears on progress is running out.
func (s *search) hasTimedPerks() bool {
	if s.g.Catalog.Perks == nil {
		return false
	}
	d := s.digest(false)
	for _, owner := range s.nearOwners() {
		d.perks(s.g.PerksOf(owner), true)
	}
	for _, b := range s.g.Level.Beings {
		d.perks(&b.Perks, true)
	}
	return d.nearing != 0
}

// perks digests those that bear on progress; their time too, if it is running.
func (d *digest) perks(perks *engine.Perks, running bool) (sum uint64) {
	for id, left := range perks.All() {
		if !d.bears(id) {
			continue
		}
		fact := mix(hash(id), left == engine.ForGood)
		if running && left != engine.ForGood {
			if d.near(float64(left)); d.fine {
				fact = mix(fact, roughly(float64(left)))
			}
		}
		sum += fact
	}
	return sum
}

// isPerkInTime reports whether a call is of a perk's hook that comes as time passes.
func isPerkInTime(call api.HookCall) bool {
	return call.Owner == "perk" && slices.Contains([]string{"OnTick10", "OnRemove", "OnPreAction", "OnPostAction", "OnPostMove"}, call.Hook)
}

// followTime has the time that a perk's hook is told count as a reading of the clock. A countdown is the perk's own.
func (w *watcher) followTime(call api.HookCall) {
	told, now := (*call.Time).(lua.Number), term{of: w.k.time, sign: 1, quantity: float64(w.g.Time)}
	if call.Hook == "OnTick10" {
		if now.sign = 0.1; int(told) != w.g.Time/10 {
			return
		}
	}
	*call.Time = lua.Rebox(told)
	w.terms[lua.BoxOf(*call.Time)] = now
}
