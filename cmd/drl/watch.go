package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"drl/internal/ui/watch"
)

// watchable gives a command the flag --watch, which runs it again whenever its paths change, until Ctrl-C.
func watchable(command *cobra.Command, run runner) {
	watched := command.Flags().Bool("watch", false, "run again whenever the files are saved, until Ctrl-C")
	command.RunE = interruptible(func(command *cobra.Command, paths []string) error {
		if !*watched {
			return run(command, paths)
		} else if len(paths) == 0 {
			return usagef("--watch needs the PATH of the files to watch")
		}
		return runOnChange(command, paths, run)
	})
}

func runOnChange(command *cobra.Command, paths []string, run runner) error {
	changed, whole := make(chan struct{}, 1), command.Context()
	files, err := watch.WithTests(paths, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return err
	}
	defer files.Close()
	for first := true; whole.Err() == nil; first = false {
		round, stop := context.WithCancel(whole)
		go func() {
			select {
			case <-changed:
				stop()
			case <-round.Done():
			}
		}()
		if isTerminal(command.OutOrStdout()) && isTerminal(command.ErrOrStderr()) {
			command.PrintErr("\x1b[H\x1b[2J")
		}
		command.SetContext(round)
		if err := run(command, paths); first && errors.As(err, new(usageError)) {
			stop()
			return err
		} else if round.Err() == nil {
			report(command.ErrOrStderr(), command, err)
			command.PrintErrln("Watching for changes; Ctrl-C ends it.")
		}
		<-round.Done()
		stop()
	}
	return nil
}
