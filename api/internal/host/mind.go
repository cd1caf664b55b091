package host

import (
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// MindProperty reads one of the added properties that the engine keeps in the
// being itself, for the stock AIs' sake; lua.Nil if b has none of that name.
func MindProperty(b *engine.Being, name string) lua.Value {
	if b == nil {
		return lua.Nil
	}
	switch m := &b.Mind; {
	case name == "ai_type" && (m.Origin != "" || m.Type != ""):
		return lua.String(m.Type)
	case name == "ai_state" && m.State != "":
		return lua.String(m.State)
	case m.Stock:
		return StockMindProperty(m, name)
	}
	return lua.Nil
}

// StockMindNames are the properties that the stock routines read and write.
var StockMindNames = [...]string{"assigned", "attackchance", "boredom", "move_to"}

// StockMindProperty reads a property of a stock AI's mind; lua.Nil if there is none of that name.
func StockMindProperty(m *engine.Mind, name string) lua.Value {
	switch name {
	case "assigned":
		return lua.Bool(m.Assigned)
	case "attackchance":
		return lua.Int(m.AttackChance)
	case "boredom":
		return lua.Int(m.Boredom)
	case "move_to":
		return NewCoord(m.MoveTo)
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
func (c *Call) setMindProperty(b *engine.Being, name string, v lua.Value) bool {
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
		return m.Stock && SetStockMindProperty(m, name, v)
	}
}

// SetStockMindProperty reports whether the mind has kept the value.
func SetStockMindProperty(m *engine.Mind, name string, v lua.Value) bool {
	n, isNumber := v.(lua.Number)
	switch {
	case name == "assigned":
		m.Assigned = lua.Truthy(v)
	case name == "attackchance" && isNumber:
		m.AttackChance = raw.U16.Fit(float64(n))
	case name == "boredom" && isNumber:
		m.Boredom = raw.AnyInt.Fit(float64(n))
	case name == "move_to" && CoordOf(v) != nil:
		m.MoveTo = *CoordOf(v)
	default:
		return false
	}
	return true
}
