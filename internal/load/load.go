// Package load puts mods into a runtime: their scripts, and then the definitions that
// package mods reads from their data files. It alone knows both the data formats and the API.
package load

import (
	"slices"

	"drl/api"
	"drl/internal/mods"
	"drl/internal/source"
)

// format is one kind of data file that a mod may hold.
type format struct {
	source.Format
	// reader returns what adds this format to a runtime.
	reader func(r *api.Runtime) reader
}

// reader takes the data files of each mod in turn. Both methods may note
// faults on the files; those of the runtime go to its OnFault and OnWarning.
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

// Formats tells a [source.Reader] which files are data.
var Formats = func() (all source.Formats) {
	for _, f := range formats {
		all = append(all, f.Format)
	}
	return all
}()

// Into loads scripts and data into a runtime whose OnFault is set. It stops
// short of resolving references if failed says that there is an error.
func Into(r *api.Runtime, all []api.Mod, failed func() bool) {
	var readers []reader
	var folders []*mods.Folder
	for _, f := range formats {
		readers = append(readers, f.reader(r))
	}
	for _, mod := range all {
		folder := dataFolder(mod)
		if len(folder.Files) == 0 {
			r.Add(mod)
			continue
		}
		for _, reader := range readers {
			if early, is := reader.(earlyReader); is {
				early.expect(folder)
			}
		}
		r.Add(mod)
		for _, reader := range readers {
			reader.add(folder)
		}
		report(r, folder)
		folders = append(folders, folder)
	}
	if r.Finish(); failed() || len(folders) == 0 {
		return
	}
	for _, reader := range slices.Backward(readers) { // enemies look for their biomes in the level sets
		reader.resolve()
	}
	for _, folder := range folders {
		report(r, folder)
	}
}

func dataFolder(mod api.Mod) *mods.Folder {
	folder := &mods.Folder{Name: mod.Name, Lone: mod.Lone}
	for _, f := range mod.Data {
		if Formats.OnlyMap(f.Path) {
			continue
		}
		file := &mods.Document{File: f}
		if reason := Formats.WhyUnused(f); reason != "" {
			file.Warnf(1, "unused-file", "%s", reason)
		}
		folder.Files = append(folder.Files, file)
	}
	return folder
}

// report passes on, and forgets, what has been noted on a mod's files.
func report(r *api.Runtime, folder *mods.Folder) {
	for _, file := range folder.Files {
		for _, fault := range file.Faults {
			if !fault.Warning {
				r.OnFault(fault)
			} else if r.OnWarning != nil {
				r.OnWarning(fault)
			}
		}
		file.Faults = nil
	}
}

func idsOf(r *api.Runtime, registry string) (ids []string) {
	for _, p := range r.Prototypes(registry) {
		ids = append(ids, p.Text("id"))
	}
	return ids
}
