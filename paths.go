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
	"drl/internal/store/save"
	"drl/lua"
)

func isLua(name string) bool  { return strings.EqualFold(path.Ext(name), ".lua") }
func isTest(name string) bool { return strings.HasSuffix(strings.ToLower(name), "_test.lua") }

// ReadPaths is [ReadPath] for several; a file that two of them reach loads once.
func ReadPaths(paths ...string) ([]api.Mod, error) {
	var all []api.Mod
	seen := map[string]bool{}
	for _, name := range paths {
		mods, err := ReadPath(name)
		if err != nil {
			return nil, err
		}
		for _, mod := range mods {
			fresh := false
			for _, f := range slices.Concat(mod.Files, mod.Data) {
				full, _ := filepath.Abs(f.Name)
				if seen[full] {
					mod.Run = slices.DeleteFunc(mod.Run, func(p string) bool { return p == f.Path })
				}
				fresh, seen[full] = fresh || !seen[full], true
			}
			if fresh {
				all = append(all, mod)
			}
		}
	}
	return all, nil
}

// ReadPath reads a Lua file, a spawnset, a module's folder, or a mod's. Of a mod,
// the Lua files at its top run in the order of their names, and those below are
// there for require; if it has none at its top and no data file, each subfolder
// is read in its place. Tests are left out; see [ReadTests].
func ReadPath(name string) ([]api.Mod, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, &PathError{name, err}
	case !info.IsDir() && isTest(name):
		return nil, nil
	case !info.IsDir() && (strings.EqualFold(info.Name(), "module.lua") ||
		strings.EqualFold(info.Name(), "main.lua") && (holdsModule(filepath.Dir(name)) || namedAsModule(filepath.Dir(name)))):
		name = filepath.Dir(name)
	case !info.IsDir():
		file, err := ReadFile(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains([]string{".json", ".xml", ".gvf"}, strings.ToLower(path.Ext(file.Path))) {
			return nil, &PathError{name, errors.New("a data file loads with its mod; name the mod's folder")}
		}
		if isSpawnset(file) {
			return []api.Mod{loneArena(file)}, nil
		}
		return []api.Mod{{Name: stem(file.Path), Files: []api.File{file}, Run: []string{file.Path}}}, nil
	}
	files, err := readFolder(name)
	if err != nil {
		return nil, &PathError{name, err}
	}
	full, _ := filepath.Abs(name)
	if strings.EqualFold(filepath.Base(full), "arenas") && !slices.ContainsFunc(files, func(f api.File) bool { return isLua(f.Path) }) &&
		len(dataAmong(files)) == 0 {
		for i := range files {
			files[i].Path = "arenas/" + files[i].Path
		}
	}
	hasTests := slices.ContainsFunc(files, func(f api.File) bool { return isTest(f.Path) })
	mods, err := group(name, filepath.Base(full), slices.DeleteFunc(files, func(f api.File) bool { return isTest(f.Path) }))
	if err == nil && (len(mods) > 0 || !hasTests) {
		err = carryLinks(mods, files)
	}
	if err == nil && len(mods) == 0 && !hasTests {
		err = ErrNoContent
	}
	if _, named := errors.AsType[*PathError](err); err != nil && !named {
		err = &PathError{name, err}
	}
	if err != nil {
		return nil, err
	}
	return mods, nil
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func namedAsModule(folder string) bool {
	full, _ := filepath.Abs(folder)
	return strings.EqualFold(filepath.Ext(full), ".module")
}

// wrongKind says what a file is, if it is neither a script nor a spawnset.
func wrongKind(name string, content []byte) error {
	kind := save.Kind(content)
	if kind == save.Text {
		return nil
	}
	// A spawnset begins with two small numbers of four bytes. In arenas, its reader says what is wrong.
	spawnset := len(content) > 0 && content[0] != 0 && strings.HasPrefix("\x00\x00\x00", string(content[1:min(4, len(content))]))
	if kind == save.Binary && !isLua(name) && (spawnset || inArenas(name)) {
		return nil
	}
	if _, mistake := lua.Parse(name, content); mistake == nil { // its strings may hold anything
		return nil
	}
	if kind == save.Binary {
		kind += "; drl takes a Lua file, a spawnset in a file not named .lua, or a folder"
	}
	return errors.New("this is " + kind)
}

func holdsModule(folder string) bool {
	entries, _ := os.ReadDir(folder)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), "module.lua") })
}

// group turns the files of a folder into its mod, or those of its subfolders.
func group(folder, name string, files []api.File) (mods []api.Mod, err error) {
	if err := refuseLinks(files); err != nil {
		return nil, err
	}
	mod := api.Mod{Name: name, Data: dataAmong(files)}
	var subfolders []string
	below := map[string][]api.File{}
	for _, f := range files {
		if isLua(f.Path) {
			mod.Files = append(mod.Files, f)
		}
		if top, rest, nested := strings.Cut(f.Path, "/"); nested {
			if below[top] == nil {
				subfolders = append(subfolders, top)
			}
			f.Path = rest
			below[top] = append(below[top], f)
		} else if isLua(f.Path) {
			mod.Run = append(mod.Run, f.Path)
			mod.Module = mod.Module || strings.EqualFold(f.Path, "module.lua")
		}
	}
	if mod.Module {
		mod.Name, mod.Run = strings.TrimSuffix(name, ".module"), nil
	}
	if mod.Module || len(mod.Run) > 0 || len(mod.Data) > 0 {
		mods, subfolders, err = []api.Mod{mod}, nil, readData(folder, mod.Data)
	}
	for _, name := range subfolders {
		more, err := group(filepath.Join(folder, name), name, below[name])
		if err != nil {
			return nil, err
		}
		mods = append(mods, more...)
	}
	if namedAsModule(folder) && !slices.ContainsFunc(mods, func(m api.Mod) bool { return m.Module }) {
		return nil, &PathError{folder, errors.New("this folder is named as a module, but has no module.lua")}
	}
	return mods, err
}
