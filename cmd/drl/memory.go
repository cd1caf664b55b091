package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// putOffFirstCollection lets the heap grow to 20 MB before the first garbage
// collection, and then restores the usual pace. Loading the stock content takes
// less, and collecting during it costs a quarter of the start-up time.
func putOffFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(500)
		runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}
