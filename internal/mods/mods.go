// Package mods is what the readers of data mods share: a mod's files, their ids,
// their text and JSON, and the mistakes found in them. Each format has a
// subpackage, which returns plain structs and knows no Lua or terminal.
package mods

import (
	"fmt"
	"strings"

	"drl/internal/source"

	"golang.org/x/text/unicode/norm"
)

// MaxNesting is how deep the lists, objects or elements of a file may lie.
const MaxNesting = 64

// Folder is the data files of one mod.
type Folder struct {
	Name  string
	Files []*Document // by path
	// Lone is set for a file that was named without the rest of its mod.
	Lone bool
}

// Find returns the file at a path within the mod, whatever its letter case and the
// encoding of its accents, or nil.
func (f *Folder) Find(wanted string) (near *Document) {
	for _, file := range f.Files {
		if file.Path == wanted {
			return file
		} else if near == nil && strings.EqualFold(norm.NFC.String(file.Path), norm.NFC.String(wanted)) {
			near = file
		}
	}
	return near
}

// Document is a data file that is being read, and takes the faults that are found in it.
type Document struct {
	source.File
	Faults []*source.Fault

	failed bool
}

// mostFaults is how many are kept of one file; the first error always is.
const mostFaults = 200

// FaultAt returns an error on a line from 1 or, if that is 0, at an offset of a binary file.
func (f *Document) FaultAt(line, offset int, code, format string, args ...any) *source.Fault {
	fault := &source.Fault{Code: code, Binary: line == 0, Offset: offset}
	fault.File, fault.Line, fault.Message = f.Name, line, fmt.Sprintf(format, args...)
	return fault
}

// Report notes a fault.
func (f *Document) Report(fault *source.Fault) {
	if len(f.Faults) < mostFaults || !fault.Warning && !f.failed {
		f.Faults = append(f.Faults, fault)
	}
	f.failed = f.failed || !fault.Warning
}

// Errorf notes an error on a line.
func (f *Document) Errorf(line int, code, format string, args ...any) {
	f.Report(f.FaultAt(max(line, 1), 0, code, format, args...))
}

// Warnf notes a warning on a line.
func (f *Document) Warnf(line int, code, format string, args ...any) {
	f.WarnAt(max(line, 1), 0, code, format, args...)
}

// WarnAt notes a warning at a place as [Document.FaultAt] takes it.
func (f *Document) WarnAt(line, offset int, code, format string, args ...any) {
	fault := f.FaultAt(line, offset, code, format, args...)
	fault.Warning = true
	f.Report(fault)
}

// Failed reports whether an error has been noted.
func (f *Document) Failed() bool { return f.failed }

// Readable reports whether the file has its bytes, and if not notes an error on a line, which is 0 for a binary file.
func (f *Document) Readable(line int) bool {
	cause := f.Err()
	if cause != nil {
		fault := f.FaultAt(line, 0, "unreadable", "%v", cause)
		fault.Cause = cause
		f.Report(fault)
	}
	return cause == nil
}
