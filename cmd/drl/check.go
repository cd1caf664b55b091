package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"drl"
	"drl/internal/source"
	"drl/internal/tools/check"
	"drl/internal/tools/solve"
)

func init() { commands = append(commands, checkCommand) }

type checkFlags struct {
	options        check.Options
	seeds          seedRange
	kit            string
	asJSON, strict bool
}

var checkedSeeds = seedRange{1, 100}

func checkCommand() *cobra.Command {
	f := checkFlags{seeds: checkedSeeds}
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Find the mistakes in levels",
		Long: "Find the mistakes in levels: by reading the scripts, by building each level on many seeds, and by searching it.\n" +
			"Errors are certain faults. Warnings are doubts; \"-- check: ignore CODE\" on the line silences one.",
		Example: "  drl check cellar.lua\n  drl check mine/ --strict\n  drl check my.module --level vault --seeds 1000 --json",
		PreRun:  tradeMemoryForSpeed,
	}
	watchable(command, f.run)
	flags := command.Flags()
	flags.StringVar(&f.options.Level, "level", "", "check only the level with this `ID`")
	flags.StringVar(&f.options.Difficulty, "difficulty", "", "1 to 5, or a difficulty's `name` (default all)")
	flags.Var(&f.seeds, "seeds", "build seeds 1 to N, or A to B")
	flags.IntVar(&f.options.States, "states", solve.DefaultStates, "search a level's first game for `N` states, and the others in proportion")
	addKit(command, &f.kit)
	flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
	flags.BoolVar(&f.strict, "strict", false, "fail on warnings too")
	return command
}

func (f *checkFlags) run(command *cobra.Command, paths []string) error {
	if err := cmp.Or(checkStates(f.options.States), equip(&f.options.Player, f.kit)); err != nil {
		return err
	}
	paths, err := withoutStock(paths)
	if err != nil {
		return err
	}
	result, err := f.find(command, paths)
	if err != nil {
		return err
	}
	write := result.WriteText
	if f.asJSON {
		write = result.WriteJSON
	}
	return cmp.Or(write(command.OutOrStdout()), f.verdict(result))
}

// find checks the paths, with a progress bar.
func (f *checkFlags) find(command *cobra.Command, paths []string) (*check.Report, error) {
	bar := newProgress(command.ErrOrStderr(), "games")
	f.options.First, f.options.Last = f.seeds.first, f.seeds.last
	f.options.Progress = bar.show
	result, err := f.check(command.Context(), paths)
	bar.clear()
	switch {
	case errors.As(err, new(check.OptionError)):
		return nil, usageError{err}
	case err != nil && !errors.Is(err, context.Canceled):
		return nil, err
	}
	for i := range result.Findings {
		result.Findings[i].Command = commandThatShows(&result.Findings[i], paths, f.kit)
	}
	return result, nil
}

func (f *checkFlags) verdict(result *check.Report) error {
	if result.Interrupted {
		return drl.ErrInterrupted
	} else if result.Count(check.Error) > 0 || f.strict && len(result.Findings) > 0 {
		return errReported
	}
	return nil
}

// check makes a finding of a path that cannot be read.
func (f *checkFlags) check(ctx context.Context, paths []string) (*check.Report, error) {
	mods, err := drl.ReadPaths(paths...)
	if unreadable, is := errors.AsType[*drl.PathError](err); is {
		return check.Unread(source.FaultOf(unreadable)), nil
	} else if err != nil {
		return nil, err
	}
	f.options.Stock = len(paths) == 0
	return check.Run(ctx, mods, f.options)
}
