package lua

import (
	"math"

	"drl/lua/internal/compile"
)

func result(L *State, v Value) int {
	L.Push(v)
	return 1
}

func results(L *State, values ...Value) int {
	for _, v := range values {
		L.Push(v)
	}
	return len(values)
}

func badArgument(L *State, n int, problem string) {
	frame := From(L).inner.Current
	name, ok := calledAs(frame)
	if !ok {
		name.Text = "?"
	}
	if name.Kind == compile.Method {
		n--
		if n == 0 {
			Raise(L, "calling '%s' on bad self (%s)", name.Text, problem)
		}
	}
	Raise(L, "bad argument #%d to '%s' (%s)", n, name.Text, problem)
}

func wrongType(L *State, n int, want string) {
	got := "no value"
	if n <= L.GetTop() {
		got = L.Get(n).Type().String()
	}
	badArgument(L, n, want+" expected, got "+got)
}

func anyArgument(L *State, n int) Value {
	if n > L.GetTop() {
		badArgument(L, n, "value expected")
	}
	return L.Get(n)
}

func tableArgument(L *State, n int) *Table {
	t, ok := L.Get(n).(*Table)
	if !ok {
		wrongType(L, n, "table")
	}
	return Contents(L, t)
}

func functionArgument(L *State, n int) *Function {
	fn, ok := L.Get(n).(*Function)
	if !ok {
		wrongType(L, n, "function")
	}
	return fn
}

func stringArgument(L *State, n int) string {
	text, ok := asText(L.Get(n))
	if !ok {
		wrongType(L, n, "string")
	}
	return text
}

func optionalString(L *State, n int, otherwise string) string {
	if isNil(L.Get(n)) {
		return otherwise
	}
	return stringArgument(L, n)
}

func numberArgument(L *State, n int) float64 {
	number, ok := ToNumber(L.Get(n))
	if !ok {
		wrongType(L, n, "number")
	}
	return number
}

// intArgument truncates, and clamps to a range in which sums and differences fit a 32-bit int.
func intArgument(L *State, n int) int {
	const limit = 1<<30 - 1
	number := numberArgument(L, n)
	if math.IsNaN(number) {
		return 0
	}
	return int(min(max(number, -limit), limit))
}

func optionalInt(L *State, n, otherwise int) int {
	if isNil(L.Get(n)) {
		return otherwise
	}
	return intArgument(L, n)
}
