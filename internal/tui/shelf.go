package tui

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"drl"
	"drl/api"
	"drl/internal/tui/view"
)

// shelf is what the user has installed: mods, which join the campaign, and modules.
type shelf struct {
	content *drl.Content // the campaign, with the mods that work
	entries []installed
	broken  int
}

// installed is a mod or a module; with err, a broken one.
type installed struct {
	path   string
	mods   []api.Mod
	module api.Module
	err    error
}

func (a *app) modsFolder() string { return filepath.Join(a.Folders.Data, "mods") }

// readShelf reads each Lua file and each folder in a folder.
func readShelf(folder string) (entries []installed) {
	names, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []installed{{path: folder, err: err}}
	}
	for _, name := range names {
		entry := installed{path: filepath.Join(folder, name.Name())}
		if info, err := os.Stat(entry.path); strings.HasPrefix(name.Name(), ".") || err == nil && !info.IsDir() && !strings.EqualFold(filepath.Ext(entry.path), ".lua") {
			continue
		}
		if entry.mods, entry.err = drl.ReadPath(entry.path); entry.err != nil {
			entries = append(entries, entry)
		}
		for _, mod := range entry.mods {
			one := installed{path: entry.path, mods: []api.Mod{mod}}
			if mod.Module {
				var fault *api.Fault
				if one.module, fault = api.ReadModule(mod); fault != nil {
					one.err = drl.Faults{fault}
				}
			}
			entries = append(entries, one)
		}
	}
	return entries
}

func (e *installed) isMod() bool { return e.err == nil && !e.mods[0].Module }

// loadMods adds the user's mods to some content, leaving out those that do not load.
func (a *app) loadMods(base *drl.Content) *shelf {
	s := &shelf{content: base, entries: slices.Concat(readShelf(a.Folders.Modules()), readShelf(a.modsFolder()))}
	all := slices.Clone(base.Mods())
	for _, entry := range s.entries {
		if entry.isMod() {
			all = append(all, entry.mods...)
		}
	}
	if len(all) > len(base.Mods()) {
		if content, err := drl.LoadMods(all...); err == nil {
			s.content = content
		} else {
			s.loadOneByOne()
		}
	}
	for _, entry := range s.entries {
		if entry.err != nil {
			s.broken++
		}
	}
	return s
}

func (s *shelf) loadOneByOne() {
	for i := range s.entries {
		if entry := &s.entries[i]; entry.isMod() {
			var content *drl.Content
			if content, entry.err = drl.LoadMods(slices.Concat(s.content.Mods(), entry.mods)...); entry.err == nil {
				s.content = content
			}
		}
	}
}

func (e *installed) row() view.Row {
	name := quoted(filepath.Base(e.path))
	switch {
	case e.err != nil:
		return view.Row{Label: "@R(broken) @l" + name, Detail: describe(e.err)}
	case e.isMod():
		return view.Row{Label: "@d(mod) @l" + name, Detail: "This mod is part of every new game, and its levels are in the draw."}
	}
	kind := "A single level"
	if e.module.Episode {
		kind = "An episode"
	}
	return view.Row{Label: "@L" + e.module.Name, Detail: fmt.Sprintf("@d%s by %s\n\n@l%s", kind, e.module.Author, e.module.Description)}
}

func (a *app) shelfMenu(request Request, s *shelf) {
	list := &view.List{
		Title: "Modules and mods", Footer: view.Legend("Enter", "play", "Esc", "back"),
		Intro: fmt.Sprintf("@dModules go in @l%s\n@dLevels and other mods go in @l%s", quoted(a.Folders.Modules()), quoted(a.modsFolder())),
	}
	for _, entry := range s.entries {
		list.Rows = append(list.Rows, entry.row())
	}
	if len(s.entries) == 0 {
		list.Intro, list.Footer = "Nothing is installed.\n\n"+list.Intro, view.Legend("Esc", "back")
	}
	for played := a.games; a.games == played; {
		row, _ := a.choose(list.Letter())
		if row < 0 {
			return
		}
		entry := s.entries[row]
		if entry.isMod() {
			continue
		}
		if entry.err == nil {
			request.Content, entry.err = drl.LoadMods(entry.mods...)
		}
		if entry.err != nil {
			a.tell(quoted(filepath.Base(entry.path)), describeFaults(entry.err))
			continue
		}
		request.Setup.Module = entry.module.ID
		a.newGame(request, a.offeredSeed(request))
	}
}
