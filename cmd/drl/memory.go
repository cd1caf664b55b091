package main

import (
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"
)

// The garbage collector's paces, as GOGC would give them. If that is set, it decides alone.
const (
	startingPace = 260 // loading the stock content ends before the first collection; see BenchmarkFirstCollection
	leanPace     = 50  // one game makes little garbage, so collecting early costs it little
	batchPace    = 350 // saves a search a tenth of its time, and a run of short games a quarter
)

var startEnds *time.Timer

func setPace(pace int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(pace)
	}
}

// putOffFirstCollection keeps the starting pace while the program starts, and the lean one from then on.
func putOffFirstCollection() {
	setPace(startingPace)
	startEnds = time.AfterFunc(50*time.Millisecond, func() { setPace(leanPace) })
}

// tradeMemoryForSpeed is for commands that play many games.
func tradeMemoryForSpeed(*cobra.Command, []string) {
	if startEnds != nil { // a test that calls run keeps its own pace
		startEnds.Stop()
		setPace(batchPace)
	}
}
