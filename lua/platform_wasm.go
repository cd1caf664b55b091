package lua

import "runtime"

// A browser is slower, rounds its clock, and does not tell of processor time.
const instructionLeeway, timeLeeway = 10, 3

// relieveStack keeps deep recursion from overflowing the browser's own stack, which Go
// cannot recover from. A goroutine that yields leaves all its frames there.
func (vm *VM) relieveStack() {
	if len(vm.inner.Frames()) > 32 {
		runtime.Gosched()
	}
}
