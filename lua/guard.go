package lua

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"
)

const (
	maxHeap      = 256 << 20 // live bytes in the whole process
	collectAbove = 300 << 20 // live and dead bytes
	heapInterval = time.Millisecond

	// The clock guard is for instructions that cost far more than the budget assumes. It counts only slow
	// stretches, and only when they are common: on a busy machine a few stretches are very slow and the
	// rest are as fast as ever.
	slowInstruction = slowdown * 400 * time.Nanosecond
	maxSlowTime     = slowdown * 1200 * time.Millisecond
	maxRareSlowTime = slowdown * 30 * time.Second
	maxStretch      = maxSlowTime / 3 // so that a suspended process is not taken for a slow script
	commonShare     = 16              // slow stretches are common from one in this many
)

var processStart = time.Now()

// A guard watches what the budget cannot count. A stretch is the time between two of its checks.
type guard struct {
	timing
	heapRead time.Duration
	sample   [1]metrics.Sample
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

// check returns why the script must stop, or "".
func (g *guard) check(used int64) string {
	now := time.Since(processStart)
	if g.running && g.tooSlow(now-g.checked, used-g.used) {
		return "the script took too much time; is there an endless loop?"
	}
	g.running, g.checked, g.used = true, now, used
	if now-g.heapRead < heapInterval {
		return ""
	}
	g.heapRead = now
	if g.heapBytes() > collectAbove {
		runtime.GC()
		g.running = false
		if g.heapBytes() > maxHeap {
			return fmt.Sprintf("out of memory: scripts hold more than %d MB", maxHeap>>20)
		}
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

func (g *guard) heapBytes() uint64 {
	g.sample[0].Name = "/memory/classes/heap/objects:bytes"
	metrics.Read(g.sample[:])
	return g.sample[0].Value.Uint64()
}
