package ui

import (
	"fmt"
	"slices"
	"strings"

	"drl"
	"drl/internal/store/profile"
	"drl/internal/ui/view"
)

func (s *shelf) row(e *installed) view.Row {
	name := quoted(e.name)
	switch {
	case e.skipped():
		return view.Row{Label: "@d(skipped) " + name, Detail: "There is no script and no data file in this folder."}
	case e.off:
		return view.Row{Label: "@d[ ] " + name, Detail: "This mod is off.\n\n" + e.contents()}
	case e.failure() != nil:
		return view.Row{Label: "@R(broken) @l" + name, Detail: describe(e.failure())}
	case !e.mod.Module:
		detail := "This mod is part of every new game.\n\n" + e.contents()
		if warnings := e.faultsIn(s.content.Warnings()); len(warnings) > 0 {
			detail += "\n\n@y" + quoted(warnings[0].Message) + "\n@ddrl check lists every warning."
		}
		return view.Row{Label: "@G[x] @l" + name, Detail: detail}
	}
	kind := "A single level"
	if e.module.Episode {
		kind = "An episode"
	}
	return view.Row{Label: "@L" + e.module.Name, Detail: fmt.Sprintf("@d%s by %s\n\n@l%s", kind, e.module.Author, e.module.Description)}
}

// contents names a mod's first few files, pictures aside.
func (e *installed) contents() string {
	const most = 8
	var paths []string
	for _, f := range slices.Concat(e.mod.Files, e.mod.Data) {
		if !strings.HasSuffix(strings.ToLower(f.Path), ".png") {
			paths = append(paths, quoted(f.Path))
		}
	}
	if len(paths) > most {
		paths = append(paths[:most-1], fmt.Sprintf("and %d more", len(paths)-most+1))
	}
	return "@d" + strings.Join(paths, "\n")
}

func (a *app) shelfMenu(request Request, s *shelf) {
	list := &view.List{
		Title: "Modules and mods", Footer: view.Legend("Space", "mod on or off", "Enter", "play a module", "Esc", "back"),
		Intro: fmt.Sprintf("@dModules go in @l%s\n@dLevels and other mods go in @l%s", quoted(a.Folders.Modules()), quoted(a.Folders.Mods())),
	}
	if len(s.entries) == 0 {
		list.Intro, list.Footer = "Nothing is installed.\n\n"+list.Intro, view.Legend("Esc", "back")
	}
	for played := a.games; a.games == played; {
		list.Rows = nil
		for i := range s.entries {
			list.Rows = append(list.Rows, s.row(&s.entries[i]))
		}
		row, key := a.choose(list.Letter(), "space")
		if row < 0 {
			return
		}
		switch entry := &s.entries[row]; {
		case entry.skipped():
		case !entry.mod.Module && (key == "space" || entry.failure() == nil):
			a.toggle(s, entry)
		case entry.failure() != nil:
			a.tell(quoted(entry.name), describeFaults(entry.failure()))
		default:
			a.playModule(request, entry)
		}
	}
}

func (a *app) toggle(s *shelf, entry *installed) {
	entry.off = !entry.off
	s.load()
	if err := a.store.Update(func(record *profile.Profile) {
		record.ModsOff = slices.DeleteFunc(record.ModsOff, func(name string) bool { return name == entry.name })
		if entry.off {
			record.ModsOff = append(record.ModsOff, entry.name)
		}
	}); err != nil {
		a.tell("Profile", describe(err))
	}
}

func (a *app) playModule(request Request, entry *installed) {
	var err error
	if request.Content, err = drl.LoadMods(entry.mod); err != nil {
		a.tell(quoted(entry.name), describeFaults(err))
		return
	}
	request.Setup.Module = entry.module.ID
	a.newGame(request, a.offeredSeed(request))
}
