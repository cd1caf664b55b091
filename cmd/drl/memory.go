package main

import (
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"
)

// putOffFirstCollection lets the heap grow to 14 MB without a garbage collection
// while the program starts, and then restores the usual pace. Loading the stock
// content takes less, and collecting during it costs a quarter of the start-up time;
// BenchmarkFirstCollection shows that.
func putOffFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(350)
		backToUsual = time.AfterFunc(100*time.Millisecond, func() { debug.SetGCPercent(usual) })
	}
}

var backToUsual *time.Timer

// keepSlowPace leaves the collector as it is at the start, which saves a search a tenth of its time.
func keepSlowPace(*cobra.Command, []string) {
	if backToUsual != nil {
		backToUsual.Stop()
	}
}
