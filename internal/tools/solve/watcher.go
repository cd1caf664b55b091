package solve

import (
	"math"

	"drl/api"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
	"drl/lua"
)

// watcher follows the author's scripts, and the hooks that run in time, to learn what bears on progress.
// It is a [lua.Watcher]; each watch_ file has one sort of thing that it is told of.
type watcher struct {
	*search
	terms       map[lua.Box]term // the numbers that come from variables, in the outermost hook that is running
	pending     term             // of the result that is awaited
	lastID      string           // the latest to be read from the game
	everSeen    role
	steps       int // that it has been told of
	deathChecks int

	depth                     int  // of watched hooks
	inTime, byMonster         bool // the outermost runs by the clock, or is a monster's action
	cells                     [grid.Squares]engine.CellID
	dice                      dice.Rand // as the outermost began
	rolls                     []*variable
	located                   *engine.Being // the monster whose square it has read last
	sawPlayer, sawPack, sawID bool          // it has read the player's square; gone over a pack; read the id of an item in it
	door                      grid.Coord    // the stock door that it has looked at last
	blaming                   bool
	endHook                   func()

	seen
	undo []func() // while rehearsing, when nothing but Lua's own data is changed
	dry  bool
}

// seen is what watched scripts have done since it was last cleared.
type seen struct {
	roles                        role
	effects                      uint64 // a digest of where they have changed something
	lastLine                     lua.Position
	question                     lua.Position
	lastTest, lastHook           lua.Position // in answer to the player, while a move is blamed
	phased, moved, healed, hurts bool
	bearings                     []bearing // all that they have learnt of where the player is
	shifted                      bool      // the square that the move is about has changed by the clock
	draws                        []draw
	deeds                        uint64 // a digest of where, in turn, they have changed the game itself
	picks                        int    // the longest list that they have picked from
	changed, summoned            bool   // they have changed the game itself; brought monsters
	rolledInTime                 bool
	guarded                      []int        // squares that they have looked for a being on
	monsters                     []engine.UID // whose squares they have read
	rolledNow                    bool         // in answer to the player, not by the clock
}

func (w *watcher) trace(call api.HookCall) func() {
	inTime := call.Hook == "OnTick" || call.Owner == "timer" || isPerkInTime(call)
	if call.Hook == "OnDieCheck" {
		w.deathChecks++
	}
	if w.depth == 0 && !inTime && !w.isAuthors(call.At) && !(w.dry || call.Hook == "OnUse") {
		return nil
	}
	if w.blaming && !inTime && w.isAuthors(call.At) && call.Owner != "ai" && call.Hook != "OnAction" {
		w.lastHook = call.At
	}
	w.begin(inTime, call.Owner == "ai" || call.Hook == "OnAction")
	if call.Time != nil {
		w.followTime(call)
	}
	return w.endHook
}

func (w *watcher) begin(inTime, byMonster bool) {
	w.depth++
	if w.depth == 1 {
		w.followReturn()
		w.inTime, w.byMonster, w.dice = inTime, byMonster, w.g.Rand
		w.r.VM().Watch(w)
	}
}

func (w *watcher) end() {
	w.depth--
	if w.depth > 0 {
		return
	}
	w.r.VM().Watch(nil)
	clear(w.terms)
	w.endRolls()
	for _, f := range w.k.fields {
		v := w.k.variable(f.name)
		learn(w.k, &v.tested, v.tested || v.read && (len(v.cuts) > 0 || v.exact || v.opaque))
	}
	if w.sawPack && !w.sawID {
		learn(w.k, &w.k.weighsPack, true)
	}
	w.located, w.door, w.sawPlayer, w.sawPack, w.sawID = nil, grid.Coord{}, false, false, false
	w.chance = w.chance || w.dice != w.g.Rand && !w.byMonster && !w.phased // every landing is tried
	if w.cells[0] != 0 {
		w.noteCells()
	}
}

// noteCells tracks the squares that the hook has changed.
func (w *watcher) noteCells() {
	if l := &w.g.Level; w.g.Playing && w.cells != l.Cells && w.site != nil {
		for i, id := range &l.Cells {
			if id != w.cells[i] && w.look(id) != w.look(w.cells[i]) {
				w.site.track(i)
				if w.inTime || w.kind(w.cells[i]).walkable && !w.kind(id).walkable {
					w.k.tellApart()
				}
				if w.inTime {
					learn(w.k, &w.k.changesMapInTime, true)
					w.shifted = w.shifted || w.actor != nil && w.actor.move.at.Index() == i
				}
			}
		}
	}
	w.cells[0] = 0
}

func (w *watcher) term(v lua.Value) term {
	if len(w.terms) == 0 {
		return term{}
	}
	return w.terms[lua.BoxOf(v)]
}

func (w *watcher) follow(t term) lua.Response {
	w.pending = t
	return lua.Follow
}

func (w *watcher) Result(v lua.Value) lua.Value {
	if n, isNumber := v.(lua.Number); isNumber && w.pending.of != nil {
		t := w.pending
		if math.IsNaN(t.quantity) { // it has just been read
			if t.quantity = float64(n); t.of.roll != nil {
				t.of.roll.value = t.quantity
			}
		}
		v = lua.Rebox(n)
		w.terms[lua.BoxOf(v)] = t
	} else if id, isString := v.(lua.String); isString {
		w.lastID = string(id)
	}
	return v
}

func (w *watcher) single(v lua.Value) {
	t, _ := v.(*lua.Table)
	if t == nil || t.Metatable == lua.Nil || w.k.singled[t] || w.byMonster {
		return
	}
	if b, it := w.r.Thing(t); it != nil || b != nil && !b.IsPlayer {
		w.k.singled[t] = true
		if _, old := w.start.Number(t); old {
			w.k.version++
		}
	}
}

func reading(v *variable) term { return term{of: v, sign: 1, quantity: math.NaN()} }

// kindOf returns the name of the API's metatable that a value has, or "".
func kindOf(v lua.Value) string {
	var meta lua.Value
	switch v := v.(type) {
	case *lua.Table:
		meta = v.Metatable
	case *lua.UserData:
		meta = v.Metatable
	}
	if meta, has := meta.(*lua.Table); has {
		name, _ := meta.RawGetString("__metatable").(lua.String)
		return string(name)
	}
	return ""
}

// The sorts of view, by the numbers that saves know them by.
const (
	mapView        = 5
	hitPointsView  = 6
	firstLightView = 7
)

func viewOf(view lua.Value) int { return view.(*lua.UserData).Value.(lua.Datum).Ints()[0] }

func (w *watcher) effect() {
	if at := w.r.VM().Where(); w.dry {
		w.effects = mix(w.effects, at)
	} else if !w.blaming || !w.byMonster {
		w.lastLine = at
	}
}

// change is a step that changes the game itself.
func (w *watcher) change() lua.Response {
	w.effect()
	if w.dry {
		return lua.Skip
	}
	w.changed, w.deeds = true, mix(w.deeds, w.r.VM().Where())
	if w.cells[0] == 0 {
		w.cells = w.g.Level.Cells
	}
	return lua.Proceed
}

func (w *watcher) ask(c grid.Coord) {
	if c != w.g.Hero().Pos && !w.r.VM().InLibrary() && !(w.byMonster && w.located != nil && c == w.located.Pos) {
		w.search.ask(c)
	}
}
