//go:build !unix

package term

import "os"

// jobSignals is empty where there is no job control.
var jobSignals []os.Signal

func stopUntilContinued() {}
