package grid

// EyeContact reports whether no opaque square lies strictly between a and b on
// the Bresenham line from a, on which a tie steps diagonally. It is false if
// either is off the map.
func EyeContact(a, b Coord, opaque *Mask) bool {
	if !a.OnMap() || !b.OnMap() {
		return false
	}
	size, sign := b.Sub(a).Abs(), b.Sub(a).Sign()
	long, short, along, across := size.X, size.Y, sign.X, sign.Y*Width
	if short > long {
		long, short, along, across = short, long, across, along
	}
	i, drift := a.Index(), long
	for range long - 1 {
		i += along
		drift += 2 * short
		if drift >= 2*long {
			drift -= 2 * long
			i += across
		}
		if opaque[i] {
			return false
		}
	}
	return true
}

// How far, in tenths of a square, a line of fire may shift to clear a corner.
const (
	ShotShift   = 6
	PelletShift = 4
)

// farthestAim bounds a ray's arithmetic; a farther target only gives a heading.
const farthestAim = 1 << 20

// Ray is a line of fire: one square a step along its longer axis. A copy walks
// on independently.
type Ray struct {
	from          Coord
	along, across Coord // unit steps on the longer and the shorter axis
	long, short   int64 // the target's offsets on them
	shift         int64 // in tenths of a square, times long
	steps         int64
}

// NewRay returns the line that leaves from, passes through to and goes on for
// ever; if the two are equal it stays there. Where the plain line meets an
// opaque square before to, it is shifted sideways by up to shift tenths of a
// square, if that clears the way. Either square may be off the map.
func NewRay(from, to Coord, shift int, opaque *Mask) Ray {
	size, sign := to.Sub(from).Abs(), to.Sub(from).Sign()
	r := Ray{from: from, along: Coord{sign.X, 0}, across: Coord{0, sign.Y}, long: int64(size.X), short: int64(size.Y)}
	if r.short > r.long {
		r.along, r.across, r.long, r.short = r.across, r.along, r.short, r.long
	}
	for r.long > farthestAim {
		r.long, r.short = r.long/2, r.short/2
	}
	blocked := r.blockedAt(opaque)
	if blocked == 0 {
		return r
	}
	// Shifts less than 1/long of a square apart give the same line.
	for size := int64(min(shift, 10)) * r.long; size > 0; size -= max(10, r.long/8) {
		for _, r.shift = range [...]int64{size, -size} {
			if c := r.at(blocked); from.OnMap() && c.OnMap() && opaque[c.Index()] {
				continue // what stopped the last line stops most
			} else if blocked = r.blockedAt(opaque); blocked == 0 {
				return r
			}
		}
	}
	r.shift = 0
	return r
}

// Next moves one step and returns the square reached, which may be off the map.
func (r *Ray) Next() Coord {
	r.steps++
	return r.at(r.steps)
}

func (r *Ray) at(step int64) Coord {
	if r.long <= 0 {
		return r.from
	}
	side := 10*step*r.short + 5*r.long
	if step < r.long {
		// A shifted line still joins both ends, and keeps to the box they span.
		side = min(max((side+r.shift)/(10*r.long), 0, r.short-(r.long-step)), r.short, step)
	} else {
		side /= 10 * r.long
	}
	return r.from.Add(r.along.Scale(int(step))).Add(r.across.Scale(int(side)))
}

// blockedAt returns the step at which the ray meets an opaque square, or 0 if it reaches its target or the map's edge.
func (r *Ray) blockedAt(opaque *Mask) int64 {
	// This is at, without its division.
	unit, side, rest := 10*r.long, int64(-1), 15*r.long+r.shift
	for step := int64(1); step < r.long; step++ {
		for rest += 10 * r.short; rest >= unit; rest -= unit {
			side++
		}
		c := r.from.Add(r.along.Scale(int(step))).Add(r.across.Scale(int(min(max(side, 0, r.short-(r.long-step)), r.short, step))))
		if !c.OnMap() {
			break
		} else if opaque[c.Index()] {
			return step
		}
	}
	return 0
}
