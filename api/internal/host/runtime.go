package host

import (
	"drl/engine"
	"drl/engine/arena"
	"drl/internal/source"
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

// Ledger is the runtime's own plain state. Saves store it under these names.
type Ledger struct {
	// Origins says where each id that is not stock was registered; see [Runtime.Origin].
	Origins map[string]Origin
	// StockDone is set once the stock content has loaded.
	StockDone bool
	// Difficulties are those of data files.
	Difficulties []ModDifficulty `cbor:",omitempty"`
	// Arenas are those of data files, in load order. Copies of a game share them, so they never change.
	Arenas []arena.Spec `cbor:",omitempty"`
	// Later holds the names of the files of DRL 0.10 that have run; HasLater is set once its stock content has loaded.
	Later    map[string]bool `cbor:",omitempty"`
	HasLater bool            `cbor:",omitempty"`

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

// ModDifficulty is a difficulty that a data file defines.
type ModDifficulty struct {
	ID, Name string
	Rules    []byte // packed, and never changed
}

// Harness is the test runner, as the functions of a Lua test see it. Its errors
// fail the test; a [*Fault] keeps its own place.
type Harness interface {
	// Register notes a test that the file defines.
	Register(name string, body *lua.Function)
	Start(Setup) error
	Do(engine.Command) (bool, error)
	// Queue adds an answer for a later question.
	Queue(answer lua.Value)
	// Messages and Hooks list all so far; Screen is what the player sees now.
	Messages() []string
	Hooks() []string
	Screen() string
}

// Setup is all that a game depends on besides its content and its commands.
// Saves and recordings store it under these names.
type Setup struct {
	Seed       uint64
	Difficulty int    // a nid in diff; 0 is the default
	Name       string // the player's
	Class      string // an id in klasses; "" is the marine

	// ModDifficulty is the id of a data file's difficulty, whose base then stands for
	// Difficulty. Stage is that of a checkpoint to begin from, or 0.
	ModDifficulty string `json:",omitempty"`
	Stage         int    `json:",omitempty"`

	Challenge, Secondary string // ids in chal, or ""
	Archangel            bool

	// Module is the id of the module to play, or "" for the stock game.
	Module string
	// Level is a registered level to play alone; leaving it ends the game.
	Level string
	// Depth is where Level stands, or else the floor to begin on; 0 is the default.
	Depth int

	// DepthKit gives the player the level, traits and gear that are typical of the
	// first depth, and Kit is a script that equips it.
	DepthKit bool
	Kit      *source.File

	FirstTrait bool // the player picks one at the start
	Intro      bool // the story's opening is shown
	God        bool
	TickLimit  int

	// Profile holds the counters from earlier games; see api.ProfileKey.
	Profile map[string]int
}

// Searcher is a [Harness] that can search the game from the state at hand, within a budget of states or with 0 the usual one.
type Searcher interface {
	// Solve plays a route to where goal returns true, or with nil to the end of the level.
	Solve(goal *lua.Function, states int) error
	Never(bad *lua.Function, states int) error
	NoDeadEnds(states int) error
}
