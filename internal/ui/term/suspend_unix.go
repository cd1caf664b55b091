//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// jobSignals are the signals that ask for a suspension.
var jobSignals = []os.Signal{syscall.SIGTSTP}

// stopUntilContinued stops the job as Ctrl-Z would have. It sends SIGTTIN, as
// Go never gives up a handler for SIGTSTP, and unlike SIGSTOP the system drops
// it where no shell could continue the job.
func stopUntilContinued() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(0, syscall.SIGTTIN) == nil {
		select {
		case <-continued:
		case <-time.After(200 * time.Millisecond):
		}
	}
}
