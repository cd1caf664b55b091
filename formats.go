package drl

import (
	"slices"

	"drl/api"
	"drl/internal/mods"
	"drl/lua"
)

// format is one kind of data file that a mod may hold.
type format struct {
	// claims reports whether a file, by its path within a mod in lower case, is of
	// this format. One such file makes a folder a mod.
	claims func(path string) bool
	// needs, if set, picks further files to carry with a mod that has a claimed one.
	needs func(path string) bool
	// reader returns what adds this format to a runtime.
	reader func(r *api.Runtime) reader
}

// reader takes the data files of each mod in turn. Both methods may note
// problems on the files; those of the runtime go to its OnFault and OnWarning.
type reader interface {
	// add runs after the mod's scripts and its files of the formats before.
	add(folder *mods.Folder)
	// resolve runs once every mod has been added without an error, and checks references.
	resolve()
}

// earlyReader is a reader with something to do before a mod's scripts run.
type earlyReader interface{ expect(folder *mods.Folder) }

// formats lists the data formats in the order in which a mod's files load:
// enemies, manifest, arenas, campaign files.
var formats = []format{enemyFormat, manifestFormat, arenaFormat, campaignFormat}

// addMods loads scripts and data into a runtime whose OnFault is set. It stops
// short of resolving references if failed says that there is an error.
func addMods(r *api.Runtime, all []api.Mod, failed func() bool) {
	var readers []reader
	var folders []*mods.Folder
	for _, f := range formats {
		readers = append(readers, f.reader(r))
	}
	for _, mod := range all {
		if len(mod.Data) == 0 {
			r.Add(mod)
			continue
		}
		folder := dataFolder(mod)
		for _, reader := range readers {
			if early, is := reader.(earlyReader); is {
				early.expect(folder)
			}
		}
		r.Add(mod)
		for _, reader := range readers {
			reader.add(folder)
		}
		reportProblems(r, folder)
		folders = append(folders, folder)
	}
	if failed() || len(folders) == 0 {
		return
	}
	for _, reader := range slices.Backward(readers) { // enemies look for their biomes in the level sets
		reader.resolve()
	}
	for _, folder := range folders {
		reportProblems(r, folder)
	}
}

func dataFolder(mod api.Mod) *mods.Folder {
	folder := &mods.Folder{Name: mod.Name, Lone: mod.Lone}
	for _, f := range mod.Data {
		refused := f.Unreadable == strayLink || f.Unreadable == errTooLarge.Error()
		file := &mods.File{Path: f.Path, Name: f.Name, Bytes: f.Source, Unreadable: f.Unreadable, Refused: refused}
		if f.Unreadable == linkedFolder && !isClaimed(f.Path) {
			file.Warnf(1, "unused-file", "nothing in it is read: %s", linkedFolder)
		} else if proper := properPath(f.Path); proper != "" {
			file.Warnf(1, "unused-file", "this file is not read; it would be as %s", proper)
		}
		folder.Files = append(folder.Files, file)
	}
	return folder
}

// reportProblems passes on, and forgets, what has been noted on a mod's files.
func reportProblems(r *api.Runtime, folder *mods.Folder) {
	for _, file := range folder.Files {
		for _, p := range file.Problems {
			fault := &api.Fault{Code: p.Code, Warning: p.Warning, Binary: p.Line == 0, Offset: p.Offset}
			fault.Position, fault.Message = lua.Position{File: file.Name, Line: p.Line}, p.Message
			if !p.Warning {
				r.OnFault(fault)
			} else if r.OnWarning != nil {
				r.OnWarning(fault)
			}
		}
		file.Problems = nil
	}
}

// LoadRegardless loads what it can of mods that have errors, for a tool that wants
// their names and the warnings of their data files. No game can be played in it.
func LoadRegardless(all ...api.Mod) (*api.Runtime, []*Fault) {
	stock, _ := Stock()
	c := &Content{mods: append([]api.Mod{stock}, all...)}
	r, _ := c.run(c.keepWarnings) // Load returns the errors
	r.OnWarning = nil
	return r, c.warnings
}

func (c *Content) keepWarnings(r *api.Runtime) {
	r.OnWarning = func(fault *Fault) {
		if fault.Warning {
			c.warnings = append(c.warnings, fault)
		}
	}
}

// Warnings returns the likely mistakes that loading found in data files.
func (c *Content) Warnings() []*Fault { return slices.Clone(c.warnings) }

func idsOf(r *api.Runtime, registry string) (ids []string) {
	for _, p := range r.Prototypes(registry) {
		ids = append(ids, p.Text("id"))
	}
	return ids
}
