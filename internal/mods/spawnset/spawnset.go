// Package spawnset reads arenas: Devil Daggers spawnset files, and the JSON that
// may stand beside them. It knows no Lua, and no game in play.
package spawnset

import (
	"path"
	"strings"

	"drl/engine/arena"
	"drl/engine/data"
	"drl/engine/text"
	"drl/internal/mods"
	"drl/internal/source"
)

// Arena is one spawnset with its JSON.
type Arena struct {
	ID                   string
	Name, Entry, Welcome string
	// Depths holds the least and greatest depth of its stairs, or nothing.
	Depths []int
	Spec   arena.Spec
	Data   data.Value
	// File is the spawnset, and Settings its JSON or nil.
	File, Settings *mods.Document
	// EnemyLines holds where Settings names each type's being.
	EnemyLines [arena.Types]int
}

// Claims reports whether a path within a mod, in lower case, is an arena's file.
func Claims(name string) bool { return path.Dir(name) == "arenas" }

// Files returns a mod's spawnsets.
func Files(folder *mods.Folder) (files []*mods.Document) {
	for _, f := range folder.Files {
		if Claims(strings.ToLower(f.Path)) && !mods.HasExtension(f.Path, ".json") {
			files = append(files, f)
		}
	}
	return files
}

// Read hands over each arena of a mod that has no error, and notes problems on
// their files. They come one by one, as the data of a thousand would fill the heap.
func Read(folder *mods.Folder, take func(*Arena)) {
	settings := settingsOf(folder)
	for _, f := range Files(folder) {
		own := settings[mods.ID(f.Path)]
		if a := readArena(f, own.File, own.Root); a != nil {
			take(a)
		}
	}
}

// settingsOf returns the JSON files by id, each laid over its ancestors.
func settingsOf(folder *mods.Folder) map[string]mods.Source {
	all, settings, used := mods.Kind{Noun: "arena JSON"}, map[string]mods.Source{}, map[string]bool{}
	for _, f := range folder.Files {
		switch id := mods.ID(f.Path); {
		case !Claims(strings.ToLower(f.Path)) || !mods.HasExtension(f.Path, ".json"):
		case settings[id].File != nil:
			f.Errorf(1, "duplicate-id", "the id %q is taken: %s has it too", id, settings[id].File.Name)
		default:
			// A file that nothing uses may hold anything, so its problems wait.
			root, _ := (&mods.Document{File: source.File{Source: f.Source}}).JSON()
			settings[id], all.Sources = mods.Source{File: f}, append(all.Sources, &mods.Source{ID: id, File: f, Root: root})
		}
	}
	spawnsets := map[string]bool{}
	for _, f := range Files(folder) {
		spawnsets[mods.ID(f.Path)] = true
	}
	for _, own := range all.Sources {
		if lineage := all.Lineage(own); spawnsets[own.ID] {
			for _, s := range append(lineage, own) {
				used[s.ID] = true
			}
			settings[own.ID] = mods.Source{File: own.File, Root: all.Flatten(lineage)}
		}
	}
	for _, s := range all.Sources {
		if used[s.ID] {
			s.File.JSON()
		} else {
			s.File.Warnf(1, "unused-file", "there is no spawnset %q beside it", source.Stem(s.File.Path))
		}
	}
	return settings
}

// readArena reads a spawnset, with what is written in its JSON, which may be nil. It returns nil after noting an error.
func readArena(file, settings *mods.Document, written data.Value) *Arena {
	if !file.Readable(0) {
		return nil
	}
	p := parse(file)
	if p.err != nil {
		file.Report(p.err)
		return nil
	}
	a := &Arena{ID: mods.ID(file.Path), Name: text.Escape(text.Line(source.Stem(file.Path))), File: file, Settings: settings}
	if settings != nil {
		if !settings.Failed() {
			p.readSettings(a, written)
		}
		if settings.Failed() {
			return nil
		}
	}
	p.checkGround()
	a.Spec, a.Data = p.spec, p.tree(written)
	return a
}

// checkGround warns of positions that have had to move.
func (p *parser) checkGround() {
	ground := p.spec.Lay()
	if ground.StartMoved {
		p.startFrom.warn("off-the-floor", "the start is off the floor, and moves to (%d,%d)", ground.Start.X, ground.Start.Y)
	}
	if ground.DaggerMoved && p.spec.Mode == arena.Race {
		p.daggerFrom.warn("off-the-floor", "the dagger is off the floor, and moves to (%d,%d)", ground.Dagger.X, ground.Dagger.Y)
	}
}

// tree returns the files as scripts see them: the JSON's members, and then the spawnset's.
func (p *parser) tree(settings data.Value) data.Value {
	s := &p.spec
	point := func(at arena.Point) data.Value { return data.OfObject(data.Of(at.X).As("x"), data.Of(at.Z).As("z")) }
	var times []data.Value
	for i, name := range arena.MedalNames {
		times = append(times, data.Of(s.Medals[i]).As(name))
	}
	return data.OfObject(append(settings.Items,
		data.Of(p.spawnVersion).As("spawn_version"), data.Of(p.worldVersion).As("world_version"),
		data.Of(s.ShrinkStart).As("shrink_start"), data.Of(s.ShrinkEnd).As("shrink_end"), data.Of(s.ShrinkRate).As("shrink_rate"),
		data.Of(s.Brightness).As("brightness"), data.Of(s.Mode).As("mode"), data.Of(s.Dimension).As("dimension"),
		data.OfList(s.Heights, data.Of).As("heights"), point(s.Dagger).As("dagger"), point(s.Start).As("start"),
		data.OfObject(times...).As("times"), data.Of(s.Hand).As("hand"), data.Of(s.ExtraGems).As("gems"),
		data.Of(s.TimerStart).As("timer_start"),
		data.OfList(s.Entries, func(e arena.Entry) data.Value {
			return data.OfObject(data.Of(e.Type).As("type"), data.Of(e.Delay).As("delay"))
		}).As("spawns"),
		data.Value{Kind: data.List, Items: p.unknown}.As("extensions"),
	)...)
}
