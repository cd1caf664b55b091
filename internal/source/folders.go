package source

import (
	"archive/zip"
	"cmp"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
)

// The limits on what one path may hold.
const (
	MaxFileSize = 4 << 20
	maxModSize  = 64 << 20
	maxEntries  = 20000 // files and folders of any kind
	// Any text file may be a map, so these leave a file unread and refuse no mod.
	maxMapSize  = 1 << 20
	maxMapsSize = 16 << 20
)

// The causes, for [File.Err], of a file that is refused though the disk could give it.
var (
	ErrTooLarge     = fmt.Errorf("the file is larger than %d MB", MaxFileSize>>20)
	ErrStrayLink    = errors.New("this link does not lead to a file inside the mod's folder")
	errLargeMap     = fmt.Errorf("a map's file can have %d MB at most, and all those of a mod %d MB", maxMapSize>>20, maxMapsSize>>20)
	errLinkedFolder = errors.New("this is a link to a folder, which a mod cannot have")
)

// File reads one script.
func (r Reader) File(name string) (File, error) {
	full, err := r.volume.abs(name)
	if err != nil {
		return File{}, r.failure(name, err)
	}
	source, err := readFile(r.volume, name)
	if errors.Is(err, ErrTooLarge) {
		err = cmp.Or(wrongKind(full, head(r.volume, name)), err)
	} else if err == nil && !IsLua(name) {
		err = wrongKind(full, source)
	}
	if err != nil {
		return File{}, r.failure(name, err)
	}
	return File{Path: filepath.Base(name), Name: name, Source: source}, nil
}

// readFolder lists the files below a folder, and reads those of Lua.
func (r Reader) readFolder(folder string) (files []File, err error) {
	root, leave, err := r.volume.enter(folder)
	if err != nil {
		return nil, err
	}
	defer leave()
	entries, size := 0, 0
	err = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		entries++
		if entries > maxEntries || size > maxModSize {
			return fmt.Errorf("a mod can have %d files and %d MB of Lua at most", maxEntries, maxModSize>>20)
		}
		hidden := name != "." && isHidden(path.Base(name))
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		file := File{Path: name, Name: filepath.Join(folder, filepath.FromSlash(name))}
		if IsLua(name) {
			file = filled(file, root, name)
		} else if entry.Type()&fs.ModeSymlink != 0 {
			if info, err := fs.Stat(r.volume, file.Name); err == nil && info.IsDir() {
				file = Failed(file, errLinkedFolder)
			} else if err != nil && path.Ext(name) == "" { // it may have led to one
				file = Failed(file, ErrStrayLink)
			}
		}
		files, size = append(files, file), size+len(file.Source)
		return nil
	})
	return files, err
}

func isHidden(base string) bool { return strings.HasPrefix(base, ".") || base == "__MACOSX" }

func readFile(files fs.FS, name string) ([]byte, error) {
	// Opening a pipe or a device could wait for ever.
	if info, err := fs.Stat(files, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("this is not a regular file")
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	source, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if len(source) > MaxFileSize {
		return nil, ErrTooLarge
	} else if _, garbled := errors.AsType[flate.CorruptInputError](err); garbled ||
		errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errors.New("this file is damaged in its pack")
	}
	if err == nil && IsLua(name) {
		if err := wrongKind(name, source); err != nil {
			return nil, err
		}
	}
	return source, err
}

// readData fills in the bytes of the data files of the mod in a folder.
func (r Reader) readData(folder string, files []File) error {
	root, leave, err := r.volume.enter(folder)
	if err != nil {
		return err
	}
	defer leave()
	size, maps := 0, 0
	for i := range files {
		name, err := filepath.Rel(folder, files[i].Name) // its Path may have been put right
		if err != nil {
			return err
		}
		isMap := r.formats.OnlyMap(files[i].Path)
		if info, err := fs.Stat(root, filepath.ToSlash(name)); isMap && err == nil && info.Size() > int64(min(maxMapSize, maxMapsSize-maps)) {
			files[i] = Failed(files[i], errLargeMap)
		} else if files[i].Err() == nil {
			files[i] = filled(files[i], root, filepath.ToSlash(name))
		}
		if isMap {
			maps += len(files[i].Source)
		} else if size += len(files[i].Source); size > maxModSize {
			return fmt.Errorf("a mod can have %d MB of data at most", maxModSize>>20)
		}
	}
	return nil
}

// filled gives a file its bytes, or the reason that it has none.
func filled(file File, root fs.FS, name string) File {
	var err error
	if file.Source, err = readFile(root, name); err == nil {
		return file
	}
	if info, err := fs.Lstat(root, name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return Failed(file, ErrStrayLink)
	}
	return Failed(file, withoutPath(err))
}
