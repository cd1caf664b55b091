package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"drl"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/store/save"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
)

func headerLabel(h save.Header) string {
	return fmt.Sprintf("@L%s@l, %s, in %s", quoted(text.Strip(h.Name)), quoted(h.Class), quoted(text.Strip(h.Level)))
}

func savedWhen(h save.Header) string { return h.Saved.Local().Format("2 Jan 2006, 15:04") }

func runLabel(run save.Summary) string {
	switch {
	case run.Err == nil:
		return headerLabel(run.Header)
	case run.Previous != nil:
		return "@R(damaged) " + headerLabel(*run.Previous)
	}
	return "@R(damaged) @l" + quoted(run.ID)
}

func runRow(run save.Summary) view.Row {
	row, h := view.Row{Label: runLabel(run)}, run.Header
	row.Detail = fmt.Sprintf("Depth %d, difficulty %s, seed %d. Saved %s.", h.Depth,
		cmp.Or(quoted(h.ModDifficulty), fmt.Sprint(h.Difficulty)), h.Seed, savedWhen(h))
	if run.Err != nil {
		row.Detail = describe(run.Err)
	}
	if run.Busy {
		row.Barred = "another copy of drl is playing this run."
	}
	return row
}

func (a *app) continueMenu() {
	for first := true; !a.closing; first = false {
		runs, _ := a.Folders.List() // the main menu reports a folder that cannot be read
		if len(runs) == 0 {
			return
		}
		row, key := 0, "enter"
		if !first || len(runs) > 1 || runs[0].Busy {
			list := &view.List{Title: "Continue", Width: 76, Footer: view.Legend("Enter", "continue", "Delete", "abandon", "Esc", "back")}
			for _, run := range runs {
				list.Rows = append(list.Rows, runRow(run))
			}
			picked, with := a.choose(list.Letter(), "delete", "backspace")
			row, key = picked, string(with)
		}
		if row < 0 {
			return
		}
		run, err := a.Folders.OpenRun(runs[row].ID)
		switch {
		case err != nil:
			a.tell("Continue", describe(err))
		case key != "enter":
			a.abandonRun(run, runLabel(runs[row]))
		case a.resume(run) || len(runs) == 1:
			return
		}
	}
}

func (a *app) abandonRun(run *save.Run, label string) {
	if !a.sure("Abandon the run", label+"\n\nIts save is deleted, and it scores nothing.", "Yes, abandon it") {
		_ = run.Close()
	} else if err := run.Abandon(); err != nil {
		_ = run.Close()
		a.tell("Abandon the run", describe(err))
	}
}

func restore(file save.File, err error) (*drl.Game, error) {
	if err != nil {
		return nil, err
	}
	return drl.Restore(file.Payload)
}

const playsDifferently = "It was made during a question, so its last commands were played again.\n\n%s\n\n" +
	"A rule may have been corrected since. Continue from before that command, and lose the rest?"

// resume plays a saved run, and reports whether it opened.
func (a *app) resume(run *save.Run) bool {
	game, err := restore(run.Load())
	if game == nil {
		game = a.fallBack(run, err)
	} else if err != nil && !a.sure("This save plays differently", fmt.Sprintf(playsDifferently, describe(err)), "Yes, continue from there") {
		game = nil
	}
	if game == nil {
		_ = run.Close()
		return false
	}
	p := a.newPlay(game, run)
	p.keeper.savedAt = game.Commands()
	p.greet()
	a.afterGame(a.andReplacements(p.onScreen(p.carryOn)))
	return true
}

func (p *play) greet() {
	told := p.game.Chronicle()
	p.messages.fresh = told.Since(told.Told - 3)
	p.messages.age()
	p.note("Welcome back to %s@>.", view.LevelName(&p.rules.Level))
}

// carryOn plays a game that has been under way.
func (p *play) carryOn() error {
	_, _ = p.game.Do(engine.Command{Verb: engine.Resumed}) // it runs no script
	p.explorer.Note(p.rules)
	if !p.rules.Turn.Prompting {
		p.do(engine.Command{Verb: engine.Ready})
	}
	return p.loop()
}

// PlayCopy plays a copy of the save in a file, with the author's tools. Nothing is saved or scored.
func PlayCopy(options Options, on fs.FS, path string) error {
	file, err := save.SavedGame.ReadFile(on, path)
	if err != nil {
		return err
	}
	game, err := drl.Restore(file.Payload)
	if game == nil {
		return &drl.PathError{Path: path, Err: err}
	}
	return run(options, func(a *app) error {
		p := a.newPlay(game, nil)
		p.copied = true
		if p.greet(); err != nil {
			p.note("%s", describe(err))
		}
		p.note("@GThis is a copy,@> with the author's tools; %s opens the console.", p.key(settings.Console))
		return p.onScreen(p.carryOn)
	})
}

// fallBack explains a save that does not open, and offers the one before it.
func (a *app) fallBack(run *save.Run, cause error) *drl.Game {
	explanation := describe(cause) + "\n\nIt has not been deleted; it is in " + quoted(filepath.Join(a.Folders.Saves(), run.ID())) + "."
	if errors.Is(cause, save.ErrNewer) {
		explanation += " A newer drl can open it."
	}
	file, err := run.LoadPrevious()
	game, err := restore(file, err)
	if err != nil {
		a.tell("This save does not open", explanation+"\n\nThere is no earlier save that opens.")
		return nil
	}
	question := fmt.Sprintf("%s\n\nThe save before it is good: %s, %s. Continue from that?", explanation, headerLabel(file.Header),
		savedWhen(file.Header))
	if !a.sure("This save does not open", question, "Yes, continue from the previous save") {
		return nil
	}
	return game
}

// afterGame reports how a game from the menu went wrong, if it did.
func (a *app) afterGame(err error) {
	if err != nil && (a.closing || errors.Is(err, errNotSaved)) {
		a.lost = err
	}
	if err != nil && !a.closing {
		a.tell("The game has stopped", describeFaults(err))
	}
}
