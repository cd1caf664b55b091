package api

import "drl/lua"

// mostRunaways is how often one function may spend its whole budget on a level.
const mostRunaways = 3

func runawayKey(hook string, fn *lua.Function) string { return hook + " " + lua.Defined(fn).String() }

func (r *Runtime) isSwitchedOff(hook string, fn *lua.Function) bool {
	return len(r.ledger.Runaways) > 0 && r.ledger.Runaways[runawayKey(hook, fn)] >= mostRunaways
}

func (r *Runtime) noteRunaway(hook string, fn *lua.Function, err *lua.Error) {
	r.ledger.Runaways[runawayKey(hook, fn)]++
	if err.Guard { // each try would take seconds, or more memory
		r.ledger.Runaways[runawayKey(hook, fn)] = mostRunaways
	}
}
