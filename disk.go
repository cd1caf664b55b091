package drl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"drl/api"
	"drl/internal/store/save"
)

// The limits on what one path may hold.
const (
	maxFileSize = 4 << 20
	maxModSize  = 64 << 20
	maxEntries  = 20000 // files and folders of any kind
)

var errTooLarge = fmt.Errorf("the file is larger than %d MB", maxFileSize>>20)

// ReadFile reads one script.
func ReadFile(name string) (api.File, error) {
	source, err := readFile(os.Stat, os.Open, name)
	if errors.Is(err, errTooLarge) {
		err = cmp.Or(wrongKind(name, save.Head(name)), err)
	} else if err == nil && !isLua(name) {
		err = wrongKind(name, source)
	}
	if err != nil {
		return api.File{}, &PathError{name, err}
	}
	return api.File{Path: filepath.Base(name), Name: name, Source: source}, nil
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
		entries++
		if entries > maxEntries || size > maxModSize {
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
			} else if err != nil && path.Ext(name) == "" { // it may have led to one
				file.Unreadable = strayLink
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
	if err == nil && isLua(name) {
		if err := wrongKind(name, source); err != nil {
			return nil, err
		}
	}
	return source, err
}

const (
	linkedFolder = "this is a link to a folder, which a mod cannot have"
	strayLink    = "this link does not lead to a file inside the mod's folder"
)

// readData fills in the bytes of a mod's data files, which no link can lead out of its folder.
func readData(folder string, files []api.File) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	size := 0
	for i := range files {
		if name, err := filepath.Rel(folder, files[i].Name); err == nil && files[i].Unreadable == "" {
			readInto(&files[i], root, name)
		}
		size += len(files[i].Source)
		if size > maxModSize {
			return fmt.Errorf("a mod can have %d MB of data at most", maxModSize>>20)
		}
	}
	return nil
}

// readInto gives a file its bytes, or the reason that it has none.
func readInto(file *api.File, root *os.Root, name string) {
	var err error
	if file.Source, err = readFile(root.Stat, root.Open, name); err == nil {
		return
	}
	file.Unreadable = withoutPath(err).Error()
	if info, err := root.Lstat(name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		file.Unreadable = strayLink
	}
}
