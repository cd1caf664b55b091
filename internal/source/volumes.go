package source

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Reader reads the paths that a user names. Its errors are [*PathError].
type Reader struct {
	volume  volume
	formats Formats
	dialect string
}

// OnDisk returns a reader of the system's own paths. No link can lead out of a mod's folder.
func OnDisk(formats Formats) Reader { return Reader{volume: disk{}, formats: formats} }

// In returns a reader of paths within files, which decides where its links may lead.
// Top is what its top folder is called, and so names a mod that lies there.
func In(files fs.FS, top string, formats Formats) Reader {
	return Reader{volume: mounted{files, top}, formats: formats}
}

// volume is a file system that takes paths as users write them, not only those of [fs.ValidPath].
type volume interface {
	fs.FS
	// abs returns the one name of a path, with the names of all the folders above it.
	abs(name string) (string, error)
	// enter returns what lies below a folder, and what to call when done with it.
	enter(folder string) (fs.FS, func(), error)
}

type disk struct{}

func (disk) Open(name string) (fs.File, error)          { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error)      { return os.Stat(name) }
func (disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }
func (disk) abs(name string) (string, error)            { return filepath.Abs(name) }

func (disk) enter(folder string) (fs.FS, func(), error) {
	root, err := os.OpenRoot(folder)
	return confined{root}, func() { _ = root.Close() }, err // nothing was written
}

// confined differs from [os.Root.FS] in that it opens names that are not UTF-8, as old archives unpack to.
type confined struct{ *os.Root }

func (c confined) Open(name string) (fs.File, error)    { return c.Root.Open(name) }
func (c confined) ReadLink(name string) (string, error) { return c.Readlink(name) }

type mounted struct {
	files fs.FS
	top   string
}

func tidy(name string) string { return path.Clean(filepath.ToSlash(name)) }

func (m mounted) Open(name string) (fs.File, error)     { return m.files.Open(tidy(name)) }
func (m mounted) Stat(name string) (fs.FileInfo, error) { return fs.Stat(m.files, tidy(name)) }
func (m mounted) abs(name string) (string, error)       { return filepath.Join("/", m.top, name), nil }

func (m mounted) enter(folder string) (fs.FS, func(), error) {
	below, err := fs.Sub(m.files, tidy(folder))
	return below, func() {}, err
}
