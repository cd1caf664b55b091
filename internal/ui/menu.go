package ui

import (
	"fmt"
	"strconv"

	"drl/internal/ui/canvas"
	"drl/internal/ui/view"
)

// menuItem is a row of the main menu, and what picking it does.
type menuItem struct {
	view.Row
	open func()
}

func (a *app) mainMenu(request Request) {
	shelf := a.loadMods(request.Content)
	for selected := 0; !a.closing; {
		request.Content = shelf.content
		items, list := a.menuItems(request, shelf), &view.List{Width: 46}
		if a.Page != nil {
			items, list.Title = a.menuOnPage(items, request), quoted(a.Page.Title)
		}
		for _, item := range items {
			list.Rows = append(list.Rows, item.Row)
		}
		a.backdrop, list.Selected = func(c *canvas.Canvas) { view.Title(c) }, min(selected, len(items)-1)
		row, key := a.pick(list, func(c *canvas.Canvas) { list.Draw(c, view.Title(c)) }, "?")
		switch {
		case key == "?":
			a.help()
		case row < 0:
			selected = len(items) - 1
		default:
			played := a.games
			items[row].open()
			if a.games > played {
				row = 0
			}
			selected = row
		}
	}
}

func (a *app) menuItems(request Request, shelf *shelf) (items []menuItem) {
	add := func(row view.Row, open func()) { items = append(items, menuItem{row, open}) }
	if runs, err := a.Folders.Runs(); err != nil {
		add(view.Row{Key: "c", Label: "Continue", Detail: "@RThe saves cannot be read."}, func() { a.tell("Continue", describe(err)) })
	} else if len(runs) > 0 {
		detail := fmt.Sprintf("%d runs are saved.", len(runs))
		if len(runs) == 1 {
			detail = runLabel(a.Folders.Summary(runs[0]))
		}
		add(view.Row{Key: "c", Label: "Continue", Detail: detail}, a.continueMenu)
	}
	add(view.Row{Key: "n", Label: "New game", Detail: "Go down into the mine."}, func() { a.newGame(request, a.offeredSeed(request)) })
	daily := a.Now().UTC().Format("20060102")
	add(view.Row{Key: "d", Label: "Daily game", Detail: "Today's seed, the same for everyone."}, func() { a.newGame(request, daily) })
	add(adventureRow, func() { a.playAdventure(request) })
	add(shippedRow, func() { a.playShipped(request) })
	mods := view.Row{Key: "m", Label: "Modules and mods", Detail: "Games and levels that you have installed."}
	if broken := shelf.broken(); broken > 0 {
		mods.Label += fmt.Sprintf(" @R(%d broken)", broken)
	}
	add(mods, func() { a.shelfMenu(request, shelf) })
	add(view.Row{Key: "h", Label: "Hall of fame", Detail: "Your best runs."}, a.hallOfFame)
	add(view.Row{Key: "p", Label: "Profile", Detail: "Your medals and badges."}, func() {
		if record, err := a.store.Profile(); err != nil {
			a.tell("Profile", describeRecord(err))
		} else {
			a.read(view.Profile(request.Content.Scripts(), record))
		}
	})
	add(view.Row{Key: "?", Label: "Help", Detail: "The keys, and where the settings are."}, a.help)
	add(view.Row{Key: "q", Label: "Quit"}, func() { a.closing = true })
	return items
}

// offeredSeed is the seed of the command line, or "" for any.
func (a *app) offeredSeed(request Request) string {
	if a.Seeded {
		return strconv.FormatUint(request.Setup.Seed, 10)
	}
	return ""
}
