package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"drl/internal/tools/scaffold"
)

func init() { commands = append(commands, newCommand) }

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "new " + strings.Join(scaffold.Kinds, "|") + " NAME",
		Short:     "Write a small working example, with a test",
		Example:   "  drl new level cellar\n  drl new module quest",
		Args:      cobra.ExactArgs(2),
		ValidArgs: scaffold.Kinds,
		RunE: func(command *cobra.Command, args []string) error {
			path, files, err := scaffold.Write(args[0], args[1])
			if errors.Is(err, scaffold.ErrUsage) {
				return usageError{err}
			} else if err != nil {
				return err
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "wrote %s\n\n  drl %s --watch    play it, and see each change as you save\n"+
				"  drl check %[2]s      look for mistakes\n  drl test %[2]s       run its test\n", strings.Join(files, ", "),
				shellWord(path))
			return err
		},
	}
}
