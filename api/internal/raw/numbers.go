package raw

import (
	"math"

	"drl/engine"
	"drl/lua"
)

// Bounds are the least and the most that a numeric property holds.
type Bounds struct{ Lo, Hi int }

// The ranges of the numbers that scripts can write.
var (
	U8     = Bounds{0, 255}
	S8     = Bounds{-128, 127}
	U16    = Bounds{0, 65535}
	S16    = Bounds{-32768, 32767}
	AnyInt = Bounds{-engine.MaxNumber, engine.MaxNumber}
)

// Fit rounds a number and keeps it within the bounds.
func (b Bounds) Fit(f float64) int { return min(max(engine.Round(f), b.Lo), b.Hi) }

// Truncate drops a number's fraction, within [engine.MaxNumber].
func Truncate(f float64) int { return engine.Round(math.Trunc(f)) }

// WholeNumber rounds half to even, within what a float holds exactly.
func WholeNumber(f float64) int64 {
	if math.IsNaN(f) {
		return 0
	}
	return int64(math.RoundToEven(max(-1<<53, min(f, 1<<53))))
}

// IntOrZero returns a number, or a numeral, without its fraction; 0 for anything else.
func IntOrZero(v lua.Value) int {
	n, _ := lua.ToNumber(v)
	return Truncate(n)
}

// RangeOf reads a number or { lo, hi }.
func RangeOf(v lua.Value) (lo, hi int, ok bool) {
	if n, isNumber := v.(lua.Number); isNumber {
		return Truncate(float64(n)), Truncate(float64(n)), true
	}
	first, hasFirst := lua.At(OrEmpty(v), 1).(lua.Number)
	second, hasSecond := lua.At(OrEmpty(v), 2).(lua.Number)
	if !hasSecond {
		second = first
	}
	lo, hi = engine.Round(float64(first)), engine.Round(float64(second))
	return min(lo, hi), max(lo, hi), hasFirst
}
