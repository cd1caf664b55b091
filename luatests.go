package drl

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"drl/api"
)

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

// moduleAround returns the folder of the module that a file is in, or "". Further up
// than the file's own folder, the name must say so too, as a stray module.lua could lie there.
func moduleAround(name string) string {
	full, _ := filepath.Abs(name)
	for own := true; full != filepath.Dir(full); own = false {
		full, name = filepath.Dir(full), filepath.Join(name, "..")
		if (own || strings.EqualFold(filepath.Ext(full), ".module")) && holdsModule(name) {
			return name
		}
	}
	return ""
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
		level = cmp.Or(moduleAround(name), level)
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
