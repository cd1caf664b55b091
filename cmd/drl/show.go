package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"drl"
	"drl/internal/tools/show"
)

func init() { commands = append(commands, showCommand) }

var colorChoices = []string{"auto", "always", "never"}

type showFlags struct {
	game       gameFlags
	seeds      seedRange
	png, color string
	asJSON     bool
}

func showCommand() *cobra.Command {
	var f showFlags
	command := &cobra.Command{
		Use:     "show [PATH...]",
		Short:   "Print a level as it stands after Create",
		Example: "  drl show cellar.lua --seed 7\n  drl show cellar.lua --seeds 12 --png sheet.png\n  drl show --depth 12 --json",
		RunE:    f.run,
	}
	f.game.add(command)
	f.game.addSeed(command, 1)
	command.Flags().Var(&f.seeds, "seeds", "show seeds 1 to N, or A to B, as a contact sheet")
	command.Flags().BoolVar(&f.asJSON, "json", false, "print each level as a line of JSON")
	command.Flags().StringVar(&f.png, "png", "", "also draw a picture in this `FILE`")
	command.Flags().StringVar(&f.color, "color", "auto", "`WHEN` to use colour: always, never, or auto for a terminal")
	return command
}

func (f *showFlags) run(command *cobra.Command, paths []string) error {
	switch many := command.Flags().Changed("seeds"); {
	case many && command.Flags().Changed("seed"):
		return usagef("--seed and --seeds cannot be combined")
	case !slices.Contains(colorChoices, f.color):
		return usagef("--color must be always, never or auto")
	case !many:
		f.seeds = seedRange{f.game.seed, f.game.seed}
	case f.png != "" && f.seeds.last-f.seeds.first >= show.MostPictured:
		return usagef("a picture holds %d seeds at most", show.MostPictured)
	}
	content, err := loadAndWarn(command, paths)
	if err != nil {
		return err
	}
	setup, err := f.game.oneLevel(content)
	if err != nil {
		return err
	}
	f.game.noteNoLevel(command, content, setup)
	var sheets []*show.Sheet
	for n := range f.seeds.last - f.seeds.first + 1 {
		game := content.NewGame()
		setup.Seed = f.seeds.first + n
		if err := game.Begin(setup); err != nil {
			return onSeed(command, err, setup.Seed)
		}
		if err := f.print(command, game); err != nil {
			return err
		}
		if f.png != "" {
			sheets = append(sheets, show.Draw(game))
		}
	}
	if f.png == "" {
		return nil
	}
	picture, err := show.PNG(sheets)
	if err != nil {
		return err
	}
	return writeIfNamed(f.png, picture)
}

// onSeed reports an error with its seed, where there are several.
func onSeed(command *cobra.Command, err error, seed uint64) error {
	if !command.Flags().Changed("seeds") {
		return err
	}
	report(command.ErrOrStderr(), command, err)
	command.PrintErrln(fmt.Sprintf("  on seed %d", seed))
	return errReported
}

func (f *showFlags) print(command *cobra.Command, game *drl.Game) error {
	stdout := command.OutOrStdout()
	if f.asJSON {
		return show.WriteJSON(stdout, game)
	}
	colored := f.color == "always" || f.color == "auto" && isTerminal(stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	alone := f.seeds.first == f.seeds.last
	if err := show.Draw(game).WriteText(stdout, alone, colored); err != nil || !alone {
		return err
	}
	return show.WriteTimeline(stdout, game)
}
