package ui

import (
	"slices"

	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
)

// window is the room that dialogs have.
func window(c *canvas.Canvas) canvas.Rect { return c.Bounds().Centre(view.MinWidth, min(c.H, 32)) }

// over returns a screen of a box on the faded backdrop.
func (a *app) over(box func(*canvas.Canvas, canvas.Rect)) func(*canvas.Canvas) {
	return func(c *canvas.Canvas) {
		a.backdrop(c)
		view.Fade(c)
		box(c, window(c))
	}
}

// scroll returns how far a key moves through a list or a page of some rows.
func scroll(key settings.Key, rows int) int {
	const all = 1 << 20
	switch key {
	case "up", "k", "8", "wheelup", "shift+tab":
		return -1
	case "down", "j", "2", "wheeldown", "tab":
		return 1
	case "pgup", "9":
		return -rows
	case "pgdn", "3":
		return rows
	case "home", "7":
		return -all
	case "end", "1":
		return all
	}
	return 0
}

// choose runs a list as a dialog; see [app.pick].
func (a *app) choose(list *view.List, extra ...settings.Key) (int, settings.Key) {
	return a.pick(list, a.over(list.Draw), extra...)
}

// pick runs a list until a row is picked, and returns the row with "enter", or
// with one of the extra keys. It returns -1 if the player backs out.
func (a *app) pick(list *view.List, draw func(*canvas.Canvas), extra ...settings.Key) (int, settings.Key) {
	for {
		event, picked := a.await(draw, driver.Forever), false
		switch row := list.RowAt(event.At); event.Kind {
		case driver.Quit, driver.RightClick:
			return -1, "esc"
		case driver.Hover, driver.Click:
			if row >= 0 {
				list.Selected, picked = row, event.Kind == driver.Click
			}
		case driver.Press:
			row = slices.IndexFunc(list.Rows, func(r view.Row) bool { return r.Key == event.Key })
			switch key := event.Key; {
			case key == "esc" || len(list.Rows) == 0:
				return -1, "esc"
			case row >= 0:
				list.Selected, picked = row, true
			case slices.Contains(extra, key):
				return list.Selected, key
			case key == "enter" || key == "space":
				picked = true
			default:
				moveSelection(list, key)
			}
		}
		if picked && list.Rows[list.Selected].Barred == "" && !list.Rows[list.Selected].Heading {
			return list.Selected, "enter"
		}
	}
}

func moveSelection(list *view.List, key settings.Key) {
	step, count := scroll(key, 10), len(list.Rows)
	if step == 1 || step == -1 {
		list.Selected = (list.Selected + step + count) % count
	} else {
		list.Selected, step = min(max(list.Selected+step, 0), count-1), 1
	}
	if list.Rows[list.Selected].Heading {
		list.Selected = (list.Selected + step + count) % count
	}
}

// read shows a page until it is closed. Space turns it, and closes it at its end.
func (a *app) read(page *view.Page) {
	for {
		switch key := a.awaitKey(a.over(page.Draw)); {
		case key == "esc" || key == "q" || key == "enter" && (!page.Snug || page.AtEnd()) || key == "space" && page.AtEnd():
			return
		case key == "space" || key == "enter":
			page.Top += page.Rows() - 1
		default:
			page.Top = max(page.Top+scroll(key, page.Rows()-1), 0)
		}
	}
}

func notice(title, coded string) *view.Page {
	return &view.Page{Title: title, Text: coded, Snug: true, Footer: view.Legend("Enter", "go on")}
}

// tell shows a notice, and waits.
func (a *app) tell(title, coded string) {
	a.brake()
	a.read(notice(title, coded))
}

// sure asks a question whose safe answer is no.
func (a *app) sure(title, question, yes string) bool {
	row, _ := a.choose(&view.List{Title: title, Intro: question, Rows: []view.Row{{Key: "n", Label: "No"}, {Key: "y", Label: yes}}})
	return row == 1
}

func (a *app) help() {
	file := a.settingsFile()
	if a.Page != nil {
		file = ""
	}
	a.read(view.Help(a.settings.Keys, file, !a.published(), a.distinct()))
}
