package solve

import (
	"math"
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// A roll is one number that a script has drawn. The search wants to see each way in which the script can take it.
type roll struct {
	low, high float64
	whole     bool
	value     float64
	tests     []test // that it has met so far
	path      uint64 // a digest of the line and of those
}

// A test is a comparison of a roll, and how it came out.
type test struct {
	operator  byte
	sign, cut float64 // it compares sign × (roll − cut) with 0
	holds     bool
}

func (t test) of(value float64) bool {
	difference := t.sign * (value - t.cut)
	return t.operator != '<' && difference == 0 || t.operator != '=' && difference < 0
}

// A draw is an outcome that has been met, or with open set one that could have been.
type draw struct {
	outcome uint64
	open    bool
}

// mostFaces is the largest roll of which each value is wanted, if the script does more with it than compare.
const mostFaces = 12

// newRoll follows a call of math.random, or returns nil.
func (w *watcher) newRoll(name string, args []lua.Value) *variable {
	if w.dry || w.byMonster || w.actor == nil || w.inTime && w.actor.move.verb != Wait || w.r.VM().InLibrary() {
		return nil
	}
	r := &roll{low: 1, whole: true, path: hash(w.r.VM().Where())}
	number := func(i int) float64 { n, _ := lua.ToNumber(args[i]); return math.Trunc(n) }
	switch {
	case name == "table.random_pick" && len(args) == 1: // its result is no number, so it only gets more tries
		if list, is := args[0].(*lua.Table); is {
			w.picks = max(w.picks, min(lua.Len(list), mostFaces))
		}
		return nil
	case name != "math.random":
		return nil
	case len(args) == 0:
		r.low, r.high, r.whole = 0, 1-1e-9, false
	case len(args) == 1:
		r.high = number(0)
	default:
		r.low, r.high = number(0), number(1)
	}
	v := &variable{roll: r}
	w.rolls = append(w.rolls, v)
	return v
}

func (w *watcher) testRoll(operator byte, t term, difference float64) {
	r, met := t.of.roll, test{operator: operator, sign: t.sign, cut: math.Round((t.quantity-difference/t.sign)*1e6) / 1e6}
	met.holds = met.of(r.value)
	other := met
	other.holds = !met.holds
	if r.allows(append(slices.Clip(r.tests), other)) {
		w.draw(mix(r.path, other), true)
	}
	r.tests, r.path = append(r.tests, met), mix(r.path, met)
	w.draw(r.path, false)
}

func (r *roll) allows(tests []test) bool {
	values := []float64{r.low, r.high}
	for _, t := range tests {
		if r.whole {
			values = append(values, math.Floor(t.cut)-1, math.Floor(t.cut), math.Floor(t.cut)+1)
		} else {
			values = append(values, t.cut-1e-7, t.cut+1e-7)
		}
	}
	return slices.ContainsFunc(values, func(value float64) bool {
		return r.low <= value && value <= r.high && !slices.ContainsFunc(tests, func(t test) bool { return t.of(value) != t.holds })
	})
}

func (w *watcher) draw(outcome uint64, open bool) {
	if d := (draw{outcome, open}); !slices.Contains(w.draws, d) && len(w.draws) < 64 {
		w.draws = append(w.draws, d)
	}
}

// endRolls notes the values of the hook's rolls that were used as they are.
func (w *watcher) endRolls() {
	for _, v := range w.rolls {
		r := v.roll
		if v.exact && (!r.whole || r.high-r.low >= mostFaces) {
			w.rolledNow = w.rolledNow || !w.inTime || w.changed
			continue
		}
		for value := r.low; v.exact && value <= r.high; value++ {
			if !slices.ContainsFunc(r.tests, func(t test) bool { return t.of(value) != t.holds }) {
				w.draw(mix(r.path, value), value != r.value)
			}
		}
	}
	w.rolls = w.rolls[:0]
}

// A gamble is the tries of one move that differ only by luck.
type gamble struct {
	met       map[uint64]bool // false for an outcome that has yet to come
	least     int             // tries, for dice that are not followed
	questions int             // that the first try was asked
}

// How often a move is tried again.
const (
	someLuck = 6   // for dice that are not followed
	moreLuck = 14  // for an outcome that has not come
	mostLuck = 160 // in the fine search, and once for an outcome that has never come
)

// again reports whether a move that has just been tried is worth another try with other dice.
func (gr *graph) again(n *node, a *actor, m *move) bool {
	if m.gamble == nil {
		if len(gr.w.draws) == 0 && !gr.w.rolledNow && !m.chancy {
			return false
		}
		m.gamble = &gamble{met: map[uint64]bool{}, questions: len(a.asked)}
		if gr.w.rolledNow && !gr.w.summoned || m.chancy {
			m.gamble.least = someLuck * max(gr.w.picks, 1)
		}
	}
	for _, d := range gr.w.draws {
		m.gamble.met[d.outcome] = m.gamble.met[d.outcome] || !d.open
		gr.drawn[d.outcome] = gr.drawn[d.outcome] || !d.open
	}
	most, wanting := m.gamble.least, false
	for outcome, met := range m.gamble.met {
		switch wanting = wanting || !met; {
		case met:
		case gr.fine || !gr.drawn[outcome]:
			most = mostLuck
		default:
			most = max(most, moreLuck)
		}
	}
	if m.luck >= most && wanting {
		for outcome := range m.gamble.met {
			gr.drawn[outcome] = true
		}
		if gr.finer = true; gr.fine {
			n.doubt = "a script's dice have an outcome that is too rare to wait for"
		}
	}
	return m.luck < most
}

// stir rolls the game's dice as a player can: by a blow at the air.
func (a *actor) stir() bool {
	for _, step := range grid.Around {
		if c := a.g.Hero().Pos.Add(step); a.g.Empty(c, engine.NoBeings) && a.g.Level.CellAt(c).Armor != 1 {
			return a.do(drl.Command{Verb: engine.Strike, Dir: step})
		}
	}
	return false
}

// steer stirs the dice until a phase device would land where the move wants.
func (a *actor) steer() {
	const mostStirs = 2000
	for stirs := 0; a.move.lands != nil && stirs < mostStirs && !a.move.lands[a.landing().Index()] && a.stir(); {
		stirs++
	}
}

// landing returns where a phase device would take the player now.
func (a *actor) landing() grid.Coord {
	g, dice := a.g, a.g.Rand
	defer func() { g.Rand = dice }()
	if c, found := g.RandomWhere(grid.Full, func(c grid.Coord) bool { return g.Empty(c, engine.StandardEmpty) }); found {
		return c
	}
	return g.Hero().Pos
}

// landings returns a move that phases the player once for each part of the map that it can land in.
func (gr *graph) landings(m move) (moves []move) {
	open := gr.walkable()
	var done grid.Mask
	for i := range grid.Squares {
		if done[i] || !gr.g.Empty(grid.At(i), engine.StandardEmpty) {
			continue
		}
		m.lands = new(grid.Mask)
		for _, j := range flood(&open, grid.At(i)) {
			done[j], m.lands[j] = true, true
		}
		moves = append(moves, m)
	}
	return moves
}
