// Package mods is what the readers of data mods share: a mod's files, their ids,
// their text and JSON, and the mistakes found in them. Each format has a
// subpackage, which returns plain structs and knows no Lua or terminal.
package mods

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// MaxNesting is how deep the lists, objects or elements of a file may lie.
const MaxNesting = 64

// Folder is the data files of one mod.
type Folder struct {
	Name  string
	Files []*File // by path
	// Lone is set for a file that was named without the rest of its mod.
	Lone bool
}

// Find returns the file at a path within the mod, whatever its letter case and the
// encoding of its accents, or nil.
func (f *Folder) Find(wanted string) (near *File) {
	for _, file := range f.Files {
		if file.Path == wanted {
			return file
		} else if near == nil && strings.EqualFold(norm.NFC.String(file.Path), norm.NFC.String(wanted)) {
			near = file
		}
	}
	return near
}

// File is one data file, and takes the problems that are found in it.
type File struct {
	Path  string // within the mod, with forward slashes
	Name  string // as messages show it
	Bytes []byte
	// Unreadable says why there are no Bytes.
	Unreadable string
	// Refused says that this is for breaking a limit, not for a fault of the disk.
	Refused  bool
	Problems []Problem

	failed bool
}

// Problem is an error or a warning, on a Line of text or at an Offset of a binary file.
type Problem struct {
	Warning       bool
	Code, Message string
	Line          int // from 1; 0 in a binary file
	Offset        int
}

// mostProblems is how many are kept of one file; the first error always is.
const mostProblems = 200

// Report notes a problem.
func (f *File) Report(p Problem) {
	if len(f.Problems) < mostProblems || !p.Warning && !f.failed {
		f.Problems = append(f.Problems, p)
	}
	f.failed = f.failed || !p.Warning
}

// Errorf notes an error on a line.
func (f *File) Errorf(line int, code, format string, args ...any) {
	f.Report(Problem{Code: code, Line: max(line, 1), Message: fmt.Sprintf(format, args...)})
}

// Warnf notes a warning on a line.
func (f *File) Warnf(line int, code, format string, args ...any) {
	f.Report(Problem{Warning: true, Code: code, Line: max(line, 1), Message: fmt.Sprintf(format, args...)})
}

// Failed reports whether an error has been noted.
func (f *File) Failed() bool { return f.failed }

// Readable reports whether the file has its bytes, and notes an error if not.
func (f *File) Readable() bool {
	if f.Unreadable != "" {
		f.Errorf(1, "unreadable", "%s", f.Unreadable)
	}
	return f.Unreadable == ""
}
