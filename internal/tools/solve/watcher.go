package solve

import (
	"math"
	"slices"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
	"drl/lua"
)

// watcher follows the author's scripts, and the hooks that run in time, to learn what bears on progress.
type watcher struct {
	*search
	terms       map[lua.Box]term // the numbers that come from variables, in the outermost hook that is running
	pending     term             // of the result that is awaited
	lastID      string           // the latest to be read from the game
	everSeen    role
	steps       int // that it has been told of
	deathChecks int

	depth             int  // of watched hooks
	inTime, byMonster bool // the outermost runs by the clock, or is a monster's action
	cells             [grid.Squares]engine.CellID
	dice              dice.Rand // as the outermost began
	endHook           func()

	seen
	undo []func() // while rehearsing, when nothing but Lua's own data is changed
	dry  bool
}

// seen is what watched scripts have done since it was last cleared.
type seen struct {
	roles             role
	effects           uint64 // a digest of where they have changed something
	lastLine          lua.Position
	question          lua.Position
	phased            bool
	changed, summoned bool // they have changed the game itself; brought monsters
	rolledInTime      bool
	guarded           []int        // squares that they have looked for a being on
	monsters          []engine.UID // whose squares they have read
	rolledNow         bool         // in answer to the player, not by the clock
}

func (w *watcher) trace(call api.HookCall) func() {
	inTime := call.Hook == "OnTick" || call.Owner == "timer"
	if call.Hook == "OnDieCheck" {
		w.deathChecks++
	}
	if w.depth == 0 && !inTime && !w.isAuthors(call.At) && !(w.dry || call.Hook == "OnUse") {
		return nil
	}
	w.begin(inTime, call.Owner == "ai" || call.Hook == "OnAction")
	return w.endHook
}

func (w *watcher) begin(inTime, byMonster bool) {
	w.depth++
	if w.depth == 1 {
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
				if w.inTime {
					learn(w.k, &w.k.changesMapInTime, true)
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
		if t.quantity != t.quantity { // it has just been read
			t.quantity = float64(n)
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

func (w *watcher) Read(holder, key lua.Value) lua.Response {
	w.steps += 2
	word, named := key.(lua.String)
	name, kind := string(word), kindOf(holder)
	w.k.use(w.term(key))
	switch kind {
	case "coord", "area":
		return lua.Proceed
	case "object":
		if w.readProperty(holder, name); name == "id" {
			return w.follow(term{})
		}
	case "view":
		return w.readView(holder, key)
	case "kills":
		w.called(seesBeings)
		return w.follow(reading(w.k.tally(name)))
	case "statistics":
		if name == "game_time" {
			return w.follow(reading(w.k.time))
		} else if slices.Contains(tallies, name) {
			return w.follow(reading(w.k.tally(name)))
		}
	default:
		if named && w.ids[name] && !w.r.VM().InLibrary() {
			w.readByID(holder, name)
		}
	}
	var t term
	if v := w.k.variables[name]; v != nil && v.written {
		t = reading(v)
	}
	if held, isTable := lua.Fetch(holder, key).(*lua.Table); isTable && held.Metatable != lua.Nil && w.isLasting(holder) {
		w.single(held)
	}
	if t.of == nil {
		return lua.Proceed
	}
	return w.follow(t)
}

// isLasting tells the author's own data from a list that has been made for the moment.
func (w *watcher) isLasting(holder lua.Value) bool {
	_, old := w.start.Number(holder)
	return old && !w.r.VM().InLibrary() || holder == w.r.LevelData()
}

func (w *watcher) readProperty(object lua.Value, name string) {
	switch b, it := w.r.Thing(object); {
	case name == "inv" || name == "eq":
		learn(w.k, &w.k.readsInventory, w.k.readsInventory || b != nil && b.IsPlayer && !w.r.VM().InLibrary())
	case name != "x" && name != "y" && name != "position":
	case it != nil:
		w.roles |= seesItems
	default:
		w.locate(b)
	}
}

func (w *watcher) locate(b *engine.Being) {
	if b != nil && b.IsPlayer {
		w.roles |= seesPlayer
	} else if b != nil && w.dry && !slices.Contains(w.monsters, b.UID) {
		w.roles, w.monsters = w.roles|seesMonster, append(w.monsters, b.UID)
	}
}

// readView learns from inv["key"], and from level.map[plate].
func (w *watcher) readView(_, key lua.Value) lua.Response {
	b, _ := w.r.Thing(key)
	w.locate(b)
	if id, _ := key.(lua.String); w.ids[string(id)] && !w.r.VM().InLibrary() {
		w.k.name(string(id))
	} else if c, isSquare := w.r.Target(key); isSquare && c.OnMap() && c != w.g.Hero().Pos && w.r.VM().Running() {
		w.plates[c.Index()] = true
	}
	return w.follow(term{})
}

// readByID learns from a small table such as { red_key = 1, blue_key = 2 }.
func (w *watcher) readByID(holder lua.Value, id string) {
	const small = 32
	t, isTable := holder.(*lua.Table)
	if !isTable || w.indexed[t] || t == w.r.VM().Globals() {
		return
	}
	w.indexed[t] = true
	var ids []string
	count := 0
	for key := range lua.Pairs(t) {
		if count++; count > small {
			return
		} else if id, _ := key.(lua.String); w.ids[string(id)] {
			ids = append(ids, string(id))
		}
	}
	for _, id := range ids {
		w.k.name(id)
	}
}

func (w *watcher) Write(holder, key, value lua.Value) lua.Response {
	kind, old := kindOf(holder), lua.Fetch(holder, key)
	w.k.use(w.term(key))
	if name, named := key.(lua.String); named && kind != "coord" && kind != "area" {
		w.assign(string(name), value)
	} else {
		w.k.use(w.term(value))
	}
	_, isUserData := holder.(*lua.UserData)
	switch changed := w.changed; {
	case kind == "view":
		if _, isFlag := key.(lua.Number); isFlag && w.g.Playing && isLightView(holder) {
			learn(w.k, &w.k.writesMarkers, true)
		}
		return w.change()
	case kind == "object" || kind == "statistics":
		if response := w.change(); response == lua.Skip {
			return response
		}
		w.changed = changed // it may be no more than a clock
		return lua.Proceed
	case isUserData:
		key = nil
	case old == value:
		return lua.Proceed
	}
	w.remember(holder, key)
	if _, lasting := w.start.Number(holder); lasting || old != lua.Nil || holder == w.r.LevelData() {
		w.effect()
		w.single(value)
	}
	return lua.Proceed
}

// isLightView tells level.light's views from the others, by the number that saves know them by.
func isLightView(view lua.Value) bool {
	const firstLightView = 7
	return view.(*lua.UserData).Value.(lua.Datum).Ints()[0] >= firstLightView
}

func (w *watcher) assign(name string, value lua.Value) {
	v := w.k.variable(name)
	v.written, v.restless = true, v.restless || w.byMonster
	n, isNumber := value.(lua.Number)
	if isNumber && w.k.stored(v, w.term(value), float64(n)) && w.inTime && !w.dry && w.g.Time != v.tick {
		if v.steps++; v.steps > 1 {
			v.period = max(v.period, w.g.Time-v.tick)
		}
		v.tick = w.g.Time
	}
}

// remember notes a slot that is about to be written.
func (w *watcher) remember(holder, key lua.Value) {
	if w.dry {
		w.undo = append(w.undo, lua.Keep(holder, key))
	}
	if _, named := key.(lua.String); !named {
		key = nil // a list or a set counts as a whole
	}
	if number, old := w.start.Number(holder); old && !w.k.written[slot{holder, key}] {
		p := place{slot: slot{holder, key}, number: number}
		if key != nil {
			p.was = lua.Fetch(holder, key)
		} else {
			p.whole = w.digest(false).whole(holder)
		}
		w.k.written[p.slot], w.k.places = true, append(w.k.places, p)
	}
}

func (w *watcher) effect() {
	w.lastLine = w.r.VM().Where()
	if w.dry {
		w.effects = mix(w.effects, w.lastLine)
	}
}

// change is a step that changes the game itself.
func (w *watcher) change() lua.Response {
	w.effect()
	if w.dry {
		return lua.Skip
	}
	w.changed = true
	if w.cells[0] == 0 {
		w.cells = w.g.Level.Cells
	}
	return lua.Proceed
}

func (w *watcher) Calculate(operator byte, a, b lua.Value) lua.Response {
	left, right := w.term(a), w.term(b)
	switch {
	case left.of == nil && right.of == nil:
		return lua.Proceed
	case operator == '+':
		return w.follow(w.k.plus(left, 1, right))
	case operator == '-':
		return w.follow(w.k.plus(left, -1, right))
	}
	t := w.k.plus(left, 0, right)
	t.sign = 0
	return w.follow(t)
}

func (w *watcher) Compare(a, b lua.Value) {
	switch left := a.(type) {
	case lua.Number:
		if right, isNumber := b.(lua.Number); isNumber {
			w.k.compared(w.k.plus(w.term(a), -1, w.term(b)), float64(left-right))
		}
	case lua.String:
		if right, _ := b.(lua.String); w.ids[string(left)] && w.ids[string(right)] && !w.r.VM().InLibrary() {
			w.k.name(w.spelt(string(left), string(right)))
		}
	case *lua.UserData:
		for _, v := range [...]lua.Value{a, b} {
			if c, is := w.r.Target(v); is && w.roles&seesItems != 0 && w.g.Level.ItemAt(c) == nil {
				w.ask(c)
			}
		}
	}
}

// spelt picks, of two ids that are compared, the one that was not just read from a being, an item or the map.
func (w *watcher) spelt(left, right string) string {
	if w.lastID == right {
		return left
	}
	return right
}

func (w *watcher) ask(c grid.Coord) {
	if c != w.g.Hero().Pos && !w.r.VM().InLibrary() {
		w.k.ask(c)
	}
}

func (w *watcher) called(r role) {
	w.roles |= r
	if r&(seesBeings|seesAffects) != 0 && !w.byMonster && (w.inTime || !w.r.VM().InLibrary() || w.isAuthors(w.r.VM().Where())) {
		learn(w.k, &w.k.readsMonsters, w.k.readsMonsters || r&seesBeings != 0)
		learn(w.k, &w.k.readsAffects, w.k.readsAffects || r&seesAffects != 0)
	}
	if w.everSeen |= r; r&rolls != 0 && !w.byMonster {
		w.rolledNow, w.rolledInTime = w.rolledNow || !w.inTime || w.changed, w.rolledInTime || w.inTime
	}
}

func (w *watcher) Call(name string, args []lua.Value) lua.Response {
	r := w.known[name]
	w.steps += 3
	if name == "level:get_being" && len(args) > 1 && w.dry {
		if c, is := w.r.Target(args[1]); is && c.OnMap() {
			w.guarded = append(w.guarded, c.Index())
		}
	}
	w.called(r)
	var first term
	for i, arg := range args {
		t := w.term(arg)
		switch {
		case r&cosmetic != 0:
		case first.of == nil && (r&numeric != 0 || name == "%" && i == 0):
			first = t
		default:
			w.k.use(t)
			w.noteArgument(name, r, arg)
		}
	}
	switch {
	case name == "core.game_time":
		return w.follow(reading(w.k.time))
	case first.of != nil:
		return w.follow(derive(name, first, args))
	case r&rewrites != 0 && len(args) > 0:
		w.remember(args[0], nil)
		if _, lasting := w.start.Number(args[0]); lasting {
			w.effect()
		}
	case r&harmless != 0:
	case r&cosmetic != 0 && w.dry:
		return lua.Skip
	case r&cosmetic == 0:
		w.noteChange(name, r, args)
		return w.change()
	}
	return lua.Proceed
}

// derive returns the term of a function of one.
func derive(function string, t term, args []lua.Value) term {
	m, _ := args[len(args)-1].(lua.Number)
	switch {
	case function == "%" && t.sign != 0 && m >= 1 && m == lua.Number(int(m)):
		t.wrapped, t.modulus = true, int(m)
	case function != "math.max" && function != "math.min" && function != "math.clamp":
		t.sign = 0
	}
	return t
}

func (w *watcher) noteArgument(name string, r role, arg lua.Value) {
	if r&harmless == 0 {
		return
	}
	b, it := w.r.Thing(arg)
	if name == "thing:distance_to" || name == "being:in_sight" || name == "being:eye_contact" || !strings.Contains(name, "thing:") &&
		!strings.Contains(name, "being:") && !strings.Contains(name, "player:") && !strings.Contains(name, "game_object:") {
		w.locate(b)
	}
	if c, isSquare := w.r.Target(arg); isSquare && it == nil && r == harmless|seesItems {
		w.ask(c)
	} else if area, is := arg.(*lua.UserData); is && name == "area:contains" && w.roles&seesItems != 0 && kindOf(arg) == "area" {
		corners := area.Value.(lua.Datum).Ints()
		w.ask(grid.XY((corners[0]+corners[2])/2, (corners[1]+corners[3])/2))
	} else if id, _ := arg.(lua.String); w.ids[string(id)] && strings.HasPrefix(name, "generator.") && !w.r.VM().InLibrary() {
		w.k.name(string(id))
	}
}

func (w *watcher) noteChange(name string, r role, args []lua.Value) {
	if r&asks != 0 {
		w.question = w.r.VM().Where()
	}
	w.phased = w.phased || name == "being:phase"
	w.summoned = w.summoned || r&summons != 0 && !w.byMonster
	if len(args) > 1 && (strings.HasSuffix(name, "_property") || name == "statistics.inc") {
		for _, arg := range args[:2] {
			if property, named := arg.(lua.String); named {
				w.assign(string(property), lua.Nil)
			}
		}
	}
}

// tallies are the counters of the engine's that only grow.
var tallies = []string{"kills", "levers_pulled"}

func (k *knowledge) tally(name string) *variable {
	v := k.variable("tally of " + name)
	learn(k, &v.rises, true)
	return v
}
