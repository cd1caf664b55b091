package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"drl"
	"drl/engine/text"
	"drl/internal/source"
	"drl/internal/store/disk"
	"drl/internal/tools/bot"
	"drl/internal/tools/luatest"
	"drl/internal/tools/sim"
	"drl/internal/ui"
	"drl/lua"
)

func init() { commands = append(commands, simCommand) }

type simFlags struct {
	game                 gameFlags
	seeds                seedRange
	options              sim.Options
	ticks, kept          int
	god, asJSON, profile bool
	report, record, bot  string
	from                 []string
}

func simCommand() *cobra.Command {
	f := simFlags{seeds: seedRange{1, 100}}
	command := &cobra.Command{
		Use:   "sim [PATH...]",
		Short: "Play many games with a bot",
		Long:  "Play many games with a bot: of one level, or whole campaigns where no level is named or implied.",
		Example: `  drl sim cellar.lua --kit depth --difficulty all --report cellar.html
  drl sim vault.lua --bot solve
  drl sim --god --seeds 101..200 --json > shard2.jsonl
  drl sim --from shard*.jsonl`,
		RunE: interruptible(f.run),
	}
	f.game.add(command)
	flags := command.Flags()
	flags.Lookup("difficulty").Usage = "1 to 5, a difficulty's `name`, or all (default 2)"
	flags.Var(&f.seeds, "seeds", "seeds 1 to N, or A to B")
	flags.StringVar(&f.bot, "bot", "fight", "who plays: fight, solve (which also follows the search's route), wait, or a Lua file")
	flags.StringVar(&f.record, "record", "", "keep the recordings of games that end in an error or a timeout in this `DIR`")
	flags.BoolVar(&f.god, "god", false, "the player takes no damage, and its weapon never runs dry")
	flags.IntVar(&f.ticks, "ticks", 0,
		fmt.Sprintf("stop a game after `N` ticks (default %d for a level, %d for a campaign)", sim.LevelTicks, sim.CampaignTicks))
	flags.IntVar(&f.options.Jobs, "jobs", runtime.NumCPU(), "play `N` games at once")
	flags.IntVar(&f.options.ReloadEvery, "reload-every", 0, "save and restore each game after every `N` commands")
	flags.BoolVar(&f.asJSON, "json", false, "print a line of JSON for each game, and nothing else")
	flags.BoolVar(&f.profile, "profile", false, "list the calls, instructions and time of each hook")
	flags.StringVar(&f.report, "report", "", "write an HTML page with rates, heat maps and spawns to this `FILE`")
	flags.StringArrayVar(&f.from, "from", nil, "play nothing, but sum up the JSON lines in each `FILE` that follows (- is standard input)")
	return command
}

func (f *simFlags) run(command *cobra.Command, args []string) error {
	var summary sim.Summary
	stdout, start, gather := command.OutOrStdout(), time.Now(), f.play
	if f.from != nil {
		gather = f.merge
	}
	err := gather(command, args, &summary)
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted after %s", text.Count(summary.Games, "game"))
	} else if err != nil {
		return err
	}
	notes := stdout
	if f.asJSON {
		notes = command.ErrOrStderr()
	} else {
		_, printErr := fmt.Fprint(stdout, summary.String())
		err = cmp.Or(err, printErr)
		// The time goes apart, so that the results are the same on any machine.
		command.PrintErrf("%s took %s\n", text.Count(summary.Games, "game"), time.Since(start).Round(time.Millisecond))
	}
	if f.record != "" {
		command.PrintErrf("%s kept in %s\n", text.Count(f.kept, "recording"), text.Line(f.record))
	}
	if f.options.Profile != nil {
		_, printErr := fmt.Fprint(notes, "\n", f.options.Profile)
		err = cmp.Or(err, printErr)
	}
	if f.report != "" {
		page, pageErr := summary.Report()
		if pageErr == nil {
			pageErr = writeIfNamed(f.report, page)
		}
		err = cmp.Or(err, pageErr)
	}
	if err == nil && len(summary.Errors) > 0 {
		return errReported
	}
	return err
}

func (f *simFlags) print(command *cobra.Command, r sim.Result) error {
	if !f.asJSON {
		return nil
	}
	return json.NewEncoder(command.OutOrStdout()).Encode(r)
}

func (f *simFlags) merge(command *cobra.Command, more []string, summary *sim.Summary) error {
	var merger sim.Merger
	for _, name := range slices.Concat(f.from, more) {
		file := os.Stdin
		if name != "-" {
			if kind := source.KindOf(disk.Files, name); kind != source.Text {
				return &drl.PathError{Path: name, Err: errors.New("this is " + kind)}
			}
			var err error
			if file, err = os.Open(name); err != nil {
				return &drl.PathError{Path: name, Err: err}
			}
		}
		err := merger.Read(name, file, func(r sim.Result) error {
			if summary.Add(r) {
				command.PrintErrf("%s\n  on %s, seed %d, difficulty %d\n", r.Error, r.Level, r.Seed, r.Difficulty)
			}
			return f.print(command, r)
		})
		if err = cmp.Or(err, file.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (f *simFlags) chooseBot() error {
	f.options.Bot, f.options.Record = f.bot, f.record != ""
	switch {
	case slices.Contains(bot.Names, f.bot):
		return nil
	case !source.IsLua(f.bot):
		return usagef("--bot must be one of %s, or a .lua file", strings.Join(bot.Names, ", "))
	case f.options.ReloadEvery > 0:
		return usagef("--reload-every cannot save a game while a Lua bot runs in it")
	}
	file, err := drl.ReadFile(f.bot)
	if err != nil {
		return err
	} else if _, mistake := lua.Compile(file.Name, file.Source, false); mistake != nil {
		return drl.Faults{{ScriptError: *mistake, Code: "syntax"}}
	}
	f.options.Bot = bot.Names[0]
	f.options.Script = func(ctx context.Context, game *drl.Game, setup drl.Setup, before func()) error {
		return luatest.Bot(ctx, game, setup, file, before)
	}
	return nil
}

var unsafeInName = text.Pattern(`[^\w-]+`)

// keep writes a game's recording, if it has one that has begun.
func (f *simFlags) keep(r *sim.Result) error {
	if r.Recording == nil || r.Recording.Len() == 0 {
		return nil
	}
	name := fmt.Sprintf("%.80s-difficulty-%.40s-seed-%d", r.Level, cmp.Or(r.ModDifficulty, fmt.Sprint(r.Difficulty)), r.Seed)
	r.File = filepath.Join(f.record, unsafeInName().ReplaceAllString(name, "_")+".rec")
	data, err := ui.RecordingFile(r.Recording)
	if err = cmp.Or(err, os.MkdirAll(f.record, 0o777)); err != nil {
		return &drl.PathError{Path: f.record, Err: err}
	}
	f.kept++
	return writeIfNamed(r.File, data)
}

// load returns the content, and the difficulties to play it on.
func (f *simFlags) load(command *cobra.Command, paths []string) (*drl.Content, []int, error) {
	if err := f.chooseBot(); err != nil {
		return nil, nil, err
	}
	switch {
	case f.options.Jobs < 1 || f.options.Jobs > 1024 || f.options.ReloadEvery < 0:
		return nil, nil, usagef("--jobs must be from 1 to 1024, and --reload-every must not be negative")
	case command.Flags().Changed("ticks") && (f.ticks < 1 || f.ticks > 200000000):
		return nil, nil, usagef("--ticks must be from 1 to 200000000")
	}
	content, err := loadAndWarn(command, paths)
	if err != nil {
		return nil, nil, err
	}
	game, all := f.game, f.game.difficulty == "all"
	if all {
		game.difficulty = ""
	}
	setup, err := game.setup(content)
	setup.God, setup.TickLimit = f.god, cmp.Or(f.ticks, sim.TickLimit(setup))
	f.options.Setup, f.options.First, f.options.Last, f.options.Detail = setup, f.seeds.first, f.seeds.last, f.asJSON || f.report != ""
	if f.profile {
		f.options.Profile = &sim.Profile{}
	}
	if all {
		return content, []int{1, 2, 3, 4, 5}, err
	}
	return content, []int{setup.Difficulty}, err
}

func (f *simFlags) play(command *cobra.Command, paths []string, summary *sim.Summary) error {
	content, difficulties, err := f.load(command, paths)
	if err != nil {
		return err
	}
	f.game.noteNoLevel(command, content, f.options.Setup)
	bar, total := newProgress(command.ErrOrStderr(), "games"), int64(f.seeds.last-f.seeds.first+1)*int64(len(difficulties))
	if total > 1 {
		tradeMemoryForSpeed(command, nil)
	}
	defer bar.clear()
	shareTerminal := f.asJSON && isTerminal(command.OutOrStdout())
	each := func(r sim.Result) error {
		defer func() { bar.show(int64(summary.Games), total) }()
		if faults, is := errors.AsType[drl.Faults](r.Err); is && faults[0].Code == "unknown-id" && faults[0].File == "drl" {
			return r.Err // the flags name what is not there, so no seed would do better
		}
		if err := f.keep(&r); err != nil {
			return err
		}
		if summary.Add(r) {
			bar.clear()
			report(command.ErrOrStderr(), command, r.Err)
			game := fmt.Sprintf("--difficulty %s --seeds %d..%[2]d", cmp.Or(r.ModDifficulty, fmt.Sprint(r.Difficulty)), r.Seed)
			command.PrintErrln("  to reproduce:",
				reproduction(command, paths, game, "difficulty", "seeds", "jobs", "json", "report", "profile", "record"))
		}
		if shareTerminal {
			bar.clear()
		}
		return f.print(command, r)
	}
	for i := 0; i < len(difficulties) && err == nil; i++ {
		f.options.Setup.Difficulty = difficulties[i]
		err = sim.Run(command.Context(), content, f.options, each)
	}
	return err
}
