package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"drl"
	"drl/api"
	"drl/internal/tools/reference"
	"drl/internal/tools/scaffold"
)

func init() { commands = append(commands, apiCommand) }

func apiCommand() *cobra.Command {
	var stubs string
	command := &cobra.Command{
		Use:     "api [NAME]",
		Short:   "Look a name up in the scripting API",
		Example: "  drl api level:summon\n  drl api register_item\n  drl api beings\n  drl api --stubs .luals",
		Args:    cobra.MaximumNArgs(1),
		ValidArgsFunction: offer(func(_ *cobra.Command, args []string) []string {
			if len(args) > 0 {
				return nil
			}
			return reference.Names()
		}),
		RunE: func(command *cobra.Command, args []string) (err error) {
			var page string
			switch {
			case stubs != "":
				var files []string
				files, err = scaffold.SetUpEditor(stubs)
				page = "wrote " + strings.Join(files, ", ") + "\n"
			case len(args) == 0:
				page = reference.Index()
			default:
				page, err = lookUp(args[0])
			}
			if err == nil {
				_, err = fmt.Fprint(command.OutOrStdout(), page)
			}
			return err
		},
	}
	command.Flags().StringVar(&stubs, "stubs", "", "write annotations for the Lua language server into this `DIR`, and its .luarc.json beside that")
	return command
}

func lookUp(name string) (string, error) {
	later := api.File{Path: "later.lua", Dialect: api.LaterDialect} // which brings the stock content of that version too
	stock, err := drl.LoadMods(api.Mod{Files: []api.File{later}, Run: []string{later.Path}})
	if err != nil {
		return "", err
	}
	return reference.Look(name, stock.Scripts())
}
