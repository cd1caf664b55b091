package save

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"drl/internal/store"
)

func readFile(on fs.FS, path string, limit int64) ([]byte, error) {
	info, err := fs.Stat(on, path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: %w: not a regular file", path, ErrNotOurs)
	case info.Size() > limit:
		return nil, fmt.Errorf("%s: %w: the limit is %d MB", path, ErrOversized, limit>>20)
	}
	file, err := on.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, limit))
	return data.Bytes(), err
}

// setAside renames a file to a name that nothing will write to, and returns it.
func setAside(on store.Medium, path string) (string, error) {
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s.kept-%d", path, n)
		if _, err := fs.Lstat(on, kept); errors.Is(err, fs.ErrNotExist) {
			return kept, on.Rename(path, kept)
		} else if err != nil {
			return "", err
		}
	}
}
