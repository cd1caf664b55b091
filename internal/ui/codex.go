package ui

import (
	"slices"
	"strings"

	"drl/api"
	"drl/engine/text"
	"drl/internal/codex"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
)

// codex lets the player browse and search the rules and the registries.
func (a *app) codex(scripts *api.Runtime) {
	all, query := codex.All(scripts), newField("", longestSeed)
	var symbols view.Symbols
	if a.distinct() {
		symbols = view.NewSymbols(scripts)
	}
	for list, entries := codexList(all, symbols, ""); ; {
		event := a.await(a.over(list.Draw), driver.Forever)
		if row := list.RowAt(event.At); event.Kind == driver.Click && row >= 0 {
			list.Selected = row
		}
		_, typing := event.Key.Rune()
		switch {
		case event.Key == "esc" && len(query.text) > 0:
			query = newField("", longestSeed)
			list, entries = codexList(all, symbols, "")
		case cancels(event):
			return
		case typing || event.Key == "backspace" || event.Key == "ctrl+u":
			query.edit(event.Key)
			list, entries = codexList(all, symbols, string(query.text))
		case len(entries) == 0 || event.Kind != driver.Press:
		case event.Key == "enter":
			a.read(&view.Page{Title: entries[list.Selected].Title, Text: entryText(entries[list.Selected]), Snug: true, Footer: view.Legend("Esc", "back")})
		case event.Key == "right" || event.Key == "left":
			list.TurnChapter(event.Key == "right")
		default:
			moveSelection(list, event.Key)
		}
	}
}

// codexList returns the entries that have each word of a query, and the entry of each row. Those that have them in the title come first.
func codexList(all []codex.Chapter, symbols view.Symbols, query string) (list *view.List, entries []codex.Entry) {
	list = &view.List{
		Title: "Codex", Intro: "@dSearch: @L" + text.Escape(query) + "@y_", LeastDetail: 100,
		Footer: view.Legend("type", "search", "Up Down", "browse", "Left Right", "chapter", "Enter", "read", "Esc", "back"),
	}
	has := func(coded string) bool {
		plain := strings.ReplaceAll(strings.ToLower(text.Plain(coded)), "armor", "armour")
		return !slices.ContainsFunc(strings.Fields(strings.ReplaceAll(strings.ToLower(query), "armor", "armour")),
			func(word string) bool { return !strings.Contains(plain, word) })
	}
	for _, inTitle := range []bool{true, false} {
		for _, chapter := range all {
			heading := view.Row{Label: "@y" + chapter.Title, Heading: true}
			for _, e := range chapter.Entries {
				if has(e.Title) != inTitle || !has(chapter.Title+" "+e.Title+" "+entryText(e)) {
					continue
				} else if heading.Label != "" {
					list.Rows, entries, heading = append(list.Rows, heading), append(entries, e), view.Row{}
				}
				row := view.Row{Label: e.Title, Detail: "@L" + e.Title + "@l\n" + entryText(e)}
				if e.Sign.Glyph != 0 {
					row.Label = symbols.Badge(&e.Sign) + " " + e.Title
				}
				list.Rows, entries = append(list.Rows, row), append(entries, e)
			}
		}
	}
	if len(entries) == 0 {
		list.Rows = []view.Row{{Label: "@dnothing", Detail: "No entry has those words."}}
	}
	return list, entries
}

func entryText(e codex.Entry) string {
	var lines []string
	for _, fact := range e.Facts {
		lines = append(lines, view.Labelled(fact.Label, fact.Value))
	}
	return strings.TrimSpace(strings.Join(append(lines, "", "@l"+e.Text), "\n"))
}
