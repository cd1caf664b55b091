package lua

import (
	"context"
	"slices"
	"weak"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/layout"
)

const (
	maxNesting   = 200  // Calls inside each other
	maxFrames    = 8000 // function calls inside each other
	maxRegisters = 1 << 19
	nestingCost  = 10
)

// VM is one Lua world. It is not safe for concurrent use.
type VM struct {
	// Host is for the embedder, whose natives find it through From.
	Host any
	// Print receives what a script prints, without a line end. If it is nil, the text is dropped.
	Print func(line string)

	// Held, if set, returns what the embedder keeps for scripts, which counts towards their memory.
	Held func() *Table
	// Interrupted, if set, is asked many times a second during a call. While it says yes, calls fail at once.
	Interrupted func() bool

	meter
	watching
	serials
	state      *State
	inner      *layout.State
	runNative  layout.Loop // the interpreter's own
	stringMeta *Table
	chunks     []*Chunk
	sums       []Number // room for box
	history    *history // nil until it is marked
	origin     *Heap    // what RestoreOver made it from, if it can go back to that
	restored   *Mark
	lastCaught *Error // the latest with a cause that a script has handled
	lastKey    int    // where next last found a key
	nesting    int    // Calls running, since the innermost Detached
	floor      int    // frames hidden by Detached

	savedObjects, savedStrings int // in the last snapshot, to size the next
	memo                       memo
}

// New returns a VM with the base, string, table and math libraries. It has no math.random,
// math.randomseed, require, module or coroutine. It must not be called if [Supported] fails.
func New() *VM {
	vm := newVM(newState(), NewTable(0, 64), NewTable(0, 8))
	vm.openLibraries()
	return vm
}

// Supported fails if the program was built with a gopher-lua whose insides are not as this package assumes.
func Supported() error { return layout.Mismatch }

func newState() *State {
	if err := Supported(); err != nil {
		panic(err)
	}
	return glua.NewState(glua.Options{
		SkipOpenLibs: true, CallStackSize: maxFrames,
		RegistrySize: 512, RegistryMaxSize: maxRegisters, RegistryGrowStep: maxRegisters / 32,
	})
}

func newVM(state *State, globals, stringMeta *Table) *VM {
	vm := &VM{state: state, inner: layout.OfState(state), stringMeta: stringMeta}
	vm.numbers = map[weak.Pointer[byte]]uint32{}
	state.G.Global, state.Env = globals, globals
	state.G.MainThread, state.G.CurrentThread = state, state
	state.SetMetatable(String(""), stringMeta)
	state.SetContext(home{context.Background(), vm})
	vm.runNative, *layout.LoopOf(state) = *layout.LoopOf(state), vm.run
	state.Panic = raiseInterpreterError
	vm.inner.KeepUpvalues = true
	return vm
}

// home is a state's context, which serves only to find its VM.
type home struct {
	context.Context
	vm *VM
}

// From returns the VM that is running a native.
func From(L *State) *VM { return L.Context().(home).vm }

// Globals returns the table of globals.
func (vm *VM) Globals() *Table { return vm.state.G.Global }

// Load returns a function that runs the chunk. Snapshots carry the chunk's source from then on.
func (vm *VM) Load(chunk *Chunk) *Function {
	if !slices.ContainsFunc(vm.chunks, func(c *Chunk) bool { return c.key == chunk.key }) {
		vm.chunks = append(vm.chunks, chunk)
	}
	return vm.mainFunction(chunk)
}

func (vm *VM) mainFunction(chunk *Chunk) *Function {
	return &Function{Env: vm.Globals(), Proto: &chunk.unit.Protos[0].FunctionProto}
}

// Running reports whether a call is under way, so that another would draw on its budget.
func (vm *VM) Running() bool { return vm.nesting > 0 }

// Call calls fn and returns its first result, or Nil and an error. An outermost call may run budget
// instructions. One made from inside a native ignores budget and draws on that of the outermost.
func (vm *VM) Call(fn Value, budget int, args ...Value) (Value, *Error) {
	if vm.nesting == 0 {
		vm.refill(budget)
	} else if !vm.Spend(nestingCost) {
		return Nil, vm.spent
	} else if vm.nesting >= maxNesting {
		vm.Spend(catchCost)
		return Nil, vm.newError("stack overflow: hooks and callbacks call each other more than 200 deep").finished()
	}
	vm.nesting++
	result, err := vm.call(fn, args)
	vm.nesting--
	if vm.spent != nil && (err == nil || !err.Internal) {
		err = vm.spent
	}
	if err != nil {
		vm.Spend(catchCost)
		return Nil, err.finished()
	}
	return result, nil
}

func (vm *VM) call(fn Value, args []Value) (result Value, err *Error) {
	L, top := vm.state, len(vm.inner.Registers())
	defer vm.catch(len(vm.inner.Frames()), top, &err)
	if f, isFunction := fn.(*Function); isFunction {
		if base, entered := vm.inner.Enter(f, args); entered {
			vm.run(L, base)
			return vm.inner.Result(top), nil
		}
	}
	L.Push(fn)
	for _, arg := range args {
		L.Push(arg)
	}
	L.Call(len(args), 1)
	return vm.inner.Result(top), nil
}

// protect calls the function that lies under the given number of arguments on the stack, leaving all
// its results, or nothing after an error.
func (vm *VM) protect(arguments int) (err *Error) {
	defer vm.catch(len(vm.inner.Frames()), len(vm.inner.Registers())-arguments-1, &err)
	vm.state.Call(arguments, glua.MultRet)
	return nil
}

// catch, when deferred, turns a panic into an error and cuts the stacks back.
func (vm *VM) catch(frames, top int, err **Error) {
	switch cause := recover().(type) {
	case nil:
		return
	case *Error:
		*err = cause
	default:
		*err = vm.panicError(cause)
	}
	vm.inner.Unwind(frames, top)
}

// Detached runs f, from inside a native, as if no call were running: each Call in f is an outermost
// one. The suspended caller then goes on with a fresh budget and clock.
func (vm *VM) Detached(f func()) {
	nesting, floor, budget := vm.nesting, vm.floor, vm.budget
	vm.nesting, vm.floor = 0, len(vm.inner.Frames())
	defer func() {
		vm.nesting, vm.floor = nesting, floor
		vm.refill(budget)
	}()
	f()
}
