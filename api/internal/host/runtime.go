package host

import (
	"drl/engine"
	"drl/lua"
)

// Runtime is one Lua state and the game that it scripts.
type Runtime struct {
	API *API
	// Listeners returns them as they are now, as the runtime's owner may change them at any time.
	Listeners func() Listeners
	Scripts   engine.Scripts // the runtime as the engine sees it

	VM         *lua.VM
	Game       *engine.Game
	Mods       []Mod
	Harness    Harness
	levelEntry *Mark // of the level, only under test
	Ledger     Ledger
	keptLedger Ledger // that of the latest mark

	Tables     tables
	Handles    map[engine.UID]*Handle
	byTable    map[*lua.Table]*Handle
	heldTables []heldTable // see held
	Timers     map[int]lua.Value
	Registry   [registryCount]*lua.Table

	awayRecords []*lua.Table // one for each of the game's Away
	away        awayHandles
	lately      lately
	lookUps     [32]lookUp // see property

	frames     []*Call // reused by bindings, one for each level of nesting
	depth      int
	TimersTick int          // one more than the game time at which timers last ran
	TimersFrom int64        // the instruction count when they began
	ExitFrom   lua.Position // of the latest player:exit, to blame for a missing floor
	converting Arg          // spares [Call.As] an allocation
	shared     Call         // see sharedCall
	Faults     int
	Refusals   int        // by hooks, which excuse an AI that spends no time
	Fallen     engine.UID // the latest monster to die of its own AI's action
	Offer      Offer      // of the menu that is waiting for its answer
	polls      polls
	Defining   *definition
	Checking   lua.Position // the top of a file that has run, while what it defined is checked
}

// Listeners are told of what scripts do. Each may be nil.
type Listeners struct {
	OnFault, OnWarning func(*Fault)
	Trace              func(HookCall) (done func())
}

// tables are the Lua values that the runtime holds on to, so that a script
// cannot cut the engine off by reassigning a global.
type tables struct {
	Level, Player       *Handle
	being, item         *lua.Table // the class tables
	coord, area         *lua.Table
	Core, Generator     *lua.Table
	Stock, WeightTable  *lua.Table // DoomRL and weight_table
	Owners              [engine.OwnerCore + 1]*lua.Table
	LevelData, Required *lua.Table
}

// New returns a runtime with the whole API and no content.
func (a *API) New(listeners func() Listeners) *Runtime {
	r := a.newRuntime(lua.New(), listeners)
	r.Game = engine.New(r.Scripts)
	r.Ledger = Ledger{}.copied(&Ledger{})
	r.install()
	return r
}

func (a *API) newRuntime(vm *lua.VM, listeners func() Listeners) *Runtime {
	r := &Runtime{
		API: a, Listeners: listeners, VM: vm,
		Handles: map[engine.UID]*Handle{}, byTable: map[*lua.Table]*Handle{}, Timers: map[int]lua.Value{},
	}
	vm.Host, vm.Held, r.Scripts = r, r.root, a.scripts(r)
	return r
}

// RuntimeOf returns the runtime that a Lua state belongs to.
func RuntimeOf(L *lua.State) *Runtime { return lua.From(L).Host.(*Runtime) }
