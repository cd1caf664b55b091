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
	shelf, tagline := &shelf{content: request.Content}, ""
	if !request.Direct { // or else it is the menu of a page's one game, which stays as it was exported
		shelf, tagline = a.loadMods(request.Content), "Something is ringing under Harrow Deep."
	}
	for selected := 0; !a.closing; {
		request.Content = shelf.content
		items, list := a.menuItems(request, shelf), &view.List{}
		if a.Page != nil {
			items, list.Title = a.menuOnPage(items, request), quoted(a.Page.Title)
		}
		for _, item := range items {
			list.Rows = append(list.Rows, item.Row)
		}
		a.backdrop, list.Selected = func(c *canvas.Canvas) { view.Title(c, tagline) }, min(selected, len(items)-1)
		row, key := a.pick(list, func(c *canvas.Canvas) {
			if list.Width = 46; c.H < view.TallTitle && len(items) > 8 {
				list.Width = 0
			}
			list.Draw(c, view.Title(c, tagline))
		}, "?")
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
	add(view.Row{Key: "d", Label: "Daily game", Detail: "The same game for everyone, and one try."}, a.daily)
	add(adventureRow, func() { a.playAdventure(request) })
	add(shippedRow, func() { a.playShipped(request) })
	mods := view.Row{Key: "m", Label: "Modules and mods", Detail: "Games and levels that you have installed."}
	if broken := shelf.broken(); broken > 0 {
		mods.Label += fmt.Sprintf(" @R(%d broken)", broken)
	}
	add(mods, func() { a.shelfMenu(request, shelf) })
	add(view.Row{Key: "h", Label: "Hall of fame", Detail: "Your best runs."}, func() { a.table("Hall of fame", a.store.Hall) })
	add(view.Row{Key: "p", Label: "Profile", Detail: "Your badges, and what is left to do."}, func() {
		if record, err := a.store.Profile(); err != nil {
			a.tell("Profile", describeRecord(err))
		} else {
			hall, _ := a.store.Hall() // its own screen reports a damaged one
			a.read(view.Profile(request.Content.Scripts(), record, hall))
		}
	})
	add(view.Row{Key: "x", Label: "Codex", Detail: "The rules, and every monster and item."}, func() { a.codex(request.Content.Scripts()) })
	add(view.Row{Key: "o", Label: "Options", Detail: "Keys, colours and animation."}, func() {
		vaults := a.settings.Vaults
		if a.options(); vaults != a.settings.Vaults && !request.Direct {
			*shelf = *a.loadMods(shelf.base)
		}
	})
	add(view.Row{Key: "?", Label: "Help", Detail: "The keys."}, a.help)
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
