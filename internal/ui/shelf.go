package ui

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"drl"
	"drl/api"
	"drl/internal/source"
)

// shelf is what the user has installed: mods, which join the campaign, and modules.
type shelf struct {
	base    *drl.Content // of the command line
	content *drl.Content // the campaign, with the mods that are on and work
	vaults  []api.Mod    // the shipped ones, unless they are off
	entries []installed
}

// installed is a mod or a module.
type installed struct {
	// name is the file's or the folder's, by which the profile knows it.
	name   string
	mod    api.Mod
	module api.Module
	off    bool
	// unread is why it cannot be read, and refused why it does not load with the others.
	unread, refused error
}

// readShelf reads each Lua file, pack and folder in a folder.
func (a *app) readShelf(folder string) (entries []installed) {
	names, err := fs.ReadDir(a.Folders.Medium, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []installed{{name: filepath.Base(folder), unread: err}}
	}
	for _, name := range names {
		path := filepath.Join(folder, name.Name())
		if info, err := fs.Stat(a.Folders.Medium, path); strings.HasPrefix(name.Name(), ".") ||
			err == nil && !info.IsDir() && !source.IsLua(path) && !source.IsPack(path) {
			continue
		}
		mods, err := a.ReadMods(path)
		if err != nil {
			entries = append(entries, installed{name: name.Name(), unread: err})
		}
		for _, mod := range mods {
			entry := installed{name: name.Name(), mod: mod}
			if len(mods) > 1 {
				entry.name += "/" + mod.Name
			}
			if mod.Module {
				var fault *api.Fault
				if entry.module, fault = api.ReadModule(mod); fault != nil {
					entry.unread = drl.Faults{fault}
				}
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

func (e *installed) skipped() bool { return errors.Is(e.unread, drl.ErrNoContent) }

// failure returns why it is broken, or nil.
func (e *installed) failure() error {
	if e.off || e.skipped() {
		return nil
	}
	return cmp.Or(e.unread, e.refused)
}

func (e *installed) joins() bool {
	return !e.off && e.unread == nil && e.refused == nil && !e.mod.Module
}

// faultsIn returns those of the faults that lie in its files.
func (e *installed) faultsIn(faults drl.Faults) drl.Faults {
	files := slices.Concat(e.mod.Files, e.mod.Data)
	return slices.DeleteFunc(slices.Clone(faults), func(fault *drl.Fault) bool {
		return !slices.ContainsFunc(files, func(f api.File) bool { return f.Name == fault.File })
	})
}

// loadMods adds the user's mods to some content, leaving out those that are off or do not load.
func (a *app) loadMods(base *drl.Content) *shelf {
	s := &shelf{base: base, entries: slices.Concat(a.readShelf(a.Folders.Modules()), a.readShelf(a.Folders.Mods()))}
	if a.settings.Vaults {
		s.vaults = shippedVaults()
	}
	record, _ := a.store.Profile() // the profile screen reports a damaged one
	for i := range s.entries {
		s.entries[i].off = slices.Contains(record.ModsOff, s.entries[i].name) && !s.entries[i].mod.Module
	}
	s.load()
	return s
}

// shippedVaults returns that mod as part of the stock content, so that it breaks no mod that has one of its ids.
func shippedVaults() []api.Mod {
	mods, _ := drl.ReadPath("drl:vaults") // embedded files cannot fail
	mods[0].Yields = true
	return mods
}

// with loads the vaults, the mods among the first n entries, and then the command line's.
func (s *shelf) with(n int) (*drl.Content, error) {
	mods := slices.Clone(s.vaults)
	for _, entry := range s.entries[:n] {
		if entry.joins() {
			mods = append(mods, entry.mod)
		}
	}
	if len(mods) == 0 {
		return s.base, nil
	}
	return drl.LoadMods(append(mods, s.base.Mods()...)...)
}

// load loads the mods together, as one may refer to a later one, and drops one broken mod at a time.
func (s *shelf) load() {
	for i := range s.entries {
		s.entries[i].refused = nil
	}
	for {
		var err error
		if s.content, err = s.with(len(s.entries)); err == nil {
			return
		}
		s.refuseOne(err)
	}
}

func (s *shelf) refuseOne(err error) {
	faults, _ := errors.AsType[drl.Faults](err)
	for i := range s.entries {
		if own := s.entries[i].faultsIn(faults); s.entries[i].joins() && len(own) > 0 {
			s.entries[i].refused = own
			return
		}
	}
	// The fault has shown in another's file, so the first mod that brings it about is to blame.
	last := -1
	for i := range s.entries {
		if s.entries[i].joins() {
			last = i
			if _, sooner := s.with(i + 1); sooner != nil {
				err = sooner
				break
			}
		}
	}
	if last < 0 { // the command line's mods load, but not after the vaults
		s.vaults = nil
		return
	}
	s.entries[last].refused = err
}

func (s *shelf) broken() (count int) {
	for i := range s.entries {
		if s.entries[i].failure() != nil {
			count++
		}
	}
	return count
}
