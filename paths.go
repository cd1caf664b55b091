package drl

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"drl/api"
	"drl/engine/text"
)

// The limits on what one path may hold.
const (
	maxFileSize = 4 << 20
	maxModSize  = 64 << 20
	maxEntries  = 20000 // files and folders of any kind
)

var errTooLarge = fmt.Errorf("the file is larger than %d MB", maxFileSize>>20)

// PathError says that a path cannot be read as content.
type PathError struct {
	Path string
	Err  error
}

func (e *PathError) Error() string {
	cause := e.Err
	if inner := new(fs.PathError); errors.As(cause, &inner) {
		cause = inner.Err
	}
	message := e.Path + ": error: " + cause.Error()
	if errors.Is(cause, fs.ErrNotExist) {
		if near := nearPath(e.Path); near != "" {
			message += `; did you mean "` + near + `"?`
		}
	}
	return text.Line(message)
}

// nearPath returns the neighbour of a missing file that was most likely meant, or "".
func nearPath(missing string) string {
	folder, name := filepath.Split(missing)
	entries, _ := os.ReadDir(filepath.Join(folder, ".")) // without them there is just no suggestion
	var names []string
	for _, entry := range entries {
		if name != "" && stem(entry.Name()) == name {
			return folder + entry.Name()
		}
		names = append(names, entry.Name())
	}
	if near := text.Suggest(name, names); near != "" && near != name {
		return folder + near
	}
	return ""
}

func (e *PathError) Unwrap() error { return e.Err }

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
	case !info.IsDir() && (strings.EqualFold(info.Name(), "module.lua") || strings.EqualFold(info.Name(), "main.lua") && holdsModule(filepath.Dir(name))):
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
	if strings.EqualFold(filepath.Base(full), "arenas") && !slices.ContainsFunc(files, func(f api.File) bool { return isLua(f.Path) }) && len(dataAmong(files)) == 0 {
		for i := range files {
			files[i].Path = "arenas/" + files[i].Path
		}
	}
	hasTests := slices.ContainsFunc(files, func(f api.File) bool { return isTest(f.Path) })
	mods, err := group(name, filepath.Base(full), slices.DeleteFunc(files, func(f api.File) bool { return isTest(f.Path) }))
	if err == nil && len(mods) == 0 && !hasTests {
		err = ErrNoContent
	}
	if err != nil {
		return nil, &PathError{name, err}
	}
	return mods, nil
}

// ReadFile reads one script.
func ReadFile(name string) (api.File, error) {
	source, err := readFile(os.Stat, os.Open, name)
	if err != nil {
		return api.File{}, &PathError{name, err}
	}
	return api.File{Path: filepath.Base(name), Name: name, Source: source}, nil
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func holdsModule(folder string) bool {
	entries, _ := os.ReadDir(folder)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), "module.lua") })
}

// group turns the files of a folder into its mod, or those of its subfolders.
func group(folder, name string, files []api.File) (mods []api.Mod, err error) {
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
		return []api.Mod{mod}, readData(folder, mod.Data)
	}
	for _, name := range subfolders {
		more, err := group(filepath.Join(folder, name), name, below[name])
		if err != nil {
			return nil, err
		}
		mods = append(mods, more...)
	}
	return mods, nil
}

// readFolder lists the files below a folder, which no link can lead out of, and
// reads those of Lua.
func readFolder(folder string) (files []api.File, err error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	entries, size := 0, 0
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if entries++; entries > maxEntries || size > maxModSize {
			return fmt.Errorf("a mod can have %d files and %d MB of Lua at most", maxEntries, maxModSize>>20)
		}
		hidden := name != "." && (strings.HasPrefix(path.Base(name), ".") || path.Base(name) == "__MACOSX")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		file := api.File{Path: name, Name: filepath.Join(folder, filepath.FromSlash(name))}
		if isLua(name) {
			readInto(&file, root, name)
		} else if entry.Type()&fs.ModeSymlink != 0 {
			if info, err := os.Stat(file.Name); err == nil && info.IsDir() {
				file.Unreadable = linkedFolder
			}
		}
		files, size = append(files, file), size+len(file.Source)
		return nil
	})
	return files, err
}

func readFile(stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error), name string) ([]byte, error) {
	// Opening a pipe or a device could wait for ever.
	if info, err := stat(name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("this is not a regular file")
	}
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	source, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(source) > maxFileSize {
		return nil, errTooLarge
	}
	return source, err
}

// ReadTests returns the *_test.lua files that the paths name or hold, and the
// paths of the content to run them on. A test file that is named alone brings
// its module or else the level file beside it, and a level file brings its test.
func ReadTests(paths ...string) (tests []api.File, content []string, err error) {
	seen := map[string]bool{}
	for _, name := range paths {
		found, with, err := testsAt(name)
		if err != nil {
			return nil, nil, &PathError{name, err}
		}
		content = append(content, with...)
		for _, test := range found {
			if full, _ := filepath.Abs(test.Name); !seen[full] {
				seen[full], tests = true, append(tests, test)
			}
		}
	}
	return tests, content, nil
}

func testsAt(name string) (tests []api.File, content []string, err error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, nil, err
	}
	if info.IsDir() {
		files, err := readFolder(name)
		return slices.DeleteFunc(files, func(f api.File) bool { return !isTest(f.Path) }), []string{name}, err
	}
	level, test := name, stem(name)+"_test.lua"
	if isTest(name) {
		level, test = name[:len(name)-len("_test.lua")]+".lua", name
		if holdsModule(filepath.Dir(name)) {
			level = filepath.Dir(name)
		}
	}
	if _, err := os.Stat(level); err == nil {
		content = []string{level}
	}
	source, err := readFile(os.Stat, os.Open, test)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, content, nil
	}
	return []api.File{{Path: filepath.Base(test), Name: test, Source: source}}, content, err
}
