package main

import (
	"os"
	"runtime/debug"
	"time"
)

// putOffFirstCollection lets the heap grow to 14 MB without a garbage collection
// while the program starts, and then restores the usual pace. Loading the stock
// content takes less, and collecting during it costs a quarter of the start-up time;
// BenchmarkFirstCollection shows that. A search keeps a slow pace, which saves it a tenth of its time.
func putOffFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(350)
		if len(os.Args) > 1 && (os.Args[1] == "solve" || os.Args[1] == "check") {
			usual = 300
		}
		time.AfterFunc(100*time.Millisecond, func() { debug.SetGCPercent(usual) })
	}
}
