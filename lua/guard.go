package lua

import (
	"fmt"
	"time"
)

const (
	lookInterval = time.Millisecond // between two looks at the memory and for an interruption

	// The clock guard is for instructions that cost far more than the budget assumes. It counts only slow
	// stretches, and only when they are common: on a busy machine a few stretches are very slow and the
	// rest are as fast as ever.
	slowInstruction = slowdown * instructionLeeway * 400 * time.Nanosecond
	maxSlowTime     = slowdown * timeLeeway * 1200 * time.Millisecond
	maxRareSlowTime = slowdown * 30 * time.Second
	maxStretch      = maxSlowTime / 3 // so that a suspended process is not taken for a slow script
	commonShare     = 16              // slow stretches are common from one in this many
)

var processStart = time.Now()

// A guard watches what the budget cannot count. A stretch is the time between two of its checks.
type guard struct {
	timing
	looked   time.Duration
	censusAt uint64 // the count of the process's allocated bytes from which the VM may hold too much
}

// timing covers one outermost call.
type timing struct {
	running         bool
	checked         time.Duration
	used            int64
	stretches, slow int
	slowTime        time.Duration
	firstSlowCPU    time.Duration
}

// checkGuards returns why the script must stop, or "".
func (vm *VM) checkGuards() string {
	g, now := &vm.guard, time.Since(processStart)
	if g.running && g.tooSlow(now-g.checked, vm.used-g.used) {
		return "the script took too much time; is there an endless loop?"
	}
	g.running, g.checked, g.used = true, now, vm.used
	if now-g.looked < lookInterval {
		return ""
	}
	g.looked = now
	if vm.Interrupted != nil && vm.Interrupted() {
		g.looked, vm.guardAt = 0, 0
		return "interrupted"
	}
	if vm.holdsTooMuch() {
		return fmt.Sprintf("out of memory: scripts hold more than %d MB", maxHeld>>20)
	}
	return ""
}

func (t *timing) tooSlow(elapsed time.Duration, instructions int64) bool {
	t.stretches++
	if elapsed < time.Duration(instructions)*slowInstruction {
		return false
	}
	t.slow++
	if t.slow == 1 {
		t.firstSlowCPU = processCPU() - min(elapsed, maxStretch)
	}
	t.slowTime += min(elapsed, maxStretch)
	limit := maxRareSlowTime
	if t.slow*commonShare >= t.stretches {
		limit = maxSlowTime
	}
	return t.slowTime > limit && processCPU()-t.firstSlowCPU > limit
}
