package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"drl"
	"drl/api"
	"drl/internal/tools/show"
	"drl/internal/tools/solve"
	"drl/internal/ui"
	"drl/lua"
)

func init() { commands = append(commands, solveCommand) }

type solveFlags struct {
	game                    gameFlags
	goal, record, png, test string
	states, deadEnd         int
	asJSON                  bool
}

func solveCommand() *cobra.Command {
	var f solveFlags
	command := &cobra.Command{
		Use:   "solve [PATH...]",
		Short: "Find a way through a level, and every way to get stuck",
		Long: "Search a level, or an episode, for a route to its end and for dead ends. The player takes no damage.\n" +
			"The status is 0 if it is solved, with or without dead ends, and no script has raised an error.",
		Example: "  drl solve cellar.lua\n  drl solve cellar.lua --goal completed --record route.rec\n" +
			"  drl solve cellar.lua --goal 'level.status == 2' --test cellar_test.lua",
		PreRun: tradeMemoryForSpeed,
		RunE:   interruptible(f.run),
	}
	f.game.add(command)
	f.game.addSeed(command, 1)
	flags := command.Flags()
	flags.StringVar(&f.goal, "goal", "finished", "finished, completed, or a `LUA` expression")
	flags.IntVar(&f.states, "states", solve.DefaultStates, "give up after `N` states, or as much work")
	flags.BoolVar(&f.asJSON, "json", false, "print the result as JSON")
	flags.StringVar(&f.record, "record", "", "write the route to this `FILE` as a recording")
	flags.StringVar(&f.png, "png", "", "draw the route in this `FILE`")
	flags.IntVar(&f.deadEnd, "dead-end", 0, "record or draw the way to dead end `N`, not the route")
	flags.StringVar(&f.test, "test", "", "write to this `FILE` a Lua test that plays the route, and one for each dead end")
	return command
}

func (f *solveFlags) run(command *cobra.Command, paths []string) error {
	switch err := checkStates(f.states); {
	case err != nil:
		return err
	case f.deadEnd < 0:
		return usagef("--dead-end must not be negative")
	case f.test != "" && f.game.kit != "" && f.game.kit != "depth":
		return usagef("--test cannot be combined with a kit of your own, as a test equips the player itself")
	}
	content, err := loadAndWarn(command, paths)
	if err != nil {
		return err
	}
	setup, err := f.game.oneLevel(content)
	if err != nil {
		return err
	}
	setup.God = true
	f.game.noteNoLevel(command, content, setup)
	result, err := f.search(command, content, setup)
	if err != nil {
		return err
	}
	if err := errors.Join(f.print(command, paths, result), f.writeFiles(content, setup, result)); err != nil {
		return err
	} else if result.Verdict != solve.Solved || len(result.Mishaps) > 0 {
		return errReported
	}
	return nil
}

func checkStates(states int) error {
	if states < 1 || states > 10_000_000 {
		return usagef("--states must be from 1 to 10000000")
	}
	return nil
}

func (f *solveFlags) expression() string {
	if f.goal == "finished" || f.goal == "completed" {
		return ""
	}
	return f.goal
}

func (f *solveFlags) search(command *cobra.Command, content *drl.Content, setup drl.Setup) (*solve.Result, error) {
	game, origins, err := solve.Start(content, setup)
	if err != nil {
		return nil, err
	}
	options := solve.Options{Goal: solve.Goal{Completed: f.goal == "completed"}, States: f.states, Origins: origins}
	if source := f.expression(); source != "" {
		goal, failure := game.Scripts().Run(api.File{Name: "--goal", Source: []byte("return function () return " + source + "\nend")})
		if options.Test, _ = goal.(*lua.Function); failure != nil {
			return nil, usagef("--goal must be finished, completed or a Lua expression: %s", failure.Message)
		}
	}
	bar := newProgress(command.ErrOrStderr(), "states")
	defer bar.clear()
	options.Progress = func(share float64) { bar.show(int64(share*float64(f.states)), int64(f.states)) }
	result, err := solve.Search(command.Context(), game, options)
	if fault, is := errors.AsType[*drl.Fault](err); is {
		return nil, drl.Faults{fault}
	}
	return result, err
}

func (f *solveFlags) print(command *cobra.Command, paths []string, result *solve.Result) error {
	if f.asJSON {
		for _, m := range result.Mishaps { // the JSON has no field for them
			command.PrintErrf("%s\n  after: %s\n", m.Fault.Explain(), m.Route)
		}
		encoder := json.NewEncoder(command.OutOrStdout())
		encoder.SetEscapeHTML(false)
		return encoder.Encode(result)
	}
	return result.WriteText(command.OutOrStdout(), func(deadEnd int) string {
		return reproduction(command, paths, watchDeadEnd(deadEnd), "record", "png", "test", "dead-end")
	})
}

func (f *solveFlags) writeFiles(content *drl.Content, setup drl.Setup, result *solve.Result) error {
	route := result.Route
	switch {
	case f.deadEnd > len(result.DeadEnds):
		return fmt.Errorf("there is no dead end %d", f.deadEnd)
	case f.deadEnd > 0:
		route = result.DeadEnds[f.deadEnd-1].Route
	case result.Obstacle != nil:
		route = result.Obstacle.Furthest
	case route == nil && f.record+f.png+f.test != "":
		return errors.New("there is no route to write")
	}
	var errs []error
	for _, file := range []struct {
		path string
		make func() ([]byte, error)
	}{
		{f.record, func() ([]byte, error) { return recordRoute(content, setup, route) }},
		{f.png, func() ([]byte, error) { return drawRoute(content, setup, route) }},
		{f.test, func() ([]byte, error) { return result.Test(content, setup, f.expression()) }},
	} {
		if file.path == "" {
			continue
		}
		data, err := file.make()
		if err == nil {
			err = writeIfNamed(file.path, data)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func recordRoute(content *drl.Content, setup drl.Setup, route solve.Route) ([]byte, error) {
	recording, err := route.Record(content, setup)
	if err != nil {
		return nil, err
	}
	return ui.RecordingFile(recording)
}

func drawRoute(content *drl.Content, setup drl.Setup, route solve.Route) ([]byte, error) {
	game := content.NewGame()
	if err := game.Begin(setup); err != nil {
		return nil, err
	}
	sheet := show.Draw(game)
	marks := route.OnFirstLevel().Marks(0)
	delete(marks, game.Rules().Hero().Pos)
	sheet.Annotate(marks, route.Numbered())
	return show.PNG([]*show.Sheet{sheet})
}
