package main

import (
	"github.com/spf13/cobra"

	"drl"
	"drl/internal/show"
)

func init() { commands = append(commands, showCommand) }

func showCommand() *cobra.Command {
	var game gameFlags
	var asJSON bool
	command := &cobra.Command{
		Use:     "show [PATH...]",
		Short:   "Print a level as it stands after Create",
		Example: "  drl show cellar.lua --seed 7\n  drl show --depth 12 --json",
		RunE: func(command *cobra.Command, paths []string) error {
			content, err := drl.Load(paths...)
			if err != nil {
				return err
			}
			setup, err := game.oneLevel(content)
			if err != nil {
				return err
			}
			built := content.NewGame()
			if err := built.Begin(setup); err != nil {
				return err
			}
			if asJSON {
				return show.WriteJSON(command.OutOrStdout(), built)
			}
			return show.WriteText(command.OutOrStdout(), built)
		},
	}
	game.add(command)
	game.addSeed(command, 1)
	command.Flags().BoolVar(&asJSON, "json", false, "print the level as JSON")
	return command
}
