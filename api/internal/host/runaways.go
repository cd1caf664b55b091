package host

import (
	"fmt"

	"drl/lua"
)

// mostRunaways is how often one function may spend its whole budget on a level.
const mostRunaways = 3

func runawayKey(hook string, fn *lua.Function) string { return hook + " " + lua.Defined(fn).String() }

// IsSwitchedOff reports whether a function has run away too often to be called again on this level.
func (r *Runtime) IsSwitchedOff(hook string, fn *lua.Function) bool {
	return len(r.Ledger.Runaways) > 0 && r.Ledger.Runaways[runawayKey(hook, fn)] >= mostRunaways
}

func (r *Runtime) noteRunaway(hook string, fn *lua.Function, err *lua.Error) {
	r.Ledger.Runaways[runawayKey(hook, fn)]++
	if err.Guard { // each try would take seconds, or more memory
		r.Ledger.Runaways[runawayKey(hook, fn)] = mostRunaways
	}
}

var timersOverBudget = fmt.Sprintf("the timers of one tick ran for more than %d instructions; is there an endless loop?", lua.HookBudget)
