package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/store/disk"
	"drl/internal/ui"
)

func init() { commands = append(commands, replayCommand) }

func replayCommand() *cobra.Command {
	var verify bool
	command := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Watch a recorded game, or run it again",
		Example: "  drl replay game.rec\n  drl replay game.rec --verify",
		Args:    cobra.ExactArgs(1),

		ValidArgsFunction: completeOneFile,
		RunE: func(command *cobra.Command, args []string) error {
			recording, err := ui.ReadRecording(disk.Files, args[0])
			if err != nil {
				return err
			}
			if verify {
				return verifyRecording(command, args[0], recording)
			}
			options, _ := onThisSystem(ui.Options{Out: command.OutOrStdout()}) // without folders there are just no settings
			return withoutTerminal(ui.Replay(options, recording), "drl replay --verify needs none")
		},
	}
	command.Flags().BoolVar(&verify, "verify", false, "play the commands again, and name the first at which the game differs")
	return command
}

// verifyRecording shows each script error on the way once; they are part of the game, and no failure.
func verifyRecording(command *cobra.Command, path string, recording *drl.Recording) error {
	shown := map[string]bool{}
	game, err := recording.Rerun(func(fault *api.Fault) {
		if place := fault.Position.String(); !shown[place] {
			shown[place] = true
			command.PrintErrln(fault.Explain())
		}
	})
	if err != nil {
		return &drl.PathError{Path: path, Err: err}
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "ok: %s played as recorded, to tick %d\n",
		text.Count(game.Commands(), "command"), game.Rules().Time)
	return err
}
