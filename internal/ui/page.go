package ui

import (
	"slices"
	"strings"

	"drl"
	"drl/internal/ui/view"
)

// Page is a web page that the game is played on. It has no command line to go back to, and no files that a player could open.
type Page struct {
	// Title names a game that would start without the menu.
	Title string
	// Playing hears of each game as it takes the screen.
	Playing func(*drl.Game)
}

// published reports whether this is a page for players, and not the editor.
func (a *app) published() bool { return a.Page != nil && a.Watch == nil }

// beginUnlessSaved goes straight into the page's game, unless the menu has one to continue.
func (a *app) beginUnlessSaved(request Request) {
	if runs, err := a.Folders.Runs(); err == nil && len(runs) == 0 {
		a.afterGame(a.direct(request))
	}
}

// menuOnPage leaves out what a page cannot do and, if it has one game, all other games.
func (a *app) menuOnPage(items []menuItem, request Request) []menuItem {
	if !request.Direct {
		return slices.DeleteFunc(items, func(item menuItem) bool { return item.Key == "q" || item.Key == "m" })
	}
	items = slices.DeleteFunc(items, func(item menuItem) bool { return !strings.Contains("cxo?", string(item.Key)) })
	return slices.Insert(items, len(items)-3, menuItem{view.Row{Key: "n", Label: "New game", Detail: "Begin from the start."}, func() {
		if !a.Seeded {
			request.Setup.Seed = RandomSeed()
		}
		a.afterGame(a.direct(request))
	}})
}

// keep saves the game, if it has gone on since it was last kept. The save carries the recording.
func (a *app) keep() {
	p := a.playing
	if p == nil || p.sealed || p.left || p.killed || p.rules.Over() || p.keeper.keptAt == p.game.Commands() {
		return
	}
	p.keeper.keptAt = p.game.Commands()
	if err := p.keeper.submitSave(p.game); err != nil {
		p.reportFailure(failure{errNotSaved, err})
	}
}
