package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"drl"
	"drl/internal/source"
	"drl/internal/store/disk"
	"drl/internal/ui"
	"drl/internal/ui/term"
)

func init() { commands = append(commands, playCommand) }

func playCommand() *cobra.Command {
	var game gameFlags
	var options ui.Options
	var watched bool
	command := &cobra.Command{
		Use:     "play [PATH...]",
		Short:   "Play: from the menu, or straight into a level or a module",
		Example: "  drl play\n  drl play cellar.lua --seed 7\n  drl play cellar.lua --watch\n  drl play theirs.sav",
		RunE: func(command *cobra.Command, paths []string) (err error) {
			if watched && len(paths) == 0 {
				return usagef("--watch needs the PATH of the files to watch")
			}
			options.Seeded = command.Flags().Changed("seed")
			if !options.Seeded {
				game.seed = ui.RandomSeed()
			}
			options.Trial, options.Out = game.level != "", command.OutOrStdout()
			options.Load = func() (ui.Request, error) { return request(&game, paths, watched) }
			if watched && game.kit != "" && game.kit != "depth" {
				watchOnDisk(&options, append(slices.Clip(paths), game.kit))
			} else if watched {
				watchOnDisk(&options, paths)
			}
			isSave := len(paths) == 1 && source.KindOf(disk.Files, paths[0]) == source.SavedGame
			if isSave && command.Flags().NFlag() > 0 && (command.Flags().NFlag() > 1 || options.Record == "") {
				return usagef("a save has its own scripts and set-up, so only --record goes with it")
			}
			if options, err = onThisSystem(options); err == nil && isSave {
				err = ui.PlayCopy(options, disk.Files, paths[0])
			} else if err == nil {
				err = ui.Play(options)
			} else if !isTerminal(options.Out) {
				err = term.ErrNoTerminal
			}
			return withoutTerminal(err, "drl show, drl test, drl check and drl sim need none")
		},
	}
	game.add(command)
	game.addSeed(command, 0)
	command.Flags().Lookup("seed").Usage += " (default random)"
	command.Flags().BoolVar(&watched, "watch", false, "build the level again whenever its files are saved")
	command.Flags().StringVar(&options.Record, "record", "", "also write the recording to this `FILE`")
	return command
}

// request loads the paths, and says whether they and the flags name a game or leave it to the menu.
func request(game *gameFlags, paths []string, watch bool) (r ui.Request, err error) {
	r.Setup.Seed = game.seed
	if r.Content, err = drl.Load(paths...); err != nil {
		return r, err
	}
	if watch {
		r.Setup, err = game.oneLevel(r.Content)
	} else {
		r.Setup, err = game.setup(r.Content)
	}
	if len(r.Content.Campaigns()) > 0 && game.level == "" && game.difficulty == "" && !watch {
		r.Setup.Level = "" // the menu offers the campaigns
	}
	r.Direct = ui.NamesGame(r.Content, r.Setup) || game.campaign
	return r, err
}

// withoutTerminal adds what can be done instead to the error of having no terminal.
func withoutTerminal(err error, instead string) error {
	if errors.Is(err, term.ErrNoTerminal) {
		return fmt.Errorf("there is %w; %s", err, instead)
	}
	return err
}
