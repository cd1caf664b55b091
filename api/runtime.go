package api

import (
	"drl/api/internal/harness"
	"drl/api/internal/host"
	"drl/api/internal/play"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/source"
	"drl/lua"
)

// Runtime is one Lua state and the game that it scripts.
type Runtime struct {
	// OnFault is told of each script error as it happens.
	OnFault func(*Fault)
	// Trace, if set, is told of each hook call when it begins. What it returns,
	// unless nil, is called when the hook ends.
	Trace func(HookCall) func()
	// OnWarning, if set, is told of what is allowed but is likely a mistake.
	OnWarning func(*Fault)
	// LoadError, which is for the runtime's maker to set, says that it lacks some of its content.
	LoadError error

	host *host.Runtime // not embedded, as all that it exports would be public for good
}

func (r *Runtime) listeners() host.Listeners {
	return host.Listeners{OnFault: r.OnFault, OnWarning: r.OnWarning, Trace: r.Trace}
}

// Fault is a mistake in a script or a data file. As an error it reads "file:line: error: cause".
type Fault = source.Fault

// ScriptError is the error of a Lua script, with its place and traceback.
type ScriptError = source.ScriptError

// HookCall describes a call of a script's function by the engine.
type HookCall = host.HookCall

// PromptCost is how many instructions of its hook's budget a question counts as, so that a loop of them ends.
const PromptCost = host.PromptCost

// Harness is the test runner, as the functions of a Lua test see it. Its errors
// fail the test; a [*Fault] keeps its own place.
type Harness = host.Harness

// Searcher is a [Harness] that can search the game, for t:solve, t:never and t:no_dead_ends.
type Searcher = host.Searcher

// Setup is all that a game depends on besides its content and its commands.
// Saves and recordings store it under these names.
type Setup = host.Setup

// Ledger is the runtime's own plain state. Saves store it under these names.
type Ledger = host.Ledger

// New returns a runtime with the whole API and no content.
func New() *Runtime {
	r := &Runtime{}
	r.host = standard.New(r.listeners)
	return r
}

// Game returns the game that the runtime scripts.
func (r *Runtime) Game() *engine.Game { return r.host.Game }

// VM returns the runtime's Lua state.
func (r *Runtime) VM() *lua.VM { return r.host.VM }

// Ledger returns the runtime's plain state, for reading.
func (r *Runtime) Ledger() *Ledger { return &r.host.Ledger }

// Begin makes the player and builds the first level; [engine.Game.Enter] is
// next. It reports false, after a fault, if there is no game to play.
func (r *Runtime) Begin(setup Setup) bool { return play.Begin(r.host, setup) }

// Attach gives the runtime the global test, and returns the value that each
// test's body is to be called with. File is the test file, for messages.
func (r *Runtime) Attach(h Harness, file File) lua.Value { return harness.Attach(r.host, h, file) }

// Run compiles and runs a file, and returns its first result.
func (r *Runtime) Run(f File) (lua.Value, *lua.Error) { return r.host.Run(f) }

// Fault gives a script's error its code.
func (r *Runtime) Fault(err *lua.Error) *Fault { return r.host.Fault(err) }

// Thing returns the being or the item that a script's value stands for; both
// are nil if it is neither.
func (r *Runtime) Thing(v lua.Value) (*engine.Being, *engine.Item) { return r.host.Thing(v) }

// Target returns the square that a script's coord, being or item stands for.
func (r *Runtime) Target(v lua.Value) (grid.Coord, bool) { return r.host.Target(v) }

// Show writes a value on one line, as a test's failure prints it.
func (r *Runtime) Show(v lua.Value) string { return r.host.Show(v) }

// Inspect writes a value for the console, over several lines if need be.
func (r *Runtime) Inspect(v lua.Value) string { return r.host.Inspect(v) }

// Attached reports whether [Runtime.Attach] has been called.
func (r *Runtime) Attached() bool { return r.host.Harness != nil }
