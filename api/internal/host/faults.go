package host

import (
	"errors"
	"fmt"
	"strings"

	"drl/internal/source"
	"drl/lua"
)

// Fault is a mistake in a script or a data file.
type Fault = source.Fault

// mistake is the cause of an error that a binding raises; it gives its code to the fault that this may become.
type mistake struct {
	code, message string
	global        string // the name, if the mistake is to read one that is undeclared
	cause         error
}

func (m mistake) Error() string { return m.message }
func (m mistake) Unwrap() error { return m.cause }

// Fail raises a Lua error on the author's line.
func (c *Call) Fail(code, format string, args ...any) {
	c.VM.RaiseCause(c.mistake(code, format, args...))
}

// FailAt raises a Lua error on a line of its own, if that is known.
func (c *Call) FailAt(at lua.Position, code, format string, args ...any) {
	c.raise(at, c.mistake(code, format, args...))
}

// FailOnUnknown is [Call.FailAt] for a name that does not exist.
func (c *Call) FailOnUnknown(name string, at lua.Position, code, format string, args ...any) {
	unknown := c.mistake(code, format, args...)
	unknown.cause = source.UnknownName(name)
	c.raise(at, unknown)
}

func (c *Call) raise(at lua.Position, cause mistake) {
	if at.Line == 0 {
		c.VM.RaiseCause(cause)
	}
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
func (c *Call) Warn(code, format string, args ...any) { c.WarnOf(nil, code, format, args...) }

// WarnOf is [Call.Warn] with a cause.
func (c *Call) WarnOf(cause error, code, format string, args ...any) {
	if c.Listeners().OnWarning != nil && !c.VM.InLibrary() {
		c.warn(cause, c.VM.Where(), code, "%s: %s", c.What, fmt.Sprintf(format, args...))
	}
}

// WarnOn is [Call.Warn] for a line that is not the running one.
func (r *Runtime) WarnOn(at lua.Position, code, format string, args ...any) {
	r.warn(nil, at, code, format, args...)
}

func (r *Runtime) warn(cause error, at lua.Position, code, format string, args ...any) {
	if tell := r.Listeners().OnWarning; tell != nil {
		fault := r.FaultAt(at, code, format, args...)
		fault.Warning, fault.Cause = true, cause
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
		f.Code, f.Cause = raised.code, mistake{code: raised.code, message: raised.message, cause: raised.cause}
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

// tripsOverFallen reports whether a fault comes of OnAction running although
// the AI has killed its being. Few such hooks expect that, so it is no fault.
func (r *Runtime) tripsOverFallen(f *Fault) bool {
	return f.Code == "gone-object" && f.Hook == "OnAction" && r.Fallen == r.Game.Turn.Active
}
