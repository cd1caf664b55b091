// Package api is what scripts see: the registries, the level, beings and items
// as Lua objects, and the dispatch of hooks. It alone knows both the rules and
// Lua, and it knows no terminal or file.
//
// Every name that a script can use is declared once, with its parameters and
// its one-line doc; see [Reference]. Argument checks come from that declaration.
package api

import (
	"drl/engine"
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

	vm         *lua.VM
	game       *engine.Game
	mods       []Mod
	harness    Harness
	entry      *Mark // of the level, only under test
	ledger     Ledger
	keptLedger Ledger // that of the latest mark

	tables   tables
	handles  map[engine.UID]*handle
	byTable  map[*lua.Table]*handle
	timers   map[int]lua.Value
	registry [registryCount]*lua.Table

	frames     []*call // reused by bindings, one for each level of nesting
	depth      int
	timersTick int          // one more than the game time at which timers last ran
	timersFrom int64        // the instruction count when they began
	exitFrom   lua.Position // of the latest player:exit, to blame for a missing floor
	shared     scope        // see scopeFor
	faults     int
	refusals   int        // by hooks, which excuse an AI that spends no time
	fallen     engine.UID // the latest monster to die of its own AI's action
	polls      polls
	defining   *definition
	checking   lua.Position // the top of a file that has run, while what it defined is checked
}

// tables are the Lua values that the runtime holds on to, so that a script
// cannot cut the engine off by reassigning a global.
type tables struct {
	level, player       *handle
	being, item         *lua.Table // the class tables
	coord, area         *lua.Table
	core, generator     *lua.Table
	stock, weightTable  *lua.Table // DoomRL and weight_table
	owners              [engine.OwnerCore + 1]*lua.Table
	levelData, required *lua.Table
}

// Ledger is the runtime's own plain state. Saves store it under these names.
type Ledger struct {
	// Origins says where each id that is not stock was registered; see [Runtime.Origin].
	Origins map[string]Origin
	// StockDone is set once the stock content has loaded.
	StockDone bool
	// Difficulties are those of data files.
	Difficulties []ModDifficulty `cbor:",omitempty"`

	Setup         Setup
	ModuleType    int // as core.game_type gives it
	WritingMortem bool
	// Runaways counts the times that each function has been stopped on this level.
	Runaways map[string]int `cbor:",omitempty"`
	// Profile is the player's counters by "group/id", and Gains what this game
	// has added to them.
	Profile, Gains map[string]int
}

// Origin is the place where an id was registered.
type Origin struct {
	Registry, File string
	Line           int
}

// New returns a runtime with the whole API and no content.
func New() *Runtime {
	r := newRuntime(lua.New())
	r.game = engine.New(scripts{r})
	r.ledger = Ledger{}.copied(&Ledger{})
	r.install()
	return r
}

func newRuntime(vm *lua.VM) *Runtime {
	r := &Runtime{vm: vm, handles: map[engine.UID]*handle{}, byTable: map[*lua.Table]*handle{}, timers: map[int]lua.Value{}}
	vm.Host, vm.Held = r, r.root
	return r
}

// Game returns the game that the runtime scripts.
func (r *Runtime) Game() *engine.Game { return r.game }

// VM returns the runtime's Lua state.
func (r *Runtime) VM() *lua.VM { return r.vm }

// Ledger returns the runtime's plain state, for reading.
func (r *Runtime) Ledger() *Ledger { return &r.ledger }

// runtimeOf returns the runtime that a Lua state belongs to.
func runtimeOf(L *lua.State) *Runtime { return lua.From(L).Host.(*Runtime) }

// scripts is the runtime as the engine sees it.
type scripts struct{ *Runtime }
