package source

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// ErrNoContent is the cause of a [PathError] for a folder that holds no mod.
var ErrNoContent = errors.New("there is no .lua file in this folder, and no arena, enemy, manifest or campaign file")

// Paths is [Reader.Path] for several; a file that two of them reach loads once.
func (r Reader) Paths(paths ...string) ([]Mod, error) {
	var all []Mod
	seen := map[string]bool{}
	for _, name := range paths {
		mods, err := r.Path(name)
		if err != nil {
			return nil, err
		}
		for _, mod := range mods {
			fresh := false
			for _, f := range slices.Concat(mod.Files, mod.Data) {
				full, err := r.volume.abs(f.Name)
				if err != nil {
					return nil, r.failure(f.Name, err)
				}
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

// Path reads a file, a folder or a pack as the mods that it holds, as drl.ReadPath describes.
func (r Reader) Path(name string) ([]Mod, error) {
	mods, err := r.read(name)
	for _, mod := range mods {
		for i := range mod.Files {
			if !strings.HasPrefix(name, ShippedPrefix) {
				mod.Files[i].Dialect = r.dialect
			}
		}
	}
	return mods, err
}

func (r Reader) read(name string) ([]Mod, error) {
	r = r.withPacks()
	info, err := fs.Stat(r.volume, name)
	if err != nil {
		return nil, r.failure(name, err)
	}
	full, err := r.volume.abs(name)
	switch {
	case err != nil:
		return nil, r.failure(name, err)
	case info.IsDir():
		return r.folderMods(name, filepath.Base(full))
	case IsTest(name):
		return nil, nil
	case strings.EqualFold(info.Name(), "module.lua"),
		(strings.EqualFold(info.Name(), "main.lua") || strings.EqualFold(info.Name(), metaFile)) && r.holdsMeta(filepath.Dir(name)),
		strings.EqualFold(info.Name(), "main.lua") && (r.holdsModule(filepath.Dir(name)) || namedAsModule(filepath.Dir(full))):
		return r.folderMods(filepath.Dir(name), filepath.Base(filepath.Dir(full)))
	}
	file, err := r.File(name)
	switch {
	case err != nil:
		return nil, err
	case slices.Contains([]string{".json", ".xml", ".gvf"}, strings.ToLower(path.Ext(file.Path))):
		return nil, r.failure(name, errors.New("a data file loads with its mod; name the mod's folder"))
	case !IsLua(name) && (ResemblesSpawnset(file.Source) || inArenas(full)): // or else it is a script with no extension
		return []Mod{r.loneArena(file)}, nil
	}
	return []Mod{{Name: stem(file.Path), Files: []File{file}, Run: []string{file.Path}}}, nil
}

// folderMods reads the mods of a folder, whose own name is base.
func (r Reader) folderMods(folder, base string) ([]Mod, error) {
	files, err := r.readFolder(folder)
	if err != nil {
		return nil, r.failure(folder, err)
	}
	if _, isPack := r.inPack(folder); isPack {
		base = stem(base)
	}
	if strings.EqualFold(base, "arenas") && !slices.ContainsFunc(files, func(f File) bool { return IsLua(f.Path) }) &&
		len(r.formats.among(files)) == 0 {
		for i := range files {
			files[i].Path = "arenas/" + files[i].Path
		}
	}
	isTest := func(f File) bool { return IsTest(f.Path) }
	hasTests := slices.ContainsFunc(files, isTest)
	files = slices.DeleteFunc(files, isTest)
	mods, err := r.group(folder, base, files)
	if err == nil && (len(mods) > 0 || !hasTests) {
		err = carryLinks(mods, files)
	}
	if err == nil && len(mods) == 0 && !hasTests {
		err = ErrNoContent
	}
	if _, named := errors.AsType[*PathError](err); err != nil && !named {
		err = r.failure(folder, err)
	}
	if err != nil {
		return nil, err
	}
	return mods, nil
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func namedAsModule(folder string) bool { return strings.EqualFold(filepath.Ext(folder), ".module") }

func inArenas(full string) bool {
	return strings.EqualFold(filepath.Base(filepath.Dir(full)), "arenas")
}

func (r Reader) holdsModule(folder string) bool {
	entries, _ := fs.ReadDir(r.volume, folder) // a folder that cannot be listed cannot be loaded either
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), "module.lua") })
}

func (r Reader) holdsMeta(folder string) bool {
	file, err := r.File(filepath.Join(folder, metaFile))
	return err == nil && IsMeta(file)
}

// group turns the files of a folder into its mod, or those of its subfolders.
func (r Reader) group(folder, name string, files []File) (mods []Mod, err error) {
	if err := r.formats.refuseLinks(files); err != nil {
		return nil, err
	}
	mod := Mod{Name: name, Data: r.formats.among(files)}
	var subfolders []string
	below := map[string][]File{}
	for _, f := range files {
		if IsLua(f.Path) {
			mod.Files = append(mod.Files, f)
		}
		if top, rest, nested := strings.Cut(f.Path, "/"); nested {
			if below[top] == nil {
				subfolders = append(subfolders, top)
			}
			f.Path = rest
			below[top] = append(below[top], f)
		} else if IsLua(f.Path) {
			mod.Run = append(mod.Run, f.Path)
			mod.Module = mod.Module || strings.EqualFold(f.Path, "module.lua")
		}
	}
	if mod.Module {
		mod.Name, mod.Run = strings.TrimSuffix(name, ".module"), nil
	} else if mod.Meta = slices.ContainsFunc(mod.Files, IsMeta); mod.Meta {
		mod.Run = slices.DeleteFunc(mod.Run, func(p string) bool { return !strings.EqualFold(p, "main.lua") })
	}
	if mod.Module || mod.Meta || len(mod.Run) > 0 || len(mod.Data) > 0 {
		mods, subfolders, files, err = []Mod{mod}, nil, nil, r.readData(folder, mod.Data)
	}
	for _, name := range subfolders {
		more, err := r.group(filepath.Join(folder, name), name, below[name])
		if err != nil {
			return nil, err
		}
		mods = append(mods, more...)
	}
	if err == nil {
		mods, err = r.withPacked(mods, folder, files)
	}
	if err == nil && namedAsModule(name) && !slices.ContainsFunc(mods, func(m Mod) bool { return m.Module }) {
		return nil, &PathError{Path: folder, Err: errors.New("this folder is named as a module, but has no module.lua")}
	}
	return mods, err
}

// loneArena is the mod of one spawnset, with the JSON beside it.
func (r Reader) loneArena(file File) Mod {
	mod := Mod{Name: Stem(file.Path), Data: []File{file}, Lone: true}
	beside := File{Path: stem(file.Path) + ".json", Name: strings.TrimSuffix(file.Name, path.Ext(file.Path)) + ".json"}
	var err error
	if beside.Source, err = readFile(r.volume, beside.Name); err != nil {
		beside = Failed(beside, withoutPath(err))
	}
	if beside.Name != file.Name && !errors.Is(err, fs.ErrNotExist) {
		mod.Data = append(mod.Data, beside)
	}
	for i := range mod.Data {
		mod.Data[i].Path = "arenas/" + mod.Data[i].Path
	}
	return mod
}
