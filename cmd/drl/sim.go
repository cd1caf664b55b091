package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"drl"
	"drl/engine/text"
	"drl/internal/bot"
	"drl/internal/sim"
)

func init() { commands = append(commands, simCommand) }

type simFlags struct {
	game    gameFlags
	seeds   seedRange
	options sim.Options
	god     bool
	ticks   int
	asJSON  bool
}

func simCommand() *cobra.Command {
	f := simFlags{seeds: seedRange{1, 100}}
	command := &cobra.Command{
		Use:     "sim [PATH...]",
		Short:   "Play many games with a bot",
		Long:    "Play many games with a bot: of one level, or whole campaigns where no level is named or implied.",
		Example: "  drl sim cellar.lua --seeds 1000\n  drl sim --god --difficulty 4 --seeds 101..200 --json",
		RunE:    f.run,
	}
	f.game.add(command)
	flags := command.Flags()
	flags.Var(&f.seeds, "seeds", "seeds 1 to N, or A to B")
	flags.StringVar(&f.options.Bot, "bot", "fight", "who plays: "+strings.Join(bot.Names, " or "))
	flags.BoolVar(&f.god, "god", false, "the player takes no damage, and its weapon never runs dry")
	flags.IntVar(&f.ticks, "ticks", 0, fmt.Sprintf("stop a game after `N` ticks (default %d for a level, %d for a campaign)", sim.LevelTicks, sim.CampaignTicks))
	flags.IntVar(&f.options.Jobs, "jobs", runtime.NumCPU(), "play `N` games at once")
	flags.IntVar(&f.options.ReloadEvery, "reload-every", 0, "save and restore each game after every `N` commands")
	flags.BoolVar(&f.asJSON, "json", false, "print a line of JSON for each game, and nothing else")
	return command
}

func (f *simFlags) load(command *cobra.Command, paths []string) (*drl.Content, error) {
	switch {
	case !slices.Contains(bot.Names, f.options.Bot):
		return nil, usagef("--bot must be %s", strings.Join(bot.Names, " or "))
	case f.options.Jobs < 1 || f.options.Jobs > 1024 || f.options.ReloadEvery < 0:
		return nil, usagef("--jobs must be from 1 to 1024, and --reload-every must not be negative")
	case command.Flags().Changed("ticks") && (f.ticks < 1 || f.ticks > 200000000):
		return nil, usagef("--ticks must be from 1 to 200000000")
	}
	content, err := drl.Load(paths...)
	if err != nil {
		return nil, err
	}
	setup, err := f.game.setup(content)
	if setup.God, setup.TickLimit = f.god, cmp.Or(f.ticks, sim.LevelTicks); setup.Level == "" {
		setup.TickLimit = cmp.Or(f.ticks, sim.CampaignTicks)
	}
	f.options.Setup, f.options.First, f.options.Last, f.options.Hash = setup, f.seeds.first, f.seeds.last, f.asJSON
	return content, err
}

func (f *simFlags) run(command *cobra.Command, paths []string) error {
	content, err := f.load(command, paths)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var summary sim.Summary
	stdout, stderr, start := command.OutOrStdout(), command.ErrOrStderr(), time.Now()
	bar := newProgress(stderr, int64(f.seeds.last-f.seeds.first+1), "games")
	err = sim.Run(ctx, content, f.options, func(r sim.Result) error {
		defer bar.step()
		if summary.Add(r) {
			bar.clear()
			report(stderr, command, r.Err)
			command.PrintErrln("  to reproduce:", reproduction(command, paths, fmt.Sprintf("--seeds %d..%[1]d", r.Seed), "seeds", "jobs", "json"))
		}
		if !f.asJSON {
			return nil
		}
		if isTerminal(stdout) {
			bar.clear()
		}
		return json.NewEncoder(stdout).Encode(r)
	})
	bar.clear()
	if !f.asJSON {
		_, printErr := fmt.Fprint(stdout, summary.String())
		err = cmp.Or(err, printErr)
		// The time goes apart, so that the results are the same on any machine.
		command.PrintErrf("%d games took %s\n", summary.Games, time.Since(start).Round(time.Millisecond))
	}
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("interrupted after %d games", summary.Games)
	case err == nil && len(summary.Errors) > 0:
		return errReported
	}
	return err
}

var plainWord = regexp.MustCompile(`^[\w./:=@+-]+$`)

func shellWord(word string) string {
	if word = text.Line(word); plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// reproduction returns the command line as it was given, without the flags
// named and with more at its end.
func reproduction(command *cobra.Command, paths []string, more string, without ...string) string {
	words := []string{command.CommandPath()}
	for _, path := range paths {
		words = append(words, shellWord(path))
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		switch {
		case slices.Contains(without, flag.Name):
		case flag.Value.Type() != "bool":
			words = append(words, "--"+flag.Name, shellWord(flag.Value.String()))
		case flag.Value.String() == "true":
			words = append(words, "--"+flag.Name)
		}
	})
	return strings.Join(append(words, more), " ")
}
