package solve

import (
	"math"
	"strings"

	"drl/engine/grid"
	"drl/lua"
)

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

// isArriving reports whether the hook runs before the player can have done anything, and only then.
func (w *watcher) isArriving() bool {
	return !w.inTime && !w.dry && w.g.Options.OneLevel && w.actor != nil && w.actor.move.verb == Begin && w.g.Level.Ticks == 0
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
