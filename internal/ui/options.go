package ui

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
)

const optionsIntro = "@dChanges apply at once, and are kept."

// options lets the player change each setting and key.
func (a *app) options() {
	list := &view.List{Title: "Options", Width: 76, LeastDetail: 2, Intro: optionsIntro}
	for {
		list.Rows = a.optionRows()
		list.Footer = view.Legend("Left Right", "change", "Esc", "back")
		entry := list.Selected - len(settings.Options) - 1
		if entry >= 0 {
			list.Footer = view.Legend("Enter", "add a key", "Backspace", "remove the last", "Esc", "back")
		}
		event := a.await(a.over(list.Draw), driver.Forever)
		if row := list.RowAt(event.At); event.Kind == driver.Click && row >= 0 {
			list.Selected, entry, event.Key = row, row-len(settings.Options)-1, "enter"
		}
		switch step := map[settings.Key]int{"enter": 1, "space": 1, "right": 1, "l": 1, "left": -1, "h": -1}[event.Key]; {
		case cancels(event):
			return
		case entry < 0 && step != 0:
			option := settings.Options[list.Selected]
			next := slices.Index(option.Values, option.In(&a.settings)) + len(option.Values) + step
			list.Intro = a.change(func(f *settings.File) (string, error) {
				return optionsIntro, f.Set(option, option.Values[next%len(option.Values)])
			})
		case entry >= 0 && (event.Key == "enter" || event.Key == "backspace" || event.Key == "delete"):
			list.Intro = a.rebind(settings.Actions[entry], event.Key == "enter", list)
		default:
			moveSelection(list, event.Key)
		}
	}
}

func (a *app) optionRows() (rows []view.Row) {
	for _, option := range settings.Options {
		value := strings.NewReplacer("true", "on", "false", "off").Replace(option.In(&a.settings))
		if option.Name == "colors" {
			value = a.settings.Colors
		}
		rows = append(rows, view.Row{Label: fmt.Sprintf("%-28s@y< @L%s @y>", option.Label, value), Detail: option.Help})
	}
	rows = append(rows, view.Row{Label: "@yKeys", Heading: true})
	for _, entry := range settings.Actions {
		rows = append(rows, view.Row{Label: fmt.Sprintf("%-28s@L%s", entry.Help, view.KeysOf(a.settings.Keys, entry.Action))})
	}
	return rows
}

// rebind adds the next key to an action, or removes its last, and says what has come of that.
func (a *app) rebind(entry settings.Entry, add bool, list *view.List) string {
	keys := slices.Clone(a.settings.Keys[entry.Action])
	if !add {
		keys = keys[:max(len(keys)-1, 0)]
	} else {
		list.Intro, list.Footer = "@yPress the key for: "+entry.Help, view.Legend("Esc", "cancel")
		event := a.await(a.over(list.Draw), driver.Forever)
		for event.Kind != driver.Press && !cancels(event) {
			event = a.await(a.over(list.Draw), driver.Forever)
		}
		// Esc is the menu's key, which must not be lost for good.
		if event.Kind != driver.Press || event.Key == "esc" && entry.Action != settings.Menu || slices.Contains(keys, event.Key) {
			return optionsIntro
		}
		keys = append(keys, event.Key)
	}
	return a.change(func(f *settings.File) (string, error) {
		loser, err := f.Bind(entry.Action, keys)
		i := slices.IndexFunc(settings.Actions, func(e settings.Entry) bool { return e.Action == loser })
		if i < 0 {
			return optionsIntro, err
		}
		return fmt.Sprintf("@y%s is taken from \"%s\", which now has: %s", text.Escape(keys[len(keys)-1].Label()), settings.Actions[i].Help,
			view.KeysOf(f.Settings().Keys, loser)), err
	})
}

// change edits the settings file, applies it, and returns what there is to say. If the file cannot be written, the change lasts until the end.
func (a *app) change(edit func(*settings.File) (string, error)) string {
	file := a.unwritten
	if file == nil {
		data, err := fs.ReadFile(a.Folders.Medium, a.settingsFile())
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return describe(err)
		}
		file = settings.NewFile(data)
	}
	said, err := edit(file)
	if err != nil {
		return describe(err)
	}
	a.settings, a.unwritten = file.Settings(), nil
	if err := a.Folders.Medium.Replace(a.settingsFile(), file.Bytes()); err != nil {
		a.unwritten = file
		return "@RThe change holds for now, but cannot be kept: " + describe(err)
	}
	return said
}

// distinct reports whether nothing is to differ by its colour alone.
func (a *app) distinct() bool {
	return a.settings.Symbols == "distinct" ||
		a.settings.Symbols == "auto" && (a.settings.Palette != "standard" || a.terminal.Display().Depth == canvas.Mono)
}

// symbols are made again on each level, which may have registered monsters.
func (p *play) symbols() view.Symbols {
	if !p.distinct() {
		return nil
	} else if p.ownSymbols == nil {
		p.ownSymbols = view.NewSymbols(p.game.Scripts())
	}
	return p.ownSymbols
}
