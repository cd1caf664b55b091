package api

import (
	"drl/engine"
	"drl/lua"
)

// mindProperty reads one of the added properties that the engine keeps in the
// being itself, for the stock AIs' sake; lua.Nil if b has none of that name.
func mindProperty(b *engine.Being, name string) lua.Value {
	if b == nil {
		return lua.Nil
	}
	switch m := &b.Mind; {
	case name == "ai_type" && (m.Origin != "" || m.Type != ""):
		return lua.String(m.Type)
	case name == "ai_state" && m.State != "":
		return lua.String(m.State)
	case m.Stock:
		return stockMindProperty(m, name)
	}
	return lua.Nil
}

var stockMindNames = [...]string{"assigned", "attackchance", "boredom", "move_to"}

func stockMindProperty(m *engine.Mind, name string) lua.Value {
	switch name {
	case "assigned":
		return lua.Bool(m.Assigned)
	case "attackchance":
		return lua.Int(m.AttackChance)
	case "boredom":
		return lua.Int(m.Boredom)
	case "move_to":
		return newCoord(m.MoveTo)
	}
	if n, tuned := tunings[[2]string{m.Origin, name}]; tuned {
		return lua.Int(n)
	}
	if m.Origin == "spawnonly_ai" && name == "spawnlist" {
		return lua.NewTable(0, 0)
	}
	return lua.Nil
}

// tunings holds, by stock AI and name, what a setting reads as until a script assigns it.
var tunings = map[[2]string]int{
	{"spawnonly_ai", "spawnchance"}: engine.SpawnChance,
	{"teleboss_ai", "telechance"}:   engine.TeleChance,
	{"teleboss_ai", "teleradius"}:   engine.TeleRadius,
}

// setMindProperty reports whether the being has kept the value.
func (s *scope) setMindProperty(b *engine.Being, name string, v lua.Value) bool {
	if b == nil {
		return false
	}
	text, _ := v.(lua.String)
	switch m := &b.Mind; name {
	case "ai_type":
		m.Type = string(text)
		return text != ""
	case "ai_state":
		m.State = string(text)
		return text != ""
	default:
		return m.Stock && setStockMindProperty(m, name, v)
	}
}

func setStockMindProperty(m *engine.Mind, name string, v lua.Value) bool {
	n, isNumber := v.(lua.Number)
	switch {
	case name == "assigned":
		m.Assigned = lua.Truthy(v)
	case name == "attackchance" && isNumber:
		m.AttackChance = u16.fit(float64(n))
	case name == "boredom" && isNumber:
		m.Boredom = anyInt.fit(float64(n))
	case name == "move_to" && coordOf(v) != nil:
		m.MoveTo = *coordOf(v)
	default:
		return false
	}
	return true
}

// withMind runs a stock routine on a being whose own AI may keep what that
// reads and writes in added properties.
func (r *Runtime) withMind(b *engine.Being, routine func()) {
	h := r.handles[b.UID]
	if h == nil || h.props == nil {
		routine()
		return
	}
	for _, name := range stockMindNames {
		if v := h.props.RawGetString(name); v != lua.Nil {
			setStockMindProperty(&b.Mind, name, v)
		}
	}
	routine()
	for _, name := range stockMindNames {
		if h.props.RawGetString(name) != lua.Nil {
			h.props.RawSetString(name, stockMindProperty(&b.Mind, name))
		}
	}
}

func (s scripts) Tuning(b *engine.Being, name string, otherwise int) int {
	if n, given := s.handles[b.UID].added(lua.String(name)).(lua.Number); given {
		return u16.fit(float64(n))
	}
	return otherwise
}

func (s scripts) Brood(b *engine.Being) (string, int) {
	list := orEmpty(s.handles[b.UID].added(lua.String("spawnlist")))
	if n := lua.Len(list); n > 0 {
		list = orEmpty(lua.At(list, 1+s.game.Rand.Below(n)))
	}
	if id := stringField(list, "name"); id != "" {
		return id, max(limited(list, "amt", u8), 1)
	}
	return "lostsoul", 3
}

func init() {
	variable("being.ai_type", "string", "The id of the AI whose states it runs, if it has one.")
	variable("being.ai_state", "string", "Its AI's present state.")
	variable("being.assigned", "boolean", "With a stock AI: false makes it pick a new place to wander to.")
	variable("being.attackchance", "int", "With a stock AI: the percentage with which it fires when it can.")
	variable("being.boredom", "int", "With a stock AI: decisions since it saw the player or was wounded.")
	variable("being.move_to", "coord", "With a stock AI: where it is wandering to.")
}
