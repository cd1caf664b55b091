package drl

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"drl/engine/text"
)

// PathError says that a path cannot be read as content.
type PathError struct {
	Path string
	Err  error
}

func (e *PathError) Error() string {
	message := e.Path + ": error: " + withoutPath(e.Err).Error()
	if errors.Is(e.Err, fs.ErrNotExist) {
		if near := nearPath(e.Path); near != "" {
			message += `; did you mean "` + near + `"?`
		}
	}
	return text.Line(message)
}

// withoutPath drops the operation and the path that the system puts before a cause.
func withoutPath(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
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
