package solve

import (
	"hash/maphash"
	"slices"

	"drl/engine"
	"drl/lua"
)

var seed = maphash.MakeSeed()

func hash[T comparable](v T) uint64 { return maphash.Comparable(seed, v) }

func mix[T comparable](h uint64, v T) uint64 {
	return hash(struct {
		h uint64
		v T
	}{h, v})
}

// A digest reduces a state to the facts that bear on progress. Each is a hash, and their sum is the state's key.
type digest struct {
	*search
	fine, opening bool
	level         *engine.Level  // the present one, or one that is away
	hooks         engine.HookSet // its own
	facts         []uint64
	// nearing is not 0 while a clock has yet to pass a cut, and changes as it moves.
	nearing uint64
	open    []lua.Value // the objects that are being gone into
}

func (s *search) digest(fine bool) *digest {
	return &digest{search: s, fine: fine, level: &s.g.Level, hooks: s.g.Hooks[engine.OwnerLevel]}
}

func note[T comparable](d *digest, what string, fact T) {
	d.facts = append(d.facts, mix(hash(what), fact))
}

func (d *digest) key() (sum uint64) {
	for _, fact := range d.facts {
		sum += fact
	}
	return sum
}

// logic digests all but where the player is, and what it can reach.
func (s *search) logic(fine bool) *digest {
	d, g := s.digest(fine), s.g
	s.k.time.now = float64(g.Time)
	note(d, "level", floor{g.Level.ID, g.Player.Depth})
	note(d, "player", withoutRage(g.Hero().Flags))
	d.scriptData()
	note(d, "level's", d.properties(0, false)+d.fields(ofLevel, d.r.VM().Globals().RawGetString("level")))
	note(d, "player's", d.properties(g.Player.UID, false)+d.fields(ofPlayer, d.r.Value(g.Player.UID)))
	note(d, "player's perks", d.perks(&g.Hero().Perks, true))
	d.counters()
	d.levelState(g.Player.NukeTime, g.VisitsHere())
	return d
}

// levelState digests what belongs to the level, but for its things.
func (d *digest) levelState(fuse, visits int) {
	note(d, "state", mix(hash(d.level.Flags), fuse > 0))
	if d.fine {
		note(d, "fuse", roughly(float64(fuse)))
	}
	d.number("status", float64(d.level.Status))
	if v := d.k.variables["tally of "+visitsTo(d.level.ID)]; v != nil {
		d.number(v.name, float64(visits))
	}
	note(d, "perks", d.perks(&d.level.Perks, true))
	d.timers()
	d.site.describe(d)
}

func visitsTo(level string) string { return "visits to " + level }

type floor struct {
	level string
	depth int
}

func withoutRage(flags engine.Flags) engine.Flags {
	flags.Set(engine.BFBerserk, false)
	return flags
}

func (d *digest) number(name string, n float64) { note(d, name, d.value(name, lua.Number(n))) }

// scriptData digests the scripts' own variables. It calls nothing, and so is safe in the middle of a hook.
func (d *digest) scriptData() {
	for _, p := range d.k.places { // the clocks first, which deadlines are measured by
		if name, _ := p.key.(lua.String); d.k.isWritten(string(name)) && d.k.variables[string(name)].clock {
			now, _ := lua.Fetch(p.holder, p.key).(lua.Number)
			d.k.variables[string(name)].now = float64(now)
		}
	}
	if status := d.k.variables["status"]; status != nil {
		status.now = float64(d.g.Level.Status)
	}
	for _, p := range d.k.places {
		if name, named := p.key.(lua.String); !named {
			if now := d.whole(p.holder); now != p.whole {
				note(d, "whole", [2]uint64{uint64(p.number), now})
			}
		} else if now, nearing := d.value(string(name), lua.Fetch(p.holder, p.key)), d.nearing; now != d.value(string(name), p.was) {
			d.nearing = nearing
			note(d, string(name), [2]uint64{uint64(p.number), now})
		} else {
			d.nearing = nearing
		}
	}
	d.data(d.g.Level.ID, d.r.LevelData())
	for _, id := range d.k.levels {
		if id != d.g.Level.ID {
			d.data(id, d.r.Prototype("levels", id).RawGetString("data"))
		}
	}
}

// fields digests those of an object's own properties that scripts write and read back.
func (d *digest) fields(of owner, object lua.Value) (sum uint64) {
	for _, f := range d.k.fields {
		if t, is := object.(*lua.Table); is && f.of == of && d.k.variable(f.name).tested && kindOf(t) == "object" {
			value, err := d.r.VM().Call(t.Metatable.(*lua.Table).RawGetString("__index"), lua.HookBudget, t, lua.String(f.name))
			if err == nil { // not every being or item has each property
				sum += mix(d.value(f.name, value), f.name)
			}
		}
	}
	return sum
}

// data digests a level's data that has been made since the start, a fact for each field.
func (d *digest) data(level string, data lua.Value) {
	if t, is := data.(*lua.Table); is {
		if _, old := d.start.Number(t); !old {
			for key, v := range lua.Pairs(t) {
				name, _ := key.(lua.String)
				note(d, level, [2]uint64{d.value("", key), d.value(string(name), v)})
			}
		}
	}
}

// properties digests an object's added properties: all, or only those that scripts have written in play.
func (d *digest) properties(uid engine.UID, all bool) uint64 {
	return d.added(d.r.Properties(uid), all)
}

func (d *digest) added(props *lua.Table, all bool) (sum uint64) {
	if props != nil {
		for key, value := range lua.Pairs(props) {
			name, _ := key.(lua.String)
			if v := d.k.variables[string(name)]; all && (v == nil || !v.restless) || !all && v != nil && v.written {
				sum += mix(d.value(string(name), value), string(name))
			}
		}
	}
	return sum
}

func (d *digest) timers() {
	counts, kin := map[uint64]int{}, map[lua.Position]int{}
	for _, timer := range d.level.Timers.Queue {
		if fn := d.r.TimerFunction(timer.ID); fn != nil {
			kin[lua.Defined(fn)]++
		}
	}
	for _, timer := range d.level.Timers.Queue {
		if fn := d.r.TimerFunction(timer.ID); fn != nil {
			what := hash(lua.Defined(fn))
			if d.fine || kin[lua.Defined(fn)] == 1 { // a crowd of timers, such as one for each corpse, counts as one
				what = mix(d.value("", fn), timer.Every)
			}
			if counts[what]++; d.fine && counts[what] <= 2 {
				note(d, "due", mix(what, roughly(float64(timer.Due-d.level.Ticks))))
			} else if counts[what] == 1 {
				note(d, "timer", what)
			}
		}
	}
}

// counters digests the engine's numbers that scripts go by.
func (d *digest) counters() {
	g, k := d.g, d.k
	if e, distance := k.time.reduce(k.time.now, d.fine); len(k.time.cuts) > 0 || d.fine && k.time.modulus > 1 {
		note(d, "time", e)
		d.near(distance)
	}
	for _, c := range [...]struct {
		name  string
		value int
	}{
		{"hp", g.Hero().HP}, {"hpmax", g.Hero().HPMax}, {"coins", g.Player.Coins}, {"score", g.Player.Score},
		{"tally of count", g.Kills.Count}, {"tally of kills", g.Kills.Count}, {"tally of levers_pulled", g.Statistics["levers_pulled"]},
	} {
		if v := k.variables[c.name]; v != nil && len(v.cuts) > 0 {
			note(d, c.name, v.saturate(float64(c.value)))
		}
	}
	if k.readsKills && d.fine {
		ways := map[string]bool{}
		for _, causes := range g.Kills.ByBeing {
			for how := range causes {
				if !ways[how] {
					ways[how] = true
					note(d, "killed by", how)
				}
			}
		}
	}
	for name, value := range g.Statistics {
		if k.isWritten(name) {
			d.number(name, float64(value))
		}
	}
	for _, affect := range g.Player.Affects {
		if k.readsAffects {
			note(d, "affect", affect.ID)
			d.near(float64(affect.Left))
		}
	}
}

func (d *digest) near(distance float64) {
	if distance >= 0 {
		d.nearing += hash(distance) | 1
	}
}

// mostDepth is how far values are gone into.
const mostDepth = 8

// value digests what a variable of that name holds. An object that was there at the start is only named, as what is
// written to it is among the places.
func (d *digest) value(name string, value lua.Value) uint64 {
	switch v := value.(type) {
	case lua.Number:
		variable := d.k.variables[name]
		if variable == nil {
			return hash(float64(v))
		}
		if variable.clock {
			variable.now = float64(v)
		}
		e, distance := variable.reduce(float64(v), d.fine)
		d.near(distance)
		return hash(e)
	case lua.String:
		return hash(string(v))
	case lua.Bool:
		return hash(bool(v))
	}
	if value == lua.Nil {
		return 0
	} else if number, old := d.start.Number(value); old && kindOf(value) != "gone" {
		return hash(number)
	} else if b, it := d.r.Thing(value); b != nil {
		return d.thing(b.ID, value)
	} else if it != nil {
		return d.thing(it.ID, value)
	} else if kindOf(value) == "gone" || len(d.open) >= mostDepth || slices.Contains(d.open, value) {
		return 1
	}
	return d.whole(value)
}

// whole digests the contents of an object.
func (d *digest) whole(object lua.Value) (sum uint64) {
	d.open = append(d.open, object)
	switch object := object.(type) {
	case *lua.Table:
		for key, v := range lua.Pairs(object) {
			name, _ := key.(lua.String)
			sum += mix(d.value("", key), d.value(string(name), v))
			d.w.steps++
		}
	case *lua.Function:
		sum = hash(lua.Defined(object))
		for holder, name := range lua.Upvalues(object) {
			if _, old := d.start.Number(holder); !old && !object.IsG {
				sum = mix(sum, d.value(name, lua.Fetch(holder, nil)))
			}
		}
	case *lua.UserData:
		if datum, has := object.Value.(lua.Datum); has {
			for _, n := range datum.Ints() {
				sum = mix(sum, n)
			}
		}
	}
	d.open = d.open[:len(d.open)-1]
	return sum
}
