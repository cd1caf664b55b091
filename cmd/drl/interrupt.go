package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"drl"
)

type runner = func(*cobra.Command, []string) error

// interruptible ends a command's context at Ctrl-C, SIGTERM or a closed terminal. The command then has
// a moment to say what it has found; work that cannot hear, such as loading a file, is left behind.
func interruptible(run runner) runner {
	const lastWords = 600 * time.Millisecond
	return func(command *cobra.Command, args []string) error {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		command.SetContext(ctx)
		done := make(chan error, 1)
		go func() { done <- run(command, args) }()
		select {
		case err := <-done:
			return err
		case <-ctx.Done():
		}
		select {
		case err := <-done:
			return err
		case <-time.After(lastWords):
			return drl.ErrInterrupted
		}
	}
}
