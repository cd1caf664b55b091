// Package lua is a sandboxed, deterministic Lua 5.1 on gopher-lua's interpreter. It knows no game.
//
// Source becomes a Chunk, a VM runs it under a counted budget, and Snapshot and Restore copy all that
// scripts can reach. Go code is exposed as named Natives, so that a snapshot can refer to it.
//
// A native may use its State's stack methods (Get, Push, Call, GetField and the like). For a protected
// call it uses VM.Call, never the State's PCall or threads.
package lua

import (
	"math"
	"strconv"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/layout"
	"drl/lua/internal/syntax"
)

// The interpreter's types, under names that spare callers its import.
type (
	// Value is any Lua value.
	Value = glua.LValue
	// Table is a Lua table.
	Table = glua.LTable
	// Function is a Lua function or a native.
	Function = glua.LFunction
	// State is the stack on which a native finds its arguments and leaves its results.
	State = glua.LState
	// UserData wraps a Datum.
	UserData = glua.LUserData
	// Number is a Lua number.
	Number = glua.LNumber
	// String is a Lua string: bytes in no particular encoding.
	String = glua.LString
	// Bool is a Lua boolean.
	Bool = glua.LBool
)

// Lua's nil, true and false.
var (
	Nil         = glua.LNil
	True  Value = glua.LTrue
	False Value = glua.LFalse
)

// Truthy reports whether v is neither nil nor false.
func Truthy(v Value) bool {
	switch v := v.(type) {
	case Bool:
		return bool(v)
	case *glua.LNilType, nil:
		return false
	}
	return true
}

func isNil(v Value) bool {
	_, ok := v.(*glua.LNilType)
	return ok
}

const minBoxed, maxBoxed = -128, 10000

var boxed [maxBoxed - minBoxed + 1]Value

func init() {
	numbers := new([len(boxed)]Number)
	for i := range boxed {
		numbers[i] = Number(i + minBoxed)
		boxed[i] = layout.Boxed(&numbers[i])
	}
}

// Int returns n as a Value, without allocating from -128 to 10000.
func Int(n int) Value {
	if n >= minBoxed && n <= maxBoxed {
		return boxed[n-minBoxed]
	}
	return Number(n)
}

func isBoxed(n float64) bool {
	return n <= maxBoxed && n >= minBoxed && math.Float64bits(n) == math.Float64bits(float64(int(n))) // not -0
}

func float(n float64) Value {
	if isBoxed(n) {
		return boxed[int(n)-minBoxed]
	}
	return Number(n)
}

// ToNumber returns a number, or the number that a string spells.
func ToNumber(v Value) (float64, bool) {
	switch v := v.(type) {
	case Number:
		return float64(v), true
	case String:
		return syntax.Number(string(v))
	}
	return 0, false
}

// FormatNumber writes n as C's "%.14g" does, except that no NaN or zero has a sign.
func FormatNumber(n float64) string {
	switch {
	case math.Abs(n) < 1e14 && n == math.Trunc(n):
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// asText returns a string, or a number written out.
func asText(v Value) (string, bool) {
	switch v := v.(type) {
	case String:
		return string(v), true
	case Number:
		return FormatNumber(float64(v)), true
	}
	return "", false
}

func isObject(v Value) bool {
	switch v.(type) {
	case *Table, *Function, *UserData:
		return true
	}
	return false
}

// Parameters returns how many named parameters fn has, self included, and whether it takes "...".
// A native has none and takes "...".
func Parameters(fn *Function) (count int, vararg bool) {
	if fn.IsG {
		return 0, true
	}
	return int(fn.Proto.NumParameters), fn.Proto.IsVarArg != 0
}

// Defined returns where fn was written, or the zero Position for a native.
func Defined(fn *Function) Position {
	if fn.IsG {
		return Position{}
	}
	return Position{fn.Proto.SourceName, max(fn.Proto.LineDefined, 1)}
}
