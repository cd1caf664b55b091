package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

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

// mostDoors is how many stock doors are told open from shut; a script that looks at more is going over the map.
const mostDoors = 4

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
