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
		if t.quantity != t.quantity { // it has just been read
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

func (w *watcher) Read(holder, key lua.Value) lua.Response {
	w.steps += 2
	word, named := key.(lua.String)
	name, kind := string(word), kindOf(holder)
	w.k.use(w.term(key))
	switch kind {
	case "coord":
		if c, _ := w.r.Target(holder); w.located != nil && c == w.located.Pos {
			return w.readAxis(name)
		}
		return lua.Proceed
	case "area":
		return lua.Proceed
	case "object":
		if response := w.readProperty(holder, name); response == lua.Follow {
			return response
		}
	case "view":
		return w.readView(holder, key)
	case "kills":
		w.called(seesDeaths)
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

func (w *watcher) readProperty(object lua.Value, name string) lua.Response {
	b, it := w.r.Thing(object)
	k, authors := w.k, !w.r.VM().InLibrary()
	if v := k.variables[name]; v != nil && authors && slices.Contains(k.fields, field{name, ownerOf(b, it)}) {
		v.read = true
	}
	if carried := authors && it != nil && it.Owner == w.g.Player.UID; carried && name == "id" {
		w.sawID = true
	} else if carried && w.sawPack && !w.matters(it, false) {
		learn(k, &k.weighsPack, true)
	}
	switch monster := authors && b != nil && !b.IsPlayer; {
	case name == "id":
		return w.follow(term{})
	case name == "ltime" && b == nil && it == nil:
		return w.follow(reading(k.time))
	case name == "visits" && b == nil && it == nil:
		return w.follow(reading(k.tally(visitsTo(w.g.Level.ID))))
	case (name == "inv" || name == "eq") && authors && b != nil && b.IsPlayer:
		learn(k, &k.readsInventory, true)
		learn(k, &k.readsEquipment, k.readsEquipment || name == "eq")
	case name == "hp" && monster:
		return w.follow(reading(k.hpOf(b)))
	case name != "x" && name != "y" && name != "position":
	case it != nil:
		if w.roles |= seesItems; authors {
			k.tellApart()
		}
	case monster:
		w.locate(b)
		w.located = b
		return w.readAxis(name)
	case b != nil && b.IsPlayer && name != "position":
		w.takeBearing(bearing{axis: name})
	default:
		w.locate(b)
	}
	return lua.Proceed
}

func ownerOf(b *engine.Being, it *engine.Item) owner {
	switch {
	case it != nil:
		return ofItem
	case b == nil:
		return ofLevel
	case b.IsPlayer:
		return ofPlayer
	}
	return ofMonster
}

// writeField notes that a script keeps something in a property that is not its own.
func (w *watcher) writeField(object lua.Value, name string, value lua.Value) {
	b, it := w.r.Thing(object)
	of, uid := ownerOf(b, it), engine.UID(0)
	if it != nil {
		uid = it.UID
	} else if b != nil {
		uid = b.UID
	}
	w.healed = w.healed || name == "hp" && of == ofMonster
	points, _ := value.(lua.Number)
	isCure := of == ofPlayer && int(points) >= b.HPMax
	if added := w.r.Properties(uid); added != nil && added.RawGetString(name) != lua.Nil || w.byMonster || w.r.VM().InLibrary() ||
		name == "scount" || name == "status" || name == "data" || name == "hp" && (of == ofMonster || isCure) {
		return
	}
	list(w.k, &w.k.fields, field{name, of})
	if v := w.k.variables[name]; v != nil && v.tested {
		w.single(object)
	}
}

func (w *watcher) takeBearing(b bearing) {
	if w.roles, w.sawPlayer = w.roles|seesPlayer, true; w.dry && !slices.Contains(w.bearings, b) {
		w.bearings = append(w.bearings, b)
	}
}

// measure learns from a call of distance_to, and reports whether it is between the player and a square.
func (w *watcher) measure(args []lua.Value) bool {
	for i, arg := range args {
		other, _ := w.r.Thing(args[len(args)-1-i])
		if b, _ := w.r.Thing(arg); b != nil && b.IsPlayer && len(args) == 2 && other == nil {
			from, is := w.r.Target(args[1-i])
			if is {
				w.takeBearing(bearing{from: from})
			}
			return is
		}
	}
	return false
}

func (w *watcher) locate(b *engine.Being) {
	if b != nil && b.IsPlayer {
		w.takeBearing(bearing{})
	} else if b != nil && w.dry && !slices.Contains(w.monsters, b.UID) {
		w.roles, w.monsters = w.roles|seesMonster, append(w.monsters, b.UID)
	}
}

// readView learns from inv["key"], and from level.map[plate].
func (w *watcher) readView(view, key lua.Value) lua.Response {
	b, _ := w.r.Thing(key)
	w.locate(b)
	if c, isSquare := w.r.Target(key); isSquare && viewOf(view) == mapView {
		w.readSquare(c)
	} else if flag, is := key.(lua.Number); is && engine.Light(1)<<uint8(flag) == engine.Visible && viewOf(view) >= firstLightView {
		w.called(seesPlayer | seesSight)
	}
	if id, _ := key.(lua.String); w.ids[string(id)] && !w.r.VM().InLibrary() {
		w.k.name(string(id))
	} else if c, isSquare := w.r.Target(key); isSquare && c.OnMap() && c != w.g.Hero().Pos && w.r.VM().Running() {
		w.plates[c.Index()] = true
	}
	return w.follow(term{})
}

// readSquare notes a stock door that a script looks at.
func (w *watcher) readSquare(c grid.Coord) {
	if c.OnMap() && w.kind(w.g.Level.Cell(c)).door && !w.byMonster && !w.r.VM().InLibrary() {
		w.door = c
		if w.r.Ledger().Later[w.r.VM().CallerFile()] && len(w.site.doors) < mostDoors { // it gets a nid, whose use cannot be followed
			list(w.k, &w.site.doors, c.Index())
		}
	}
}

// compareIDs learns which ids scripts tell from others, and whether they ask if a door is open.
func (w *watcher) compareIDs(left, right string) {
	id := w.spelt(left, right)
	if cell := w.g.Catalog.FindCell(id); w.door.OnMap() && cell != 0 && w.kind(cell).door && len(w.site.doors) < mostDoors {
		list(w.k, &w.site.doors, w.door.Index())
	}
	w.k.name(id)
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
		if _, isFlag := key.(lua.Number); isFlag && w.g.Playing && viewOf(holder) >= firstLightView {
			learn(w.k, &w.k.writesMarkers, true)
		} else if c, is := w.r.Target(key); is && c.OnMap() && w.g.Playing && viewOf(holder) == hitPointsView {
			if len(w.site.dented) < mostAsked && !slices.Contains(w.site.dented, c.Index()) {
				w.site.dented, w.k.hasDents = append(w.site.dented, c.Index()), true
			}
		}
		return w.change()
	case kind == "object" || kind == "statistics":
		if name, named := key.(lua.String); named && kind == "object" && w.g.Playing {
			w.writeField(holder, string(name), value)
		}
		if response := w.change(); response == lua.Skip {
			return response
		}
		w.changed = changed // it may be no more than a clock
		return lua.Proceed
	case isUserData:
		key = nil
	case old == value, !w.g.Playing && w.r.VM().InLibrary() && holder == w.r.VM().Globals().RawGetString("generator"): // its scratch
		return lua.Proceed
	}
	w.remember(holder, key)
	if _, lasting := w.start.Number(holder); lasting || old != lua.Nil || holder == w.r.LevelData() {
		w.effect()
		w.single(value)
	}
	return lua.Proceed
}

// The sorts of view, by the numbers that saves know them by.
const (
	mapView        = 5
	hitPointsView  = 6
	firstLightView = 7
)

// mostDoors is how many stock doors are told open from shut; a script that looks at more is going over the map.
const mostDoors = 4

func viewOf(view lua.Value) int { return view.(*lua.UserData).Value.(lua.Datum).Ints()[0] }

func (w *watcher) assign(name string, value lua.Value) {
	v := w.k.variable(name)
	v.written, v.restless = true, v.restless || w.byMonster
	n, isNumber := value.(lua.Number)
	if v.opaque = v.opaque || !isNumber; isNumber && w.k.stored(v, w.term(value), float64(n)) && w.inTime && !w.dry && w.g.Time != v.tick {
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
	if t, scaled := scale(operator, left, right, a, b); scaled {
		return w.follow(t)
	}
	t := w.k.plus(left, 0, right)
	t.sign = 0
	return w.follow(t)
}

// scale returns the term of a time that is multiplied or divided by a constant.
func scale(operator byte, left, right term, a, b lua.Value) (t term, scaled bool) {
	if left.of == nil && operator == '*' {
		left, right, b = right, left, a
	}
	by, _ := b.(lua.Number)
	if right.of != nil || !left.isTime() || by == 0 {
		return t, false
	} else if operator == '/' {
		by = 1 / by
	}
	left.sign *= float64(by)
	return left, true
}

func (w *watcher) Compare(operator byte, a, b lua.Value) {
	if w.blaming && !w.byMonster && (!w.inTime || w.lastHook.Line == 0) && !w.r.VM().InLibrary() {
		w.lastTest = w.r.VM().Where()
	}
	switch left := a.(type) {
	case lua.Number:
		if right, isNumber := b.(lua.Number); isNumber {
			w.compareNumbers(operator, w.k.plus(w.term(a), -1, w.term(b)), float64(left-right))
		}
	case lua.String:
		if right, _ := b.(lua.String); w.ids[string(left)] && w.ids[string(right)] && !w.r.VM().InLibrary() {
			w.compareIDs(string(left), string(right))
		}
	case *lua.UserData:
		for _, v := range [...]lua.Value{a, b} {
			if c, is := w.r.Target(v); is && w.roles&seesItems != 0 && w.g.Level.ItemAt(c) == nil {
				w.ask(c)
			}
		}
		w.compareSquares(a, b)
	}
}

func (w *watcher) compareNumbers(operator byte, t term, difference float64) {
	switch plain := t.of != nil && t.sign != 0 && !t.wrapped && t.against == nil; {
	case plain && t.of.roll != nil:
		w.testRoll(operator, t, difference)
	case plain && t.of.axis != nil:
		w.compareAxis(t.of.axis, t.quantity-difference/t.sign)
	default:
		version := w.k.version
		if w.k.compared(t, difference); w.k.version != version && t.isTime() && !w.r.VM().InLibrary() {
			w.k.deadline = w.r.VM().Where()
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
	if c != w.g.Hero().Pos && !w.r.VM().InLibrary() && !(w.byMonster && w.located != nil && c == w.located.Pos) {
		w.search.ask(c)
	}
}

// isArriving reports whether the hook runs before the player can have done anything, and only then.
func (w *watcher) isArriving() bool {
	return !w.inTime && !w.dry && w.g.Options.OneLevel && w.actor != nil && w.actor.move.verb == Begin && w.g.Level.Ticks == 0
}

func (w *watcher) called(r role) {
	if w.roles |= r; r&seesPlayer != 0 {
		w.takeBearing(bearing{})
	}
	if r&(seesBeings|seesDeaths|seesAffects) != 0 && !w.byMonster && !w.isArriving() && (w.inTime || !w.r.VM().InLibrary() || w.isAuthors(w.r.VM().Where())) {
		// A level that is only now being entered has no site yet.
		elsewhere := r&seesBeings != 0 && w.site.floor != floor{w.g.Level.ID, w.g.Player.Depth}
		learn(w.k, &w.k.readsDeaths, w.k.readsDeaths || r&seesDeaths != 0 || elsewhere)
		learn(w.k, &w.site.readsMonsters, w.site.readsMonsters || r&seesBeings != 0)
		learn(w.k, &w.k.readsAffects, w.k.readsAffects || r&seesAffects != 0)
	}
	if r&(seesSight|seesPack) != 0 && !w.r.VM().InLibrary() {
		learn(w.k, &w.k.readsSight, w.k.readsSight || r&seesSight != 0 && !w.byMonster)
		w.sawPack = w.sawPack || r&seesPack != 0 && !w.byMonster
	}
	learn(w.k, &w.k.writesMarkers, w.k.writesMarkers || r&marks != 0 && w.g.Playing)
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
	if name == "thing:distance_to" && w.measure(args) {
		return lua.Proceed
	}
	if n := len(args); n >= 2 && r&harmless != 0 && strings.Contains(name, "get_cell") {
		x, _ := args[n-2].(lua.Number)
		y, _ := args[n-1].(lua.Number)
		w.readSquare(grid.XY(int(x), int(y))) // off the map, unless they are both numbers
	}
	w.notePack(name, r, args)
	if r&rolls != 0 {
		if v := w.newRoll(name, args); v != nil {
			w.roles, w.rolledInTime = w.roles|rolls, w.rolledInTime || w.inTime
			for _, arg := range args {
				w.k.use(w.term(arg))
			}
			return w.follow(reading(v))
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
		if deeds := w.deeds; r&asks != 0 {
			defer func() { w.deeds = deeds }()
		}
		return w.change()
	}
	return lua.Proceed
}

// notePack learns from the calls that weigh up the player's pack or its kills, or that move or hurt it.
func (w *watcher) notePack(name string, r role, args []lua.Value) {
	switch {
	case (name == "inv:add" || name == "being:add_inv_item") && w.g.Playing && w.g.Hero().Full(): // room must be made for a gift
		learn(w.k, &w.k.countsPack, true)
		learn(w.k, &w.k.weighsPack, true)
	case r&(seesPack|seesDeaths|moves|hurts) == 0 || w.r.VM().InLibrary():
	case name == "inv:size":
		learn(w.k, &w.k.countsPack, true)
		learn(w.k, &w.k.weighsPack, true)
	case strings.HasPrefix(name, "kills."):
		w.k.readsKills = true
	case len(args) > 0 && args[0] == w.r.Value(w.g.Player.UID):
		w.moved, w.hurts = w.moved || r&moves != 0, w.hurts || r&hurts != 0 && w.inTime
	}
}

// derive returns the term of a function of one.
func derive(function string, t term, args []lua.Value) term {
	m, _ := args[len(args)-1].(lua.Number)
	period := float64(m) / math.Abs(t.sign)
	switch {
	case function == "%" && t.wrapped: // what it repeats after still holds
	case function == "%" && t.sign != 0 && period >= 1 && math.Abs(period-math.Round(period)) < 1e-6:
		t.wrapped, t.modulus = true, int(math.Round(period))
	case t.isTime() && (function == "math.floor" || function == "math.ceil"):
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
	c, isSquare := w.r.Target(arg)
	switch id, _ := arg.(lua.String); {
	case isSquare && it == nil && r == harmless|seesItems:
		w.ask(c)
	case isSquare && strings.Contains(name, "get_cell"):
		w.readSquare(c)
	case name == "area:contains" && kindOf(arg) == "area":
		corners := arg.(*lua.UserData).Value.(lua.Datum).Ints()
		if middle := grid.XY((corners[0]+corners[2])/2, (corners[1]+corners[3])/2); w.roles&seesItems != 0 {
			w.ask(middle)
		} else {
			w.lureTo(middle)
		}
	case w.ids[string(id)] && !isOfLua(name) && !w.r.VM().InLibrary():
		w.k.name(string(id))
	}
}

func isOfLua(native string) bool {
	return strings.HasPrefix(native, "base.") || strings.HasPrefix(native, "string.") || strings.HasPrefix(native, "table.")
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
