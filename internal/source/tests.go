package source

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
)

// Tests returns the Lua tests of the paths and the paths to run them on, as drl.ReadTests describes.
func (r Reader) Tests(paths ...string) (tests []File, content []string, err error) {
	r = r.withPacks()
	seen := map[string]bool{}
	for _, name := range paths {
		found, with, err := r.testsAt(name)
		if err != nil {
			return nil, nil, r.failure(name, err)
		}
		content = append(content, with...)
		for _, test := range found {
			if full, err := r.volume.abs(test.Name); err != nil {
				return nil, nil, r.failure(test.Name, err)
			} else if !seen[full] {
				seen[full], tests = true, append(tests, test)
			}
		}
	}
	return tests, content, nil
}

// moduleAround returns the folder of the module that a file is in, or "". Further up
// than the file's own folder, the name must say so too, as a stray module.lua could lie there.
func (r Reader) moduleAround(name, full string) string {
	for own := true; full != filepath.Dir(full); own = false {
		full, name = filepath.Dir(full), filepath.Join(name, "..")
		if (own || namedAsModule(full)) && r.holdsModule(name) {
			return name
		}
	}
	return ""
}

func (r Reader) testsAt(name string) (tests []File, content []string, err error) {
	info, err := fs.Stat(r.volume, name)
	if err != nil {
		return nil, nil, err
	}
	if info.IsDir() {
		files, err := r.readFolder(name)
		return slices.DeleteFunc(files, func(f File) bool { return !IsTest(f.Path) }), []string{name}, err
	}
	level, test := name, stem(name)+"_test.lua"
	if IsTest(name) {
		full, err := r.volume.abs(name)
		if err != nil {
			return nil, nil, err
		}
		level, test = cmp.Or(r.moduleAround(name, full), name[:len(name)-len("_test.lua")]+".lua"), name
	}
	if _, err := fs.Stat(r.volume, level); err == nil {
		content = []string{level}
	}
	source, err := readFile(r.volume, test)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, content, nil
	}
	return []File{{Path: filepath.Base(test), Name: test, Source: source}}, content, err
}
