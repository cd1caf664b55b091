package web

import (
	"context"
	"errors"
	"fmt"

	"drl"
	"drl/internal/load"
	"drl/internal/tools/bot"
	"drl/internal/tools/check"
	"drl/internal/tools/sim"
	"drl/internal/tools/solve"
	"drl/internal/ui"
)

// checkProject checks seeds 1 to N or, with none, just the chosen game, and that briefly.
func checkProject(w worker, o *order) ([]check.Finding, error) {
	const briefly = 200
	mods, err := o.Project.Mods(load.Formats)
	if err != nil {
		return findingsOf(err), nil
	}
	options := check.Options{First: 1, Last: o.Seeds, Progress: func(done, total int64) { send(w, "progress", float64(done)/float64(max(total, 1))) }}
	if o.Seeds == 0 {
		options = check.Options{First: o.Choice.Seed, Last: o.Choice.Seed, Difficulty: o.Choice.Difficulty, Level: o.Choice.Level, States: briefly}
	}
	report, err := check.Run(context.Background(), mods, options)
	if err != nil {
		return nil, err
	}
	return report.Findings, nil
}

// solution is what a search has found.
type solution struct {
	Verdict solve.Verdict `json:"verdict"`
	Summary string        `json:"summary"`
	Ways    []way         `json:"ways"`
}

// way is the route, or the way to a dead end or an obstacle.
type way struct {
	Title string   `json:"title"`
	Cause string   `json:"cause"`
	File  string   `json:"file"`
	Line  int      `json:"line"`
	Moves []string `json:"moves"`
	Frame *frame   `json:"frame"`
	// Recording is the file of one.
	Recording []byte `json:"recording"`

	route solve.Route
}

func solveProject(w worker, o *order) (*solution, error) {
	content, setup, err := o.Choice.load(o.Project)
	if err != nil {
		return nil, err
	}
	setup.God = true
	game, origins, err := solve.Start(content, setup)
	if err != nil {
		return nil, err
	}
	result, err := solve.Search(context.Background(), game, solve.Options{Origins: origins, Progress: func(share float64) { send(w, "progress", share) }})
	if err != nil {
		return nil, err
	}
	s := &solution{Verdict: result.Verdict, Summary: result.Summary()}
	if result.Verdict == solve.Solved {
		s.Ways = []way{{Title: "The route", route: result.Route}}
	} else if bar := result.Obstacle; bar != nil {
		s.Ways = []way{{Title: "The furthest way", Cause: bar.String(), File: bar.File, Line: bar.Line, route: bar.Furthest}}
	}
	for i, end := range result.DeadEnds {
		s.Ways = append(s.Ways, way{Title: fmt.Sprint("Dead end ", i+1), Cause: end.String(), File: end.File, Line: end.Line, route: end.Route})
	}
	for i := range s.Ways {
		err = errors.Join(err, s.Ways[i].show(content, setup, game))
	}
	return s, err
}

// show draws the way on a game that stands at its start, and records it.
func (w *way) show(content *drl.Content, setup drl.Setup, game *drl.Game) error {
	marks := w.route.OnFirstLevel().Marks(0)
	delete(marks, game.Rules().Hero().Pos)
	w.Moves, w.Frame = w.route.Numbered(), drawLevel(game, marks)
	recording, err := w.route.Record(content, setup)
	if err == nil {
		w.Recording, err = ui.RecordingFile(recording)
	}
	return err
}

// playByBot plays seeds 1 to N as drl sim does.
func playByBot(w worker, o *order) (results []sim.Result, err error) {
	content, setup, err := o.Choice.load(o.Project)
	setup.TickLimit = sim.TickLimit(setup)
	for seed := uint64(1); err == nil && seed <= o.Seeds; seed++ {
		results = append(results, sim.Play(context.Background(), content, sim.Options{Setup: setup, Bot: bot.Names[0], Detail: true}, seed))
		send(w, "progress", float64(seed)/float64(o.Seeds))
	}
	return results, err
}

// launched is what a game page needs besides its project.
type launched struct {
	Title  string `json:"title"`
	Launch string `json:"launch"`
}

// launch returns the chosen game for a page, which plays it on any seed.
func launch(_ worker, o *order) (l launched, err error) {
	content, setup, err := o.Choice.load(o.Project)
	if err == nil {
		setup.Seed = 0
		l.Title, l.Launch, err = Launch{Setup: setup, Direct: ui.NamesGame(content, setup)}.Encode(content)
	}
	return l, err
}
