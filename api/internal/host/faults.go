package host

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

// Fail raises a Lua error on the author's line.
func (c *Call) Fail(code, format string, args ...any) {
	c.VM.RaiseCause(c.mistake(code, format, args...))
}

// FailAt raises a Lua error on a line of its own, if that is known.
func (c *Call) FailAt(at lua.Position, code, format string, args ...any) {
	if at.Line == 0 {
		c.Fail(code, format, args...)
	}
	cause := c.mistake(code, format, args...)
	c.VM.Rethrow(c.L, &lua.Error{Position: at, Message: cause.message, Cause: cause, Source: c.sourceLine(at)})
}

func (c *Call) mistake(code, format string, args ...any) mistake {
	message := fmt.Sprintf(format, args...)
	if c.What != "" {
		message = c.What + ": " + message
	}
	return mistake{code: code, message: message}
}

// Warn tells of something that works but is likely a mistake of the author's.
func (c *Call) Warn(code, format string, args ...any) {
	if c.Listeners().OnWarning != nil && !c.VM.InLibrary() {
		c.WarnOn(c.VM.Where(), code, "%s: %s", c.What, fmt.Sprintf(format, args...))
	}
}

// WarnOn is [Call.Warn] for a line that is not the running one.
func (r *Runtime) WarnOn(at lua.Position, code, format string, args ...any) {
	if tell := r.Listeners().OnWarning; tell != nil {
		fault := r.FaultAt(at, code, format, args...)
		fault.Warning = true
		tell(fault)
	}
}

// FaultIn leaves no cause in its result that would add the hint again, as a test raises a fault anew.
func (r *Runtime) FaultIn(err *lua.Error, hook string) *Fault {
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

// Report passes a fault on; the game goes on.
func (r *Runtime) Report(f *Fault) {
	if r.tripsOverFallen(f) {
		return
	}
	r.Faults++
	if tell := r.Listeners().OnFault; tell != nil {
		tell(f)
	}
}

// FaultAt is a fault that no running script raised.
func (r *Runtime) FaultAt(at lua.Position, code, format string, args ...any) *Fault {
	if at.File == "" {
		at = lua.Position{File: "drl", Line: 0}
	}
	return &Fault{Code: code, ScriptError: lua.Error{Position: at, Message: fmt.Sprintf(format, args...), Source: r.sourceLine(at)}}
}

// MustHaveStarted raises, about the thing of that name, unless there is a game.
func (c *Call) MustHaveStarted(name string) {
	if c.Game.Hero() == nil && c.Harness != nil {
		c.Fail("not-started", "%s is not set up until a game starts; call t:start first", name)
	} else if c.Game.Hero() == nil {
		c.Fail("not-started", "%s is not set up until a game starts; use it in Create or a hook, not while loading or in OnRegister", name)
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

// tripsOverFallen reports whether a fault comes of OnAction running although
// the AI has killed its being. Few such hooks expect that, so it is no fault.
func (r *Runtime) tripsOverFallen(f *Fault) bool {
	return f.Code == "gone-object" && f.Hook == "OnAction" && r.Fallen == r.Game.Turn.Active
}
