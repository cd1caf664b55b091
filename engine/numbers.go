package engine

import (
	"math"

	"drl/engine/grid"
)

// MaxNumber bounds the numbers that scripts give the rules, so that sums of
// them fit a 32-bit int.
const MaxNumber = 1 << 28

func clamp(n, lo, hi int) int { return min(max(n, lo), hi) }

// roundDiv is n/d rounded half to even, for positive d.
func roundDiv(n, d int64) int {
	if n < 0 {
		return -roundDiv(-n, d)
	}
	q, twice := n/d, 2*(n%d)
	if twice > d || twice == d && q%2 == 1 {
		q++
	}
	return int(min(q, MaxNumber))
}

// stretch is an offset times n/d, rounded as by [roundDiv].
func stretch(offset grid.Coord, n, d int) grid.Coord {
	return grid.XY(roundDiv(int64(offset.X)*int64(n), int64(d)), roundDiv(int64(offset.Y)*int64(n), int64(d)))
}

// Round rounds half to even, within [MaxNumber]; NaN gives 0.
func Round(x float64) int {
	switch {
	case math.Abs(x) <= MaxNumber:
		return int(math.RoundToEven(x))
	case x > 0:
		return MaxNumber
	case x < 0:
		return -MaxNumber
	}
	return 0
}

// Scale returns n times a factor, rounded half to even.
func Scale(n int, factor float64) int { return Round(float64(n) * factor) }
