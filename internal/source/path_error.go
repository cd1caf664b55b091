package source

import (
	"errors"
	"io/fs"
	"path/filepath"

	"drl/engine/text"
)

// PathError says that a path cannot be read as content.
type PathError struct {
	Path string
	Err  error

	volume volume // in which to look for what was meant; nil for the disk
}

func (r Reader) failure(name string, cause error) error { return &PathError{name, cause, r.volume} }

func (e *PathError) Error() string { return text.Line(e.Path + ": error: " + FaultOf(e).Message) }

// FaultOf returns the error as a fault of the whole file.
func FaultOf(e *PathError) *Fault {
	fault := &Fault{Code: "unreadable"}
	fault.File, fault.Message, fault.Cause = e.Path, withoutPath(e.Err).Error(), e.Err
	if errors.Is(e.Err, fs.ErrNotExist) {
		if near := e.nearPath(); near != "" {
			fault.Message += `; did you mean "` + near + `"?`
		}
	}
	return fault
}

// withoutPath drops the operation and the path that the system puts before a cause.
func withoutPath(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

// nearPath returns the neighbour of a missing file that was most likely meant, or "".
func (e *PathError) nearPath() string {
	var files fs.FS = disk{}
	if e.volume != nil {
		files = e.volume
	}
	folder, name := filepath.Split(e.Path)
	entries, _ := fs.ReadDir(files, filepath.Join(folder, ".")) // without them there is just no suggestion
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
