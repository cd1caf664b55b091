package api

import (
	"drl/engine"
	"drl/engine/text"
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

// stockRoutines holds the Go behind each function of the stock AIs, which the
// engine calls directly while no script has replaced the function.
var stockRoutines = map[*lua.Function]func(*engine.Game, *engine.Being){}

// callStockAI runs fn without Lua if it is a stock AI's, and reports whether it is.
func (r *Runtime) callStockAI(fn *lua.Function, b *engine.Being) bool {
	if !fn.IsG {
		return false
	}
	routine := stockRoutines[fn]
	if routine != nil && b.Mind.Stock {
		routine(r.game, b)
	} else if routine != nil {
		r.withMind(b, func() { routine(r.game, b) })
	}
	return routine != nil
}

func stockFunction(name string, result lua.Value, routine func(*engine.Game, *engine.Being)) *lua.Function {
	fn := lua.NewNative(name, func(L *lua.State) int {
		s := enter(L, name)
		b := s.as("the first argument", L.Get(1), kindBeing).being
		s.charge(searchCost)
		s.withMind(b, func() { routine(s.game, b) })
		return one(L, result)
	}).Function()
	stockRoutines[fn] = routine
	return fn
}

// mostRounds ends an action whose states never spend any time.
const mostRounds = 1000

// think runs a being's states until its time is spent; call runs a script's.
func (r *Runtime) think(b *engine.Being, call func(ai *lua.Table, state *lua.Function) (lua.Value, bool)) {
	m, spent, due, refusals := &b.Mind, r.vm.Instructions(), b.SCount, r.refusals
	for round := 0; round < mostRounds && b.SCount >= engine.ActAt && !b.Gone() && r.game.Playing && m.Type != ""; round++ {
		ai, before := tableField(r.registry[ais], m.Type), m.State
		state := functionField(tableField(ai, "states"), before)
		if state == nil {
			r.reportMissingState(b, ai)
			return
		}
		if r.callStockAI(state, b) {
			m.State = engine.Thinking
			continue
		}
		next, ok := call(ai, state)
		if name, named := next.(lua.String); named {
			m.State = string(name)
		} else if ok {
			m.State = before
		}
		if !ok || r.vm.Instructions()-spent > lua.HookBudget {
			return
		}
		if round == mostRounds-1 && b.SCount == due && r.refusals == refusals {
			r.warnOn(lua.Defined(state), "timeless-state",
				"the state %s of the AI %s was run again and again, as no time passed; to wait, take 1000 off the being's scount", quoted(before), quoted(m.Type))
		}
	}
}

func (r *Runtime) reportMissingState(b *engine.Being, ai *lua.Table) {
	m := &b.Mind
	origin, custom := r.ledger.Origins[m.Type]
	if !custom {
		origin = r.ledger.Origins[b.ID]
	}
	at := lua.Position{File: origin.File, Line: origin.Line}
	switch {
	case ai == emptyTable:
		r.report(r.faultAt(at, "unknown-id", "the being %s has the unknown ai_type %s%s", quoted(b.ID), quoted(m.Type), text.DidYouMean(m.Type, idsIn(r.registry[ais]))))
	case m.State == "":
		r.report(r.faultAt(at, "unknown-state", `the AI %s has not set ai_state; its OnCreate must call add_property("ai_state", …)`, quoted(m.Type)))
	default:
		r.report(r.faultAt(at, "unknown-state", "the AI %s has no state %s%s", quoted(m.Type), quoted(m.State), text.DidYouMean(m.State, stringKeys(tableField(ai, "states")))))
	}
}

func (s scripts) Think(b *engine.Being) {
	var h *handle
	if b.Hooks.Has(engine.OnAction) {
		h = s.handles[b.UID]
	}
	s.think(b, func(ai *lua.Table, state *lua.Function) (lua.Value, bool) {
		return s.invoke("ai", ai, b.Mind.State, state, lua.HookBudget, s.beingValue(b))
	})
	// OnAction runs even if the AI has killed its being. Few such hooks expect
	// that, so their tripping over it is no fault.
	if h != nil && b.Gone() && functionField(h.proto, "OnAction") != nil {
		if _, err := s.vm.Call(functionField(h.proto, "OnAction"), lua.HookBudget, h.table); err != nil {
			if fault := s.fault(err, "OnAction"); fault.Code != "gone-object" {
				s.report(fault)
			}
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

// tool declares a step of ai_tools, which always takes time.
func tool(signature, doc string, step func(c *call, b *engine.Being)) {
	bind("ai_tools."+signature+" -> string", doc, func(c *call) {
		b := c.args[0].being
		c.charge(searchCost)
		before := b.SCount
		if b.Placed && c.game.Hero().Placed {
			c.withMind(b, func() { step(c, b) })
		}
		if c.results > 0 {
			return
		}
		if b.SCount == before {
			b.SCount -= 200
		}
		c.giveString(engine.Thinking)
	})
}

func init() {
	defineSchema("ai",
		"states*: table", "A function for each state; it gets the being, and returns the next state or nil to stay. They run until an action, or a write to scount, has spent its time.",
		"OnCreate*: function", "Gets each new being, and must add the property ai_state.",
		"OnAttacked*: function", "Gets (being, active, weapon) when it survives damage.")
	defineRegistry(ais, registry{global: "ais", noun: "ai", doc: "Defines how a monster decides."})

	thinking := lua.String(engine.Thinking)
	create := stockFunction("ai.OnCreate", lua.Nil, func(_ *engine.Game, b *engine.Being) { b.InitMind() })
	for i := range engine.StockAIs {
		ai := &engine.StockAIs[i]
		decide, wounded := stockFunction(ai.ID+".thinking", thinking, ai.Decide), stockFunction(ai.ID+".OnAttacked", lua.Nil, ai.Wounded)
		variable("ais."+ai.ID, "table", ai.Doc)
		setups = append(setups, func(r *Runtime) {
			proto := ensureTable(r.registry[ais], ai.ID)
			proto.RawSetString("id", lua.String(ai.ID))
			proto.RawSetString("nid", lua.Int(i+1))
			proto.RawSetString("OnCreate", create)
			proto.RawSetString("OnAttacked", wounded)
			// ai_tools and scripts send a monster to these other states too.
			for _, state := range []string{engine.Thinking, "idle", "pursue"} {
				ensureTable(proto, "states").RawSetString(state, decide)
			}
			lua.SetAt(r.registry[ais], i+1, proto)
			r.registry[ais].RawSetString("__counter", lua.Int(i+1))
		})
	}
	variable("being.ai_type", "string", "The id of the AI whose states it runs, if it has one.")
	variable("being.ai_state", "string", "Its AI's present state.")
	variable("being.assigned", "boolean", "With a stock AI: false makes it pick a new place to wander to.")
	variable("being.attackchance", "int", "With a stock AI: the percentage with which it fires when it can.")
	variable("being.boredom", "int", "With a stock AI: decisions since it saw the player or was wounded.")
	variable("being.move_to", "coord", "With a stock AI: where it is wandering to.")

	bind("ai_tools.OnAction(being: being)", "Runs a being's states until its time is spent.", func(c *call) {
		c.think(c.args[0].being, func(_ *lua.Table, state *lua.Function) (lua.Value, bool) { return c.call(state, c.args[0].value), true })
	})
	bind("ai_tools.idle_assignment(being: being, loot: boolean?) -> coord", "Picks a place to wander to or, with loot, an item in sight.", func(c *call) {
		c.chargeEach(len(c.game.Level.Items), 5)
		c.giveCoord(c.game.IdleGoal(c.args[0].being, c.args[1].truthy()))
	})
	bind("ai_tools.noammo_check(being: being) -> boolean", "Whether it can neither shoot nor reload.", func(c *call) { c.giveBool(c.args[0].being.OutOfAmmo()) })
	bind("ai_tools.use_item_check(being: being) -> item?", "A healing pack that it carries, or nil.", func(c *call) { c.giveItem(c.args[0].being.HealingPack()) })
	tool("attack_action(being: being)", "Fires at the player, or reloads.", func(c *call, b *engine.Being) { c.game.Shoot(b, c.game.Hero().Pos) })
	tool("idle_action_melee(being: being)", "Wanders a step.", func(c *call, b *engine.Being) { c.game.Idle(b, false) })
	tool("idle_action_ranged(being: being, loot: boolean?)", `Wanders a step, or loots; gives "pursue" for a being with BF_HUNTING.`, func(c *call, b *engine.Being) {
		if b.Is(engine.BFHunting) {
			c.giveString("pursue")
		} else {
			c.game.Idle(b, c.args[1].truthy())
		}
	})
	tool("melee_action(being: being)", "Strikes the player.", func(c *call, b *engine.Being) { c.game.Attack(b, c.game.Hero().Pos) })
	tool("pursue_action(being: being, approach: boolean?, wander: boolean?)", "Takes a step after the player; in sight, half are straight or random.", func(c *call, b *engine.Being) {
		c.game.Pursue(b, c.args[1].truthy(), c.args[2].truthy())
	})
	tool("use_item_action(being: being)", "Uses a healing pack.", func(c *call, b *engine.Being) { c.game.Heal(b) })
}
