package ui

import (
	"cmp"
	"errors"

	"drl"
	"drl/engine"
	"drl/internal/ui/canvas"
	"drl/internal/ui/view"
)

// watching is a game that is built again whenever its files change.
type watching struct {
	*app
	last *play // the latest game, which may have ended; nil before the first
	seed uint64
	// loaded is the latest request that the files gave, which begins on the first floor.
	loaded Request
	// failure is shown while there is no game.
	failure *view.Page
}

// watch plays until the player leaves. With loadErr, it begins by waiting for a fix.
func (a *app) watch(request Request, loadErr error) error {
	files, err := a.Watch(a.terminal.Wake)
	if err != nil {
		return err
	}
	defer files.Close()
	w := &watching{app: a, seed: request.Setup.Seed}
	a.onWake = func() {
		if files.Changed() {
			w.rebuild(a.Load())
		}
	}
	w.rebuild(request, loadErr)
	for !a.closing {
		if a.replacement == nil {
			a.awaitFix(w)
			continue
		}
		w.last, w.failure = a.replacement, nil
		if err := a.playReplacement(); err != nil {
			w.failure = brokenPage(err, "")
		} else if a.replacement == nil && w.last.gaveUp() {
			break
		} else if a.replacement == nil {
			w.rebuild(w.loaded, nil)
		}
	}
	return nil
}

func (a *app) awaitFix(w *watching) {
	key := a.awaitKey(func(c *canvas.Canvas) { w.failure.Draw(c, window(c)) })
	if key == "esc" || key == "q" {
		a.closing = a.closing || a.replacement == nil
	} else {
		w.failure.Top += scroll(key, w.failure.Rows())
	}
}

func brokenPage(err error, footer string) *view.Page {
	if footer == "" {
		footer = "@dsave a fix, or " + view.Legend("Esc", "to quit")
	}
	return &view.Page{Title: "The level does not load", Text: describeFaults(err), Snug: true, Footer: footer}
}

// rebuild has a game of the files take over, on the same seed; or shows why not, and keeps the last good one.
func (w *watching) rebuild(request Request, err error) {
	tools := &author{}
	if w.last != nil {
		tools, w.seed = &w.last.author, w.last.rules.Seed
	}
	request.Setup.Seed = w.seed
	if err == nil {
		w.loaded = request
		if same, moved := w.onSameFloor(request); !moved {
			err = w.replace(request, tools)
		} else if err = w.replace(same, tools); isGone(err) {
			err = w.replace(request, tools)
		}
	}
	switch {
	case err == nil && w.playing != nil:
		w.replacement.note("@GRebuilt.")
	case err != nil && w.playing != nil:
		tools.broken = brokenPage(err, view.Legend("any key", "go on with the last good level"))
	case err != nil:
		w.failure = brokenPage(err, "")
	}
}

// onSameFloor has an episode begin where the player is. A level beside the floors is then played alone.
func (w *watching) onSameFloor(request Request) (_ Request, moved bool) {
	if w.playing == nil || request.Setup.Level != "" {
		return request, false
	}
	rules := w.playing.rules
	if request.Setup.Depth = rules.Player.Depth; rules.Level.Special || rules.Options.OneLevel {
		request.Setup.Level = cmp.Or(w.playing.request.Setup.Level, rules.Level.ID)
	}
	return request, !rules.Over() && (!rules.Options.OneLevel || w.playing.request.Setup.Level != "")
}

// isGone reports whether the floor or the level that a game was to begin on no longer exists.
func isGone(err error) bool {
	faults, _ := errors.AsType[drl.Faults](err)
	return len(faults) > 0 && (faults[0].Code == "no-floor" || faults[0].Code == "unknown-id" && faults[0].Line == 0)
}

// gaveUp reports whether the player ended the game, and not the game itself.
func (p *play) gaveUp() bool { return p.left || p.rules.Outcome == engine.Quit }
