package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/store/disk"
	"drl/internal/ui"
)

func init() { commands = append(commands, replayCommand) }

func replayCommand() *cobra.Command {
	var verify bool
	var with []string
	command := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Watch a recorded game, or run it again",
		Example: "  drl replay game.rec\n  drl replay game.rec --verify\n  drl replay game.rec --with cellar.lua",
		Args:    cobra.ExactArgs(1),

		ValidArgsFunction: completeOneFile,
		RunE: func(command *cobra.Command, args []string) error {
			recording, err := ui.ReadRecording(disk.Files, args[0])
			if err != nil {
				return err
			}
			if len(with) > 0 {
				return replayWith(command, recording, with, verify)
			} else if verify {
				return verifyRecording(command, args[0], recording)
			}
			options, _ := onThisSystem(ui.Options{Out: command.OutOrStdout()}) // without folders there are just no settings
			return withoutTerminal(ui.Replay(options, recording), "drl replay --verify needs none")
		},
	}
	command.Flags().BoolVar(&verify, "verify", false, "play the commands again, and name the first at which the game differs")
	command.Flags().StringArrayVar(&with, "with", nil, "play the commands on the scripts at this `PATH`, and say what changes")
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

// replayWith says how the recorded game goes on edited scripts, and on a terminal shows it from where it differs.
// It fails if they have an error, and with verify also if the game differs.
func replayWith(command *cobra.Command, recording *drl.Recording, paths []string, verify bool) error {
	mods, err := drl.ReadPaths(paths...)
	if err != nil {
		return err
	}
	// It is first recorded anew, so that what another build worded otherwise is no difference.
	before, err := recording.PlayAll()
	if err != nil {
		return err
	}
	after, err := before.Game.Recording().With(mods...).PlayAll()
	if err != nil {
		return err
	}
	var lines []string
	if before.Differs != nil {
		lines = []string{"Even on its own scripts, " + before.Differs.Error() + "."}
	}
	lines = append(lines, "As recorded: "+errorsOf(before), "Edited: "+errorsOf(after))
	from, outcome := 0, fmt.Sprintf("The game is the same through all %s.", text.Count(before.Game.Commands(), "command"))
	if after.Differs != nil {
		from, outcome = after.Differs.Step, engine.Capital(after.Differs.Error())+"."
	}
	summary := strings.Join(append(lines, outcome), "\n")
	if options, _ := onThisSystem(ui.Options{Out: command.OutOrStdout()}); !verify && isTerminal(options.Out) {
		err = ui.ReplayFrom(options, after.Game.Recording(), from, summary)
	}
	if _, printErr := fmt.Fprintln(command.OutOrStdout(), summary); err != nil || printErr != nil {
		return cmp.Or(err, printErr)
	} else if len(after.Errors) > 0 || verify && after.Differs != nil {
		return errReported
	}
	return nil
}

func errorsOf(p *drl.Playback) string {
	if len(p.Errors) == 0 {
		return "no script error."
	}
	return fmt.Sprintf("%s, the first at command %d:\n  %v", text.Count(len(p.Errors), "script error"), p.Errors[0].Step, p.Errors[0].Fault)
}
