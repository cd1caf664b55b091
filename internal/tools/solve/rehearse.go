package solve

import (
	"math"
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// rehearse runs hooks so that they change nothing, and returns what they would have done. Only Lua's own data
// is really written, and is put back. It leaves traces that a rewind must clear before the game goes on.
func (s *search) rehearse(hooks func()) seen {
	w := s.w
	before, dry, undone, dice := w.seen, w.dry, len(w.undo), s.g.Rand
	w.seen, w.dry, s.at = seen{}, true, nil
	hooks()
	for _, putBack := range slices.Backward(w.undo[undone:]) {
		putBack()
	}
	result := w.seen
	w.seen, w.dry, w.undo, s.g.Rand = before, dry, w.undo[:undone], dice
	s.work++
	return result
}

// zones sorts the squares of a region by what scripts do while the player, or a thing, is there.
type zones struct {
	class [grid.Squares]uint8
	usual uint8 // where nothing happens, or else the most common
}

// A sample is a rehearsal, which stands for each square that has the same bearings.
type sample struct {
	at       grid.Coord
	bearings []bearing
	guarded  []int
	effects  uint64
}

func (s sample) standsFor(c grid.Coord) bool {
	return !slices.Contains(s.guarded, c.Index()) && !slices.Contains(s.guarded, s.at.Index()) &&
		!slices.ContainsFunc(s.bearings, func(b bearing) bool { return b.of(c) != b.of(s.at) })
}

// sort rehearses hooks once for each square; for one that is plain, unless another has the same bearings. Those that
// are left out count as like the first. It returns nil if all are alike.
func (s *search) sort(squares []int, isPlain func(int) bool, try func(grid.Coord)) *zones {
	z, signatures := &zones{}, []uint64{}
	var sizes []int
	var samples []sample
	for _, i := range squares {
		c, plain, signature := grid.At(i), isPlain != nil && isPlain(i), uint64(0)
		if like := slices.IndexFunc(samples, func(s sample) bool { return plain && s.standsFor(c) }); like >= 0 {
			signature = samples[like].effects
		} else {
			look := s.rehearse(func() { try(c) })
			const tooMany = 100
			if signature = look.effects; plain && len(samples) < tooMany && !slices.Contains(look.bearings, bearing{}) {
				samples = append(samples, sample{c, look.bearings, look.guarded, signature})
			}
		}
		class := slices.Index(signatures, signature)
		if s.spent() {
			return nil
		} else if class < 0 && len(signatures) <= math.MaxUint8 {
			class, signatures, sizes = len(signatures), append(signatures, signature), append(sizes, 0)
		}
		z.class[i] = uint8(class)
		sizes[z.class[i]]++
	}
	if len(signatures) < 2 {
		return nil
	}
	z.usual = uint8(slices.Index(sizes, slices.Max(sizes)))
	if quiet := slices.Index(signatures, 0); quiet >= 0 {
		z.usual = uint8(quiet)
	}
	return z
}

// standing runs hooks with the player on a square, and the monster that was there in its place.
func (s *search) standing(b *engine.Being, c grid.Coord, hooks func()) {
	from := b.Pos
	if s.g.Exchange(b, c); b.IsPlayer && s.k.readsSight {
		s.g.UpdateSight()
		s.work += 10
	}
	hooks()
	s.g.Exchange(b, from)
}

// tick runs what looks at the game from moment to moment: OnTick, perks, every timer, and the goal.
func (s *search) tick() {
	s.g.Notify(engine.Call{Hook: engine.OnTick})
	for _, owner := range s.nearOwners() {
		s.g.AsIfTimePassed(owner)
	}
	for _, timer := range s.g.Level.Timers.Queue {
		if fn := s.r.TimerFunction(timer.ID); fn != nil && !slices.Contains(s.blind, fn) {
			s.w.begin(true, false)
			if _, err := s.r.VM().Call(fn, lua.HookBudget); err != nil {
				s.w.effects = mix(s.w.effects, err.Position)
			}
			s.w.end()
		}
	}
	if s.awaitsBlast() {
		if !s.g.Check(engine.Call{Hook: engine.OnDieCheck, Being: s.g.Hero()}) {
			s.w.effects = mix(s.w.effects, "spared")
		}
		s.g.Notify(engine.Call{Hook: engine.OnNuked})
	}
	if s.Goal.Test != nil && s.reached() {
		s.w.effects = mix(s.w.effects, "goal")
	}
}

// whenLooking calls f at the first of the next ticks on which scripts use one of the senses, and reports whether they do.
func (s *search) whenLooking(senses role, f func(seen)) (looks bool) {
	patience := 1
	for _, v := range s.k.clocks() {
		patience = max(patience, min(v.modulus, 100), min(len(v.cuts)+len(v.gaps), 1)*10)
	}
	s.blind = s.blind[:0]
	for _, timer := range s.g.Level.Timers.Queue { // most timers look at nothing, and need not run for each square
		fn := s.r.TimerFunction(timer.ID)
		if fn == nil {
			continue
		}
		look := s.rehearse(func() {
			s.w.begin(true, false)
			_, _ = s.r.VM().Call(fn, lua.HookBudget) // an error is met when it is really due
			s.w.end()
		})
		if look.roles&senses == 0 {
			s.blind = append(s.blind, fn)
		}
	}
	time := s.g.Time
	s.rehearse(func() {
		for range patience {
			if look := s.rehearse(s.tick); look.roles&senses != 0 {
				looks = true
				f(look)
				return
			}
			s.g.Notify(engine.Call{Hook: engine.OnTick})
			s.g.Time++
		}
	})
	s.g.Time = time
	return looks
}

// triggers finds the squares of a region on which something happens.
func (s *search) triggers(r *region) *zones {
	hero, l := s.g.Hero(), &s.g.Level
	scriptedCell := func(c grid.Coord) bool { return s.kind(l.Cell(c)).authors && l.CellAt(c).Hooks.Has(engine.OnCellEnter) }
	scriptedItem := func(it *engine.Item) bool {
		return it != nil && s.has(&it.Thing, engine.OnItemEnter) && s.isHooked(it)
	}
	sort := func(look seen) *zones {
		squares := r.squares
		isPlain := func(i int) bool {
			return !scriptedCell(grid.At(i)) && !scriptedItem(l.ItemAt(grid.At(i))) && !slices.Contains(look.guarded, i)
		}
		if look.roles&seesPlayer == 0 {
			squares = slices.DeleteFunc(slices.Clone(squares), isPlain)
			if plain := slices.IndexFunc(r.squares, isPlain); plain >= 0 {
				squares = slices.Insert(squares, 0, r.squares[plain])
			}
		}
		return s.sort(squares, isPlain, func(c grid.Coord) {
			s.standing(hero, c, func() {
				if scriptedCell(c) {
					s.r.CallHook(engine.OwnerCell, engine.Call{Hook: engine.OnCellEnter, Cell: l.Cell(c), At: c, Being: hero})
				}
				if it := l.ItemAt(c); scriptedItem(it) {
					s.g.AskItem(engine.Call{Hook: engine.OnItemEnter, Item: it, Being: hero})
				}
				if look.roles != 0 {
					s.tick()
				}
			})
		})
	}
	var z *zones
	if (s.runsInTime() || s.awaitsBlast() || s.Test != nil) && s.whenLooking(seesPlayer|seesSquare, func(look seen) { z = sort(look) }) {
		return z
	}
	return sort(seen{})
}

// awaitsBlast reports whether a nuke is running, and scripts may care where it finds the player.
func (s *search) awaitsBlast() bool {
	return s.g.Player.NukeTime > 0 && s.hasHook(engine.OnDieCheck, engine.OnNuked)
}

func (s *search) runsInTime() bool {
	return s.hasHook(engine.OnTick) || len(s.g.Level.Timers.Queue) > 0
}

// around returns the squares that are of one zone with a square, and joined to it.
func (z *zones) around(r *region, from grid.Coord) []int {
	var open grid.Mask
	for _, i := range r.squares {
		open[i] = z.class[i] == z.class[from.Index()]
	}
	return flood(&open, from)
}

// parts splits some squares into those that are joined and of one class, each with its nearest square first.
func (z *zones) parts(r *region, wanted func(square int) bool) (parts [][]int) {
	var done grid.Mask
	for _, i := range r.squares {
		if !done[i] && wanted(i) {
			part := z.around(r, grid.At(i))
			for _, j := range part {
				done[j] = true
			}
			parts = append(parts, part)
		}
	}
	return parts
}
