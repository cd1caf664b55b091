package solve

import (
	"slices"

	"drl/engine"
	"drl/lua"
)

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
