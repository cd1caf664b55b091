package ui

import (
	"fmt"

	"drl"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
)

// choice is one value of a line of the form.
type choice struct {
	label, detail string
	apply         func(*drl.Setup)
}

// formLine is a line of the new-game form: one of some choices or, with none, typed text.
type formLine struct {
	name         string
	choices      []choice
	chosen       int
	typed        field
	blank, about string // what typed text is while it is empty, and for
}

func (l *formLine) offer(c choice, chosen bool) {
	if chosen {
		l.chosen = len(l.choices)
	}
	l.choices = append(l.choices, c)
}

func (l *formLine) row(selected bool) view.Row {
	name := fmt.Sprintf("@d%-12s@L", l.name)
	if len(l.choices) > 0 {
		c := l.choices[l.chosen]
		return view.Row{Label: fmt.Sprintf("%s@y< @L%s @y>  @d%d of %d", name, c.label, l.chosen+1, len(l.choices)), Detail: c.detail}
	}
	value := "  " + text.Escape(string(l.typed.text))
	if selected {
		value += "@y_"
	}
	if len(l.typed.text) == 0 {
		value += "@d" + l.blank
	}
	return view.Row{Label: name + value, Detail: l.about}
}

func (l *formLine) change(key settings.Key) {
	count := len(l.choices)
	switch {
	case count == 0:
		l.typed.edit(key)
		l.typed.caret = len(l.typed.text)
	case key == "right" || key == "space" || key == "l" || key == "6":
		l.chosen = (l.chosen + 1) % count
	case key == "left" || key == "h" || key == "4":
		l.chosen = (l.chosen + count - 1) % count
	}
}

// fillIn runs a form, and reports whether it was accepted.
func (a *app) fillIn(title string, lines []*formLine, objection func() string) bool {
	list := &view.List{
		Title: title, Width: 68, LeastDetail: 3,
		Footer: view.Legend("Up Down", "line", "Left Right", "change", "Enter", "begin", "Esc", "back"),
	}
	for {
		list.Rows = nil
		for i, line := range lines {
			list.Rows = append(list.Rows, line.row(i == list.Selected))
		}
		list.Rows = append(list.Rows, view.Row{Label: "@yBegin", Barred: objection()})
		event := a.await(a.over(list.Draw), driver.Forever)
		if row := list.RowAt(event.At); event.Kind == driver.Click && row >= 0 {
			list.Selected, event.Key = row, "right"
			if row == len(lines) {
				event.Key = "enter"
			}
		}
		_, printable := event.Key.Rune()
		typing := printable && list.Selected < len(lines) && len(lines[list.Selected].choices) == 0
		switch {
		case cancels(event):
			return false
		case event.Key == "enter" && objection() == "":
			return true
		case event.Key == "enter":
			list.Selected = len(lines)
		case !typing && scroll(event.Key, 1) != 0:
			moveSelection(list, event.Key)
		case list.Selected < len(lines):
			lines[list.Selected].change(event.Key)
		}
	}
}
