//go:build !unix

package lua

import "time"

// processCPU lets the wall clock stand in for processor time.
func processCPU() time.Duration { return time.Since(processStart) }
