package source

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// ScriptError is the error of a Lua script, with its place and traceback.
type ScriptError = lua.Error

// Fault is a mistake in a script or a data file. It has a file, a line, perhaps a column, a code,
// and a Cause for programs beside the Message for people. As an error it reads "file:line: error: cause".
type Fault struct {
	ScriptError
	// Code names the kind of mistake, such as "unknown-cell".
	Code string
	// Hook is the hook that was running, if any.
	Hook string
	// Warning marks what works, but is likely not meant.
	Warning bool
	// Binary marks a fault at an Offset of a file that has no lines.
	Binary bool
	Offset int
}

// UnknownName is the cause of a fault that comes of an id, a field or a state that does not exist.
type UnknownName string

func (n UnknownName) Error() string { return "unknown name " + strconv.Quote(string(n)) }

// Error returns "file:line: error: cause", safe to print.
func (f *Fault) Error() string {
	place, severity := cmp.Or(f.File, "drl"), "error"
	if f.Binary {
		place += fmt.Sprint(": offset ", f.Offset)
	} else if f.Line != 0 {
		place = f.Position.String()
	}
	if f.Warning {
		severity = "warning"
	}
	return text.Line(place + ": " + severity + ": " + f.Message)
}

// Explain returns the error with the line's source and the calls that led
// there, as several lines that are safe to print.
func (f *Fault) Explain() string {
	const mostFrames = 8
	lines := []string{f.Error()}
	if source := strings.TrimSpace(f.Source); source != "" {
		lines = append(lines, fmt.Sprintf("%6d | %.200s", f.Line, text.Line(source)))
	}
	for i := 0; len(f.Traceback) > 1 && i < min(len(f.Traceback), mostFrames); i++ {
		lines = append(lines, "       at "+text.Line(f.Traceback[i].String()))
	}
	if f.Internal {
		lines = append(lines, "This is a fault in drl, not in the script.", text.Clean(f.GoStack))
	}
	return strings.Join(lines, "\n")
}
