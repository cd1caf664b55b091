package api

import (
	"math"

	"drl/engine"
	"drl/lua"
)

// bounds are the least and the most that a numeric property holds.
type bounds struct{ lo, hi int }

var (
	u8     = bounds{0, 255}
	s8     = bounds{-128, 127}
	u16    = bounds{0, 65535}
	s16    = bounds{-32768, 32767}
	anyInt = bounds{-engine.MaxNumber, engine.MaxNumber}
)

func (b bounds) fit(f float64) int { return min(max(engine.Round(f), b.lo), b.hi) }

// truncate drops a number's fraction, within [engine.MaxNumber].
func truncate(f float64) int { return engine.Round(math.Trunc(f)) }

// wholeNumber rounds half to even, within what a float holds exactly.
func wholeNumber(f float64) int64 {
	if math.IsNaN(f) {
		return 0
	}
	return int64(math.RoundToEven(max(-1<<53, min(f, 1<<53))))
}

func intOrZero(v lua.Value) int {
	n, _ := lua.ToNumber(v)
	return truncate(n)
}

// rangeOf reads a number or { lo, hi }.
func rangeOf(v lua.Value) (lo, hi int, ok bool) {
	if n, isNumber := v.(lua.Number); isNumber {
		return truncate(float64(n)), truncate(float64(n)), true
	}
	first, hasFirst := lua.At(orEmpty(v), 1).(lua.Number)
	second, hasSecond := lua.At(orEmpty(v), 2).(lua.Number)
	if !hasSecond {
		second = first
	}
	lo, hi = engine.Round(float64(first)), engine.Round(float64(second))
	return min(lo, hi), max(lo, hi), hasFirst
}

func (s *scope) resolveRange(v lua.Value) int {
	lo, hi, ok := rangeOf(s.readable(v))
	if !ok {
		s.fail("bad-argument", "a range is a number or { lo, hi }, got %s", s.describe(v))
	}
	return s.game.Rand.Between(lo, hi)
}
