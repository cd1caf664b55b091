package api

import (
	"fmt"

	"drl/lua"
)

const maxTimers = 100000

var timersOverBudget = fmt.Sprintf("the timers of one tick ran for more than %d instructions; is there an endless loop?", lua.HookBudget)

// cancelTimer is a handle's cancel; its upvalue is the timer's id.
var cancelTimer = lua.NewNative("timer.cancel", func(L *lua.State) int {
	r := runtimeOf(L)
	delete(r.timers, intOrZero(lua.Upvalue(L, 0)))
	if len(r.game.Level.Timers.Queue) > 2*len(r.timers)+64 {
		r.game.KeepTimers(func(id int) bool { return r.timers[id] != nil })
	}
	return 0
})

func (c *call) setTimer(repeats bool) {
	c.charge(100)
	if ticks := c.args[0].n; ticks < 0 || repeats && ticks == 0 {
		c.fail("bad-argument", "ticks must be at least 1, got %d", ticks)
	}
	if len(c.timers) >= maxTimers {
		c.fail("over-limit", "a level can have %d timers at most", maxTimers)
	}
	id := c.game.SetTimer(max(c.args[0].n, 1), repeats)
	c.timers[id] = c.args[1].value
	handle := lua.NewTable(0, 1)
	handle.RawSetString("cancel", cancelTimer.Closure(lua.Int(id)))
	c.give(handle)
}

func (s scripts) Timer(id int) bool {
	fn, live := s.timers[id].(*lua.Function)
	if !live {
		return false
	}
	// All the timers of a tick share one budget, or many could stall a game.
	if s.timersTick != s.game.Time+1 {
		s.timersTick, s.timersFrom = s.game.Time+1, s.vm.Instructions()
	}
	left := lua.HookBudget - (s.vm.Instructions() - s.timersFrom)
	_, ok := s.invoke("timer", emptyTable, "timer", fn, int(max(left, 1)))
	if !ok && s.vm.Instructions()-s.timersFrom >= lua.HookBudget {
		s.timersFrom = s.vm.Instructions() // the others are not to blame
		return false
	}
	return s.timers[id] != nil && !s.isSwitchedOff("timer", fn)
}

func (s scripts) ForgetTimer(id int) { delete(s.timers, id) }

func init() {
	bind("level:after(ticks: int, f: function) -> timer",
		"Calls f once, just after the OnTick that many ticks away, unless the level has ended.", func(c *call) { c.setTimer(false) })
	bind("level:every(ticks: int, f: function) -> timer", "Calls f at that interval until the level ends.", func(c *call) {
		c.setTimer(true)
	})
	defineKind("timer", "a timer", isPlainTable, nil)
	inLua("timer:cancel()", "Stops the timer; it does nothing once that has ended.")
}
