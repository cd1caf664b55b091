package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"drl/engine/text"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/tools/check"
	"drl/internal/tools/solve"
)

func init() { commands = append(commands, packCommand) }

func packCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:     "pack PATH",
		Short:   "Check a level, a mod or a module, and write it as one zip file",
		Example: "  drl pack cellar.lua\n  drl pack quest.module -o quest.zip",
		Args:    cobra.ExactArgs(1),

		ValidArgsFunction: completeOneFile,
		RunE:              interruptible(func(command *cobra.Command, args []string) error { return pack(command, args[0], output) }),
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write this `FILE` (default NAME.zip)")
	return command
}

func pack(command *cobra.Command, path, output string) error {
	if output != "" && !source.IsPack(output) {
		return usagef("the name of a pack must end in .zip")
	}
	project, err := load.Paths.Project(path)
	if err != nil {
		return err
	}
	checking := checkFlags{seeds: checkedSeeds, options: check.Options{States: solve.DefaultStates}}
	result, err := checking.find(command, []string{path})
	if err != nil {
		return err
	}
	if len(result.Findings) > 0 {
		if err := result.WriteText(command.OutOrStdout()); err != nil {
			return err
		}
	}
	if err := checking.verdict(result); errors.Is(err, errReported) {
		return errors.New("nothing was written, as the check has found errors")
	} else if err != nil {
		return err
	}
	output = cmp.Or(output, project.Name+".zip")
	packed, err := project.Pack()
	if err == nil {
		err = writeIfNamed(output, packed)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "wrote %s: %s, %s\n", text.Line(output), text.Count(len(project.Files), "file"), size(packed))
	return err
}
