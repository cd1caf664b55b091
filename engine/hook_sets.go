package engine

// HookSet notes which of the first 64 hooks an owner has, so that an absent one
// costs a bit test. Programs rely on its being an integer, so it cannot grow:
// each owner has [LaterHooks] beside it, and a HasHook that reads both.
type HookSet uint64

// LaterHooks holds the hooks from 64 on. Saves leave out an empty one.
type LaterHooks [3]HookSet

const hooksInSet = 64

// Has reports whether the set holds the hook.
func (s HookSet) Has(h Hook) bool { return s&(1<<h) != 0 }

// With returns the set with the hook added.
func (s HookSet) With(h Hook) HookSet { return s | 1<<h }

// AddHook puts any hook into the one of an owner's two sets that is for it.
func AddHook(first *HookSet, later *LaterHooks, h Hook) {
	set := first
	if h >= hooksInSet {
		set = &later[h/hooksInSet-1]
	}
	*set = set.With(h % hooksInSet)
}

func hasHook(first HookSet, later *LaterHooks, h Hook) bool {
	if h < hooksInSet {
		return first.Has(h)
	}
	return later[h/hooksInSet-1].Has(h % hooksInSet)
}

// HasHook reports whether the being or item has a hook of its own.
func (t *Thing) HasHook(h Hook) bool { return hasHook(t.Hooks, &t.LaterHooks, h) }

// HasHook reports whether the cell has a hook.
func (c *Cell) HasHook(h Hook) bool { return hasHook(c.Hooks, &c.LaterHooks, h) }

// HasHook reports whether the affect has a hook.
func (a AffectKind) HasHook(h Hook) bool { return hasHook(a.Hooks, &a.LaterHooks, h) }

// HasHook reports whether the level or a game-wide owner has a hook.
func (s *State) HasHook(owner Owner, h Hook) bool {
	return hasHook(s.Hooks[owner], &s.LaterHooks[owner], h)
}
