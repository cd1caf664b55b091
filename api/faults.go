package api

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// ScriptError is the error of a Lua script, with its place and traceback.
type ScriptError = lua.Error

// Fault is a mistake in a script or a data file. As an error it reads "file:line: error: cause".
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

// mistake is the cause of an error that a binding raises; it gives its code to the fault that this may become.
type mistake struct {
	code, message string
	global        string // the name, if the mistake is to read one that is undeclared
}

func (m mistake) Error() string { return m.message }

// fail raises a Lua error on the author's line.
func (s *scope) fail(code, format string, args ...any) {
	s.vm.RaiseCause(s.mistake(code, format, args...))
}

// failAt raises a Lua error on a line of its own, if that is known.
func (s *scope) failAt(at lua.Position, code, format string, args ...any) {
	if at.Line == 0 {
		s.fail(code, format, args...)
	}
	cause := s.mistake(code, format, args...)
	s.vm.Rethrow(s.L, &lua.Error{Position: at, Message: cause.message, Cause: cause, Source: s.sourceLine(at)})
}

func (s *scope) mistake(code, format string, args ...any) mistake {
	message := fmt.Sprintf(format, args...)
	if s.what != "" {
		message = s.what + ": " + message
	}
	return mistake{code: code, message: message}
}

// warn tells of something that works but is likely a mistake of the author's.
func (s *scope) warn(code, format string, args ...any) {
	if s.OnWarning != nil && !s.vm.InLibrary() {
		s.warnOn(s.vm.Where(), code, "%s: %s", s.what, fmt.Sprintf(format, args...))
	}
}

// warnOn is [scope.warn] for a line that is not the running one.
func (r *Runtime) warnOn(at lua.Position, code, format string, args ...any) {
	if r.OnWarning != nil {
		fault := r.faultAt(at, code, format, args...)
		fault.Warning = true
		r.OnWarning(fault)
	}
}

// fault leaves no cause in its result that would add the hint again, as a test raises a fault anew.
func (r *Runtime) fault(err *lua.Error, hook string) *Fault {
	f := &Fault{ScriptError: *err, Code: "script-error", Hook: hook}
	var raised mistake
	var member lua.NilMember
	switch {
	case err.Limit:
		f.Code = "over-budget"
	case err.Internal:
		f.Code = "engine-bug"
	case errors.As(err.Cause, &raised):
		f.Code, f.Cause = raised.code, mistake{code: raised.code, message: raised.message}
		if hint := r.localHint(raised.global); hint != "" {
			f.Message = strings.Replace(f.Message, raised.message, undeclared(raised.global)+hint, 1)
		}
	case errors.As(err.Cause, &member):
		f.Message, f.Cause = f.Message+r.memberHint(member, err.Source), nil
	}
	return f
}

// report passes a fault on; the game goes on.
func (r *Runtime) report(f *Fault) {
	if r.tripsOverFallen(f) {
		return
	}
	r.faults++
	if r.OnFault != nil {
		r.OnFault(f)
	}
}

// faultAt is a fault that no running script raised.
func (r *Runtime) faultAt(at lua.Position, code, format string, args ...any) *Fault {
	if at.File == "" {
		at = lua.Position{File: "drl", Line: 0}
	}
	return &Fault{Code: code, ScriptError: lua.Error{Position: at, Message: fmt.Sprintf(format, args...), Source: r.sourceLine(at)}}
}

func (s *scope) mustHaveStarted(name string) {
	if s.game.Hero() == nil && s.harness != nil {
		s.fail("not-started", "%s is not set up until a game starts; call t:start first", name)
	} else if s.game.Hero() == nil {
		s.fail("not-started", "%s is not set up until a game starts; use it in Create or a hook, not while loading or in OnRegister", name)
	}
}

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
