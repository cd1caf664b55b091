package lua

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

// A traceback keeps this many of the innermost and of the outermost frames.
const innerFrames, outerFrames = 14, 6

const maxMessage = 4096

// Position is a line of a source, counted from 1. The zero Position is no place at all.
type Position struct {
	File string
	Line int
}

// String returns "file:line".
func (p Position) String() string { return p.File + ":" + strconv.Itoa(p.Line) }

// Frame is a running Lua function in a traceback.
type Frame struct {
	Position
	Function string // as its caller names it, or ""
	Library  bool
	Omitted  int // how many frames are left out after this one
}

// String returns a line such as "pump.lua:12: in function 'open'".
func (f Frame) String() string {
	line := f.Position.String()
	if f.Function != "" {
		line += ": in function '" + f.Function + "'"
	}
	if f.Omitted > 0 {
		line += fmt.Sprintf(" (and %d more calls)", f.Omitted)
	}
	return line
}

// Error is a syntax error or a failed call. Its Position is that of the innermost frame outside library
// chunks, or else of the innermost Lua frame. Message and Source are script text, not yet safe to print.
type Error struct {
	Position
	Column    int // of a syntax error, in characters from 1; 0 if only the line is known
	Message   string
	Cause     error   // a [NilMember], what a native gave to [VM.RaiseCause], or nil
	Source    string  // the text of the line
	Traceback []Frame // innermost first
	Limit     bool    // the budget or a guard stopped the script
	Guard     bool    // a guard or an interruption did, so another run may differ
	Internal  bool    // Go code panicked, which is no fault of the script
	GoStack   string  // where, if Internal

	value Value  // what pcall returns, if not "file:line: message"
	chunk *Chunk // where to find Source, which only an uncaught error needs
}

// NilMember is the cause of an error that comes of calling or indexing a field or a method that is nil.
type NilMember struct {
	Name   string
	Method bool // it was named after a colon
}

// Error says which member is nil.
func (m NilMember) Error() string { return m.Name + " is nil" }

// Error returns "file:line: error: message".
func (e *Error) Error() string {
	if e.File == "" {
		return "error: " + e.Message
	}
	return e.Position.String() + ": error: " + e.Message
}

// String returns the same as Error.
func (e *Error) String() string { return e.Error() }

func (e *Error) finished() *Error {
	if e.chunk != nil {
		e.Source, e.chunk = lineOf(e.chunk.unit.Text, e.Line), nil
	}
	if len(e.Message) > maxMessage {
		e.Message = e.Message[:maxMessage] + "..."
	}
	return e
}

func (e *Error) luaValue() Value {
	switch {
	case e.value != nil:
		return e.value
	case e.File == "":
		return String(e.Message)
	}
	return String(e.Position.String() + ": " + e.Message)
}

// Raise raises an error from a native.
func Raise(L *State, format string, args ...any) {
	panic(From(L).newError(fmt.Sprintf(format, args...)))
}

// RaiseCause raises an error from a native, with the cause's text for its message.
func (vm *VM) RaiseCause(cause error) { panic(vm.newError(cause.Error()).because(cause)) }

func (e *Error) because(cause error) *Error {
	e.Cause = cause
	return e
}

// Rethrow raises, from a native, an error that Call or Compile returned. It keeps its position.
func (vm *VM) Rethrow(_ *State, err *Error) { panic(err) }

// Where returns the line that an error would be blamed on now.
func (vm *VM) Where() Position { return positionOf(blamed(vm.frames())) }

// CallerFile returns the name of the innermost Lua frame's chunk, a library's too; "" if there is none.
func (vm *VM) CallerFile() string {
	if frame := innermost(vm.frames()); frame != nil {
		return compile.Of(frame.Fn).Unit.Name
	}
	return ""
}

// InLibrary reports whether the innermost Lua frame is in a library chunk.
func (vm *VM) InLibrary() bool {
	frame := innermost(vm.frames())
	return frame != nil && inLibrary(frame)
}

func (vm *VM) frames() []layout.Frame { return vm.inner.Frames()[vm.floor:] }

func inLibrary(frame *layout.Frame) bool { return compile.Of(frame.Fn).Unit.Library }

func innermost(frames []layout.Frame) *layout.Frame {
	for i := len(frames) - 1; i >= 0; i-- {
		if !frames[i].Fn.IsG {
			return &frames[i]
		}
	}
	return nil
}

func blamed(frames []layout.Frame) *layout.Frame {
	for i := len(frames) - 1; i >= 0; i-- {
		if frame := &frames[i]; !frame.Fn.IsG && !inLibrary(frame) {
			return frame
		}
	}
	return innermost(frames)
}

func positionOf(frame *layout.Frame) Position {
	if frame == nil {
		return Position{}
	}
	proto := compile.Of(frame.Fn)
	return Position{proto.SourceName, max(proto.Line(max(frame.Pc-1, 0)), 1)}
}

func (e *Error) blame(frame *layout.Frame) {
	if frame != nil {
		e.Position, e.chunk = positionOf(frame), chunkOf(frame.Fn)
	}
}

func (vm *VM) newError(message string) *Error {
	frames := vm.frames()
	err := &Error{Message: message, Traceback: traceback(frames)}
	err.blame(blamed(frames))
	return err
}

func traceback(frames []layout.Frame) (trace []Frame) {
	for i := len(frames) - 1; i >= 0; i-- {
		if len(trace) == innerFrames && i >= outerFrames {
			trace[innerFrames-1].Omitted = i - outerFrames + 1
			i = outerFrames - 1
		}
		if frame := &frames[i]; !frame.Fn.IsG {
			name, _ := calledAs(frame)
			trace = append(trace, Frame{Position: positionOf(frame), Function: name.Text, Library: inLibrary(frame)})
		}
	}
	return trace
}

func (vm *VM) panicError(cause any) *Error {
	if frame := vm.inner.Current; frame != nil && !frame.Fn.IsG && frame.Pc == 0 {
		// The interpreter trips over its own message when a tail call runs out of registers.
		return vm.newError(stackOverflow)
	}
	err := vm.newError(fmt.Sprint("internal error: ", cause))
	err.Internal, err.GoStack = true, string(debug.Stack())
	return err
}

// scriptError makes the error for error(value, level), called by the innermost frame.
func (vm *VM) scriptError(value Value, level int) *Error {
	text, isText := asText(value)
	if !isText {
		text = "(error object is a " + value.Type().String() + " value)"
	}
	err := vm.newError(text)
	err.value = value
	if frames := vm.frames(); level > 0 && level < len(frames) {
		frames = frames[:len(frames)-level]
		if frame := blamed(frames); frame != nil && (!inLibrary(frame) || inLibrary(blamed(vm.frames()))) {
			err.blame(frame)
		}
		if isText && !frames[len(frames)-1].Fn.IsG {
			err.value = String(err.Position.String() + ": " + text)
		}
	}
	vm.traceBack(err)
	return err
}

// traceBack gives an error that a script has caught and raised again its cause and its place.
// A script can pass on nothing but the text, so that is all there is to go by.
func (vm *VM) traceBack(err *Error) {
	if caught := vm.lastCaught; caught != nil && strings.HasSuffix(err.Message, caught.Message) {
		err.Cause = caught.Cause
	}
	for range maxNesting {
		prefix, rest, found := strings.Cut(err.Message, ": ")
		colon := strings.LastIndexByte(prefix, ':')
		if !found || colon < 0 {
			return
		}
		line, notNumber := strconv.Atoi(prefix[colon+1:])
		i := slices.IndexFunc(vm.chunks, func(c *Chunk) bool { return c.Name() == prefix[:colon] })
		if notNumber != nil || i < 0 {
			return
		}
		err.Message = rest
		if chunk := vm.chunks[i]; !chunk.unit.Library {
			err.Position, err.chunk = Position{chunk.Name(), line}, chunk
		}
	}
}
