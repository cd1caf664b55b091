package drl

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"drl/api"
	"drl/internal/mods"
	"drl/internal/mods/spawnset"
)

// ErrNoContent is the cause of a [PathError] for a folder that holds no mod.
var ErrNoContent = errors.New("there is no .lua file in this folder, and no arena, enemy, manifest or campaign file")

// IsDataFile reports whether a path may be, or end in, that of a file that a data mod carries.
func IsDataFile(name string) bool {
	for rest, more := strings.ToLower(filepath.ToSlash(name)), true; more && !isLitter(name); _, rest, more = strings.Cut(rest, "/") {
		if slices.ContainsFunc(formats, func(f format) bool { return f.claims(rest) || f.needs != nil && f.needs(rest) }) {
			return true
		}
	}
	return false
}

// isLitter reports whether an editor or a file manager has left the file.
func isLitter(name string) bool {
	base := strings.ToLower(filepath.Base(name))
	return base == "thumbs.db" || base == "desktop.ini" || strings.HasSuffix(base, "~") || isLua(base)
}

func isClaimed(name string) bool {
	return slices.ContainsFunc(formats, func(f format) bool { return f.claims(strings.ToLower(name)) })
}

// properPath returns where a file that has just missed being read would be: without
// the .txt that an editor has added, or out of a subfolder. For any other, it returns "".
func properPath(name string) string {
	if isClaimed(name) || isLitter(name) {
		return ""
	}
	if mods.HasExtension(name, ".txt") && isClaimed(stem(name)) {
		return stem(name)
	}
	for folder := path.Dir(path.Dir(name)); folder != path.Dir(folder); folder = path.Dir(folder) {
		if moved := path.Join(folder, path.Base(name)); isClaimed(moved) {
			return moved
		}
	}
	return ""
}

// dataAmong picks the files that the formats read or that loading warns of, from those of a mod's folder.
func dataAmong(files []api.File) (picked []api.File) {
	files = slices.Clone(files)
	for i, f := range files { // an archive from Windows can unpack into names such as enemies\rat.json
		files[i].Path = strings.ReplaceAll(f.Path, `\`, "/")
	}
	var present []format
	for _, f := range formats {
		if slices.ContainsFunc(files, f.takes) {
			present = append(present, f)
		}
	}
	isMod := len(present) > 0 || slices.ContainsFunc(files, func(f api.File) bool { return isLua(f.Path) && path.Dir(f.Path) == "." })
	for _, file := range files {
		if isMod && properPath(file.Path) != "" ||
			slices.ContainsFunc(present, func(f format) bool {
				return f.takes(file) || f.needs != nil && f.needs(strings.ToLower(file.Path))
			}) {
			picked = append(picked, file)
		}
	}
	return picked
}

func (f format) takes(file api.File) bool {
	return !isLitter(file.Path) && f.claims(strings.ToLower(file.Path))
}

// refuseLinks returns an error if a link stands in place of one of the formats' folders.
func refuseLinks(files []api.File) error {
	for _, file := range files {
		inside := file.Path + "/level_set.json" // a name that each of those folders takes, config too
		if file.Unreadable != "" && !isLua(file.Path) && !isClaimed(file.Path) && isClaimed(inside) {
			return &PathError{file.Name, errors.New(file.Unreadable)}
		}
	}
	return nil
}

// carryLinks gives a mod the linked folders that none has, so that loading warns of them.
// Where they are all that there is, it returns an error.
func carryLinks(all []api.Mod, files []api.File) error {
	for _, file := range files {
		if file.Unreadable != linkedFolder || slices.ContainsFunc(all, func(m api.Mod) bool {
			return slices.ContainsFunc(m.Data, func(f api.File) bool { return f.Name == file.Name })
		}) {
			continue
		} else if len(all) == 0 {
			return &PathError{file.Name, errors.New(linkedFolder)}
		}
		all[0].Data = append(all[0].Data, file)
	}
	return nil
}

// isSpawnset tells an arena that is named alone from a script with no extension.
func isSpawnset(file api.File) bool {
	return !isLua(file.Path) && (spawnset.Resembles(file.Source) || inArenas(file.Name))
}

func inArenas(name string) bool {
	full, _ := filepath.Abs(name)
	return strings.EqualFold(filepath.Base(filepath.Dir(full)), "arenas")
}

// loneArena is the mod of one spawnset, with the JSON beside it.
func loneArena(file api.File) api.Mod {
	mod := api.Mod{Name: mods.Stem(file.Path), Data: []api.File{file}, Lone: true}
	beside := api.File{Path: stem(file.Path) + ".json", Name: strings.TrimSuffix(file.Name, path.Ext(file.Path)) + ".json"}
	var err error
	if beside.Source, err = readFile(os.Stat, os.Open, beside.Name); err != nil {
		beside.Unreadable = withoutPath(err).Error()
	}
	if beside.Name != file.Name && !errors.Is(err, fs.ErrNotExist) {
		mod.Data = append(mod.Data, beside)
	}
	for i := range mod.Data {
		mod.Data[i].Path = "arenas/" + mod.Data[i].Path
	}
	return mod
}
