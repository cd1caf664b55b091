package luatest

import (
	"errors"
	"fmt"

	"drl/api"
	"drl/internal/tools/solve"
	"drl/lua"
)

// search runs a search for a test, which a script's error on the way fails too.
func (h *harness) search(options solve.Options) (*solve.Result, error) {
	if options.States < 0 {
		return nil, errors.New("states must not be negative")
	}
	result, err := solve.Search(h.ctx, h.game, options)
	if err == nil && len(result.Mishaps) > 0 {
		fault := *result.Mishaps[0].Fault
		fault.Message += " (the search met this after: " + result.Mishaps[0].Route.String() + ")"
		return nil, &fault
	}
	if fault, is := errors.AsType[*api.Fault](err); is {
		return nil, fault
	}
	return result, err
}

// finding returns a test's failure that has more to show than one line.
func (h *harness) finding(lines []string, format string, args ...any) error {
	h.illustration = lines
	return fmt.Errorf(format, args...)
}

func unsettled(result *solve.Result) error {
	return fmt.Errorf("the search was not exhaustive, as %s", result.Limit)
}

func (h *harness) Solve(goal *lua.Function, states int) error {
	result, err := h.search(solve.Options{Goal: solve.Goal{Test: goal}, States: states, RouteOnly: true})
	switch {
	case err != nil:
		return err
	case result.Verdict == solve.Unknown:
		return fmt.Errorf("no route was found, and %w", unsettled(result))
	case result.Verdict == solve.Unwinnable:
		return h.finding(result.Obstacle.Lines(), "there is no route: %s", result.Obstacle)
	}
	options := &h.game.Rules().Options
	god := options.God
	options.God = true
	defer func() { options.God = god }()
	return h.verdict(result.Route.Show(h.game, h.see))
}

func (h *harness) Never(bad *lua.Function, states int) error {
	result, err := h.search(solve.Options{Goal: solve.Goal{Test: bad}, States: states, RouteOnly: true, Shortest: true, Lenient: true})
	switch {
	case err != nil:
		return err
	case result.Verdict == solve.Solved:
		return h.finding(result.Lines(), "it can happen: %s", result.Route)
	case result.Verdict == solve.Unknown:
		return unsettled(result)
	}
	return nil
}

func (h *harness) NoDeadEnds(states int) error {
	result, err := h.search(solve.Options{States: states})
	switch {
	case err != nil:
		return err
	case len(result.DeadEnds) > 0:
		end := result.DeadEnds[0]
		return h.finding(end.Lines(), "there is a dead end: %s; %s:%d did it", end.Route, end.File, end.Line)
	case result.Verdict == solve.Unwinnable:
		return h.finding(result.Obstacle.Lines(), "the level cannot be finished at all: %s", result.Obstacle)
	case !result.Exhaustive:
		return unsettled(result)
	}
	return nil
}
