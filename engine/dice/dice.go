// Package dice is the game's source of chance: a generator whose whole state
// is one number, and whose rolls are the same on every machine and release. It
// knows no clock, and nothing of what a roll is for.
package dice

import (
	"hash/fnv"
	"math/bits"

	"drl/engine/grid"
)

// Rand is a SplitMix64 generator. Recordings and published seeds depend on
// its exact rolls, which math/rand does not promise for bounded integers.
type Rand struct{ State uint64 }

// Derive returns the generator of one purpose, such as one level of a game.
func Derive(seed uint64, purpose string, number int) Rand {
	name := fnv.New64a()
	_, _ = name.Write([]byte(purpose))
	r := Rand{seed}
	r.State = r.next() ^ name.Sum64()
	r.State = r.next() + uint64(number)
	return Rand{r.next()}
}

func (r *Rand) next() uint64 {
	r.State += 0x9e3779b97f4a7c15
	z := r.State
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, or 0 if n is not positive.
func (r *Rand) Below(n int) int { return int(r.Below64(int64(n))) }

// Below64 is [Rand.Below] for bounds that need 64 bits.
func (r *Rand) Below64(n int64) int64 {
	high, _ := bits.Mul64(r.next(), uint64(max(n, 0)))
	return int64(high)
}

// Between returns a number from lo to hi, both included; lo if hi is less.
func (r *Rand) Between(lo, hi int) int {
	return int(int64(lo) + r.Below64(int64(hi)-int64(lo)+1))
}

// Float returns a number in [0, 1).
func (r *Rand) Float() float64 { return float64(r.next()>>11) / (1 << 53) }

// Percent is true chance times in a hundred.
func (r *Rand) Percent(chance int) bool { return r.Below(100) < chance }

// OneIn is true one time in n.
func (r *Rand) OneIn(n int) bool { return r.Below(n) == 0 }

// Roll returns the sum of count dice; 0 unless both numbers are positive.
func (r *Rand) Roll(count, sides int) int {
	if count <= 0 || sides <= 0 {
		return 0
	}
	sum := int64(count)
	for range count {
		sum += r.Below64(int64(sides))
	}
	return int(min(sum, 1<<30))
}

// In returns a square of the area.
func (r *Rand) In(area grid.Area) grid.Coord {
	x := r.Between(area.A.X, area.B.X)
	return grid.XY(x, r.Between(area.A.Y, area.B.Y))
}
