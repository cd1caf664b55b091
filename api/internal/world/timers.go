package world

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/lua"
)

const maxTimers = 100000

// cancelTimer is a handle's cancel; its upvalue is the timer's id.
var cancelTimer = lua.NewNative("timer.cancel", func(L *lua.State) int {
	r := host.RuntimeOf(L)
	delete(r.Timers, raw.IntOrZero(lua.Upvalue(L, 0)))
	if len(r.Game.Level.Timers.Queue) > 2*len(r.Timers)+64 {
		r.Game.KeepTimers(func(id int) bool { return r.Timers[id] != nil })
	}
	return 0
})

func setTimer(c *host.Call, ticks int, f *lua.Function, repeats bool) {
	c.Charge(100)
	if ticks < 0 || repeats && ticks == 0 {
		c.Fail("bad-argument", "ticks must be at least 1, got %d", ticks)
	}
	if len(c.Timers) >= maxTimers {
		c.Fail("over-limit", "a level can have %d timers at most, with those of the levels that are away", maxTimers)
	}
	id := c.Game.SetTimer(max(ticks, 1), repeats)
	c.Timers[id] = f
	handle := lua.NewTable(0, 1)
	handle.RawSetString("cancel", cancelTimer.Closure(lua.Int(id)))
	c.Give(handle)
}

// Timer runs a timer's function, and reports whether it may run again.
func (s Timekeeper) Timer(id int) bool {
	fn, live := s.Timers[id].(*lua.Function)
	if !live {
		return false
	}
	// All the timers of a tick share one budget, or many could stall a game.
	if s.TimersTick != s.Game.Time+1 {
		s.TimersTick, s.TimersFrom = s.Game.Time+1, s.VM.Instructions()
	}
	left := lua.HookBudget - (s.VM.Instructions() - s.TimersFrom)
	_, ok := s.Invoke("timer", raw.Empty, "timer", fn, int(max(left, 1)))
	if !ok && s.VM.Instructions()-s.TimersFrom >= lua.HookBudget {
		s.TimersFrom = s.VM.Instructions() // the others are not to blame
		return false
	}
	return s.Timers[id] != nil && !s.IsSwitchedOff("timer", fn)
}

// ForgetTimer lets go of the function of a timer that has ended.
func (s Timekeeper) ForgetTimer(id int) { delete(s.Timers, id) }

var kindTimer = &host.Kind{Name: "timer", Noun: "a timer", Accepts: (*host.Runtime).IsPlainTable}

func declareTimers(d *host.Builder) {
	host.Bind2(d, "level:after(ticks: int, f: function) -> timer",
		"Calls f once, just after the OnTick that many ticks away, unless the level has ended.",
		func(c *host.Call, ticks int, f *lua.Function) { setTimer(c, ticks, f, false) })
	host.Bind2(d, "level:every(ticks: int, f: function) -> timer", "Calls f at that interval until the level ends.",
		func(c *host.Call, ticks int, f *lua.Function) {
			setTimer(c, ticks, f, true)
		})
	d.InLua("timer:cancel()", "Stops the timer; it does nothing once that has ended.")
}
