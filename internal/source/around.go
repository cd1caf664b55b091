package source

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"drl/engine/text"
)

// mostNeighbours is the number of scripts above which a folder is taken for a collection, and not for a mod.
const mostNeighbours = 40

// deepest is how many folders down a mod's file is expected at most.
const deepest = 4

// Around returns the path that a file, named in full, is best checked with, and its mods; or none if it cannot be read.
// That is the nearest folder above it that is a module, has data files, or is named in its scripts' requires;
// or else its own folder, unless that has many scripts or two that register one id; or else the file alone.
func (r Reader) Around(name string) (string, []Mod) {
	own := filepath.Dir(name)
	if !filepath.IsAbs(name) {
		return name, nil
	}
	for folder, levels := own, 0; levels < deepest; folder, levels = filepath.Dir(folder), levels+1 {
		if r.holdsModule(folder) || r.holdsMeta(folder) || r.looksLikeMod(folder) {
			if mods, err := r.Path(folder); err == nil && holds(mods, name) {
				return folder, mods
			}
		}
	}
	if neighbours := r.scriptsIn(own); len(neighbours) <= mostNeighbours && !clash(neighbours) {
		mod := Mod{Name: filepath.Base(own), Files: neighbours}
		for _, f := range neighbours {
			mod.Run = append(mod.Run, f.Path)
		}
		if holds([]Mod{mod}, name) {
			return own, []Mod{mod}
		}
	}
	mods, _ := r.Path(name) // with an error there are none
	return name, mods
}

func holds(mods []Mod, name string) bool {
	return IsTest(name) || slices.ContainsFunc(mods, func(mod Mod) bool {
		return slices.ContainsFunc(slices.Concat(mod.Files, mod.Data), func(f File) bool { return f.Name == name })
	})
}

// scriptsIn reads those at the top of a folder, but stops at one more than a mod is likely to have.
func (r Reader) scriptsIn(folder string) (files []File) {
	entries, _ := fs.ReadDir(r.volume, folder) // one that cannot be listed has none
	for _, entry := range entries {
		if name := entry.Name(); IsLua(name) && !IsTest(name) && !isHidden(name) && len(files) <= mostNeighbours {
			if f, err := r.File(filepath.Join(folder, name)); err == nil {
				files = append(files, f)
			}
		}
	}
	return files
}

func (r Reader) looksLikeMod(folder string) bool {
	top, _ := fs.ReadDir(r.volume, folder)
	var names []File
	for _, entry := range top {
		names = append(names, File{Path: entry.Name()}, File{Path: entry.Name() + "/any.json"})
	}
	requires := regexp.MustCompile(`require[\s(]*["']` + regexp.QuoteMeta(strings.ToValidUTF8(filepath.Base(folder), "")) + `:`)
	return slices.ContainsFunc(r.formats.among(names), func(f File) bool { return !r.formats.OnlyMap(f.Path) }) ||
		slices.ContainsFunc(r.scriptsIn(folder), func(f File) bool { return requires.Match(f.Source) || readsMap().Match(f.Source) })
}

var (
	readsMap   = text.Pattern(`\bread_map\b`)
	registered = text.Pattern(`(?m)^register_\w+[\s(]*["'](\w+)`)
)

func clash(files []File) bool {
	owners := map[string]string{}
	for _, f := range files {
		for _, match := range registered().FindAllSubmatch(f.Source, -1) {
			if id := string(match[1]); owners[id] != "" && owners[id] != f.Name {
				return true
			}
			owners[string(match[1])] = f.Name
		}
	}
	return false
}
