package source

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
)

// ShippedPrefix begins the path of a mod or a module that comes with the program, as in "drl:vaults".
const ShippedPrefix = "drl:"

// WithShipped returns a reader that finds the folders at the top of files under [ShippedPrefix].
func (r Reader) WithShipped(files fs.FS) Reader {
	r.volume = shipping{r.volume, files}
	return r
}

// ShippedPaths lists the paths of the folders at the top of files. A module's lacks the ".module".
func ShippedPaths(files fs.FS) (paths []string) {
	entries, _ := fs.ReadDir(files, ".") // embedded files cannot fail
	for _, entry := range entries {
		paths = append(paths, ShippedPrefix+strings.TrimSuffix(entry.Name(), ".module"))
	}
	return paths
}

// shipping is a volume that has the shipped folders too.
type shipping struct {
	volume
	files fs.FS
}

// route returns the volume that a path is on, and its name there.
func (s shipping) route(name string) (volume, string, error) {
	rest, shipped := strings.CutPrefix(tidy(name), ShippedPrefix)
	if !shipped {
		return s.volume, name, nil
	}
	top, below, _ := strings.Cut(rest, "/")
	for _, folder := range []string{top, top + ".module"} {
		if _, err := fs.Stat(s.files, folder); err == nil && top != "." {
			return mounted{s.files, ShippedPrefix}, filepath.FromSlash(path.Join(folder, below)), nil
		}
	}
	if _, err := fs.Stat(s.volume, name); err == nil {
		return s.volume, name, nil
	}
	return nil, "", fmt.Errorf("nothing of that name comes with drl, which has %s", strings.Join(ShippedPaths(s.files), " and "))
}

func routed[T any](s shipping, name string, ask func(volume, string) (T, error)) (none T, _ error) {
	on, name, err := s.route(name)
	if err != nil {
		return none, err
	}
	return ask(on, name)
}

func (s shipping) Open(name string) (fs.File, error) { return routed(s, name, volume.Open) }
func (s shipping) abs(name string) (string, error)   { return routed(s, name, volume.abs) }

func (s shipping) Stat(name string) (fs.FileInfo, error) {
	return routed(s, name, func(on volume, name string) (fs.FileInfo, error) { return fs.Stat(on, name) })
}

func (s shipping) ReadDir(name string) ([]fs.DirEntry, error) {
	return routed(s, name, func(on volume, name string) ([]fs.DirEntry, error) { return fs.ReadDir(on, name) })
}

func (s shipping) enter(folder string) (fs.FS, func(), error) {
	on, folder, err := s.route(folder)
	if err != nil {
		return nil, nil, err
	}
	return on.enter(folder)
}
