package lua

import (
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

// Budgets for Call, in instructions.
const (
	BuildBudget = 50_000_000 // to load a file or build a level
	HookBudget  = 5_000_000  // for any other hook
)

// guardInterval is the number of instructions between two looks at the clock and the heap.
const guardInterval = 1024

type meter struct {
	used       int64 // instructions ever run or charged
	pauseAt    int64 // the count at which checkpoint next has something to do
	limit      int64 // the last count that the budget covers
	watchedOps uint64
	guardAt    int64
	budget     int
	spent      *Error // why the outermost call must end
	guard      guard
	unsigned   int // one more than the register whose zero has just lost its sign

	trace      func(Position)
	tracedAt   *compile.Proto
	tracedLine int
}

// The instructions that foresee is called for: always, and once the VM has a history.
const (
	unsoundOps = 1<<glua.OP_SETTABLE | 1<<glua.OP_SETTABLEKS | 1<<glua.OP_SETGLOBAL | 1<<glua.OP_MUL | 1<<glua.OP_DIV | 1<<glua.OP_UNM
	storeOps   = 1 << glua.OP_SETUPVAL
)

// foresee makes up for what the interpreter is about to leave undone.
func (vm *VM) foresee(frame *layout.Frame, instruction uint32) {
	switch op, a, b, c := compile.Decode(instruction); {
	case op == glua.OP_SETTABLE:
		vm.Touch(vm.operand(frame, a))
		if t, ok := vm.operand(frame, a).(*Table); ok && len(layout.OfTable(t).Keys) > sparePlaces {
			vm.makeRoom(t, vm.operand(frame, b), vm.operand(frame, c))
		}
	case op == glua.OP_SETTABLEKS:
		vm.Touch(vm.operand(frame, a))
	case op == glua.OP_SETGLOBAL:
		vm.Touch(frame.Fn.Env)
	case op == glua.OP_SETUPVAL:
		vm.touchCell((*cell)(frame.Fn.Upvalues[b]))
	case op == glua.OP_UNM:
		c = b
		fallthrough
	default:
		if givesMinusZero(op, vm.operand(frame, b), vm.operand(frame, c)) {
			vm.unsigned, vm.pauseAt = frame.LocalBase+a+1, 0
		}
	}
}

func (vm *VM) step() {
	if vm.unsigned > 0 {
		vm.inner.Registers()[vm.unsigned-1], vm.unsigned = minusZero, 0
	}
	vm.enforce()
	frame := vm.inner.Current
	if vm.watcher != nil {
		vm.watch(frame)
	}
	if vm.trace == nil {
		return
	}
	proto := compile.Of(frame.Fn)
	line := proto.Line(frame.Pc - 1)
	if line > 0 && (proto != vm.tracedAt || line != vm.tracedLine || frame.Pc == 1) {
		vm.tracedAt, vm.tracedLine = proto, line
		vm.trace(Position{proto.SourceName, line})
	}
}

func (vm *VM) refill(budget int) {
	vm.budget, vm.limit, vm.spent = budget, vm.used+int64(budget), nil
	vm.guard.timing = timing{}
	vm.schedule()
}

func (vm *VM) schedule() {
	if vm.watchedOps = unsoundOps; vm.history != nil {
		vm.watchedOps |= storeOps
	}
	vm.pauseAt = min(vm.limit+1, vm.guardAt)
	if vm.trace != nil || vm.watcher != nil || vm.spent != nil {
		vm.pauseAt = 0
	}
}

// checkpoint applies the budget and the guards, and reports whether the script may go on.
func (vm *VM) checkpoint() bool {
	switch {
	case vm.nesting == 0:
		return true
	case vm.spent != nil:
	case vm.used > vm.limit:
		vm.stop(fmt.Sprintf("the script ran for more than %d instructions; is there an endless loop?", vm.budget))
	case vm.used >= vm.guardAt:
		vm.guardAt = vm.used + guardInterval
		vm.relieveStack()
		if reason := vm.checkGuards(); reason != "" {
			vm.stop(reason)
			vm.spent.Guard = true
		}
	}
	vm.schedule()
	return vm.spent == nil
}

func (vm *VM) stop(reason string) {
	vm.spent = vm.newError(reason).finished()
	vm.spent.Limit = true
}

func (vm *VM) enforce() {
	if !vm.checkpoint() {
		panic(vm.spent)
	}
}

func (vm *VM) charge(n int) {
	vm.used += int64(n)
	if vm.used >= vm.pauseAt {
		vm.enforce()
	}
}

// Charge makes a native pay for work worth n instructions, each about 10 ns. It raises an error,
// which pcall cannot catch, once the budget is spent.
func (vm *VM) Charge(_ *State, n int) { vm.charge(chargeable(n)) }

// Spend is Charge without raising: it returns false once the budget is spent, and the script stops at
// its next instruction. It returns true when no call is running.
func (vm *VM) Spend(n int) bool {
	if vm.nesting == 0 {
		return true
	}
	vm.used += int64(chargeable(n))
	return vm.used < vm.pauseAt || vm.checkpoint()
}

func chargeable(n int) int { return min(max(n, 0), 1<<31-1) }

// PauseClock runs f without counting its time against the clock guard.
func (vm *VM) PauseClock(f func()) {
	f()
	vm.guard.running = false
}

// Instructions returns how many instructions this VM has run or been charged.
func (vm *VM) Instructions() int64 { return vm.used }

// TraceLines has f called whenever execution moves to another line, or stops that if f is nil.
// The function f must not call into the VM.
func (vm *VM) TraceLines(f func(Position)) {
	vm.trace, vm.tracedAt = f, nil
	vm.schedule()
}
