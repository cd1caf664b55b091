package grid

import "math/bits"

// MaxSight is the largest radius that [Sight] honours.
const MaxSight = 15

// A beam crosses one diagonal of its quadrant a step, and overlaps at most two
// squares of it. Positions across a beam count in beamUnits to the square.
const beamUnits = 32

// Sight sets seen to the squares visible from a square, out to radius by
// [Coord.Distance]. An opaque square is seen but hides what is behind it.
// Nothing is seen from off the map.
func Sight(from Coord, radius int, opaque, seen *Mask) {
	clear(seen[:])
	if !from.OnMap() {
		return
	}
	seen[from.Index()] = true
	radius = min(radius, MaxSight)
	for _, step := range Cross {
		for c, n := from.Add(step), 0; n < radius && c.OnMap(); c, n = c.Add(step), n+1 {
			seen[c.Index()] = true
			if opaque[c.Index()] {
				break
			}
		}
	}
	if radius < 1 {
		return
	}
	for _, sign := range [...]Coord{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		castQuadrant(from, sign, radius, opaque, seen)
	}
}

// A quadrant's squares are numbered y*quadrantSide + x, from the viewer. Beams
// leave the largest radius before they leave the quadrant.
const (
	quadrantSide = 32
	quadrantSize = quadrantSide * quadrantSide
	beamLength   = 22
)

// crossing is where a beam meets a diagonal: it overlaps square up to seam,
// and past that the next square toward the y axis.
type crossing struct {
	square uint16
	seam   uint8
}

// beamsOver has, for each square, a bit for each beam that overlaps it.
var beams, beamsOver = func() (beams [beamUnits - 1][beamLength]crossing, over [quadrantSize]uint32) {
	for b := range beams {
		for d := range beams[b] {
			rise := (b + 1) * (d + 1)
			x, y := d+1-rise/beamUnits, rise/beamUnits
			beams[b][d] = crossing{uint16(y*quadrantSide + x), uint8(beamUnits - rise%beamUnits)}
			if over[y*quadrantSide+x] |= 1 << b; rise%beamUnits > 0 {
				over[(y+1)*quadrantSide+x-1] |= 1 << b
			}
		}
	}
	return beams, over
}()

// beamsWithin has, for each radius and diagonal, a bit for each beam that overlaps a square in range there.
var beamsWithin = func() (within [MaxSight + 1][beamLength + 1]uint32) {
	for radius := range within {
		for c := range (Area{B: XY(radius, radius)}).Coords() {
			if distance := c.Distance(Coord{}); distance > 0 && distance <= radius {
				within[radius][c.X+c.Y-1] |= beamsOver[c.Y*quadrantSide+c.X]
			}
		}
	}
	return within
}()

// castQuadrant casts the beams that lie between two axes. Squares out of range
// or off the map count as opaque.
func castQuadrant(from, sign Coord, radius int, opaque, seen *Mask) {
	var open, lit [quadrantSize]bool
	reach := Full.Clamp(from.Add(sign.Scale(radius))).Sub(from).Abs()
	var widths [MaxSight + 1]int
	for y, x := 0, reach.X; y <= reach.Y; y++ {
		for max(x, y)+min(x, y)/2 > radius {
			x--
		}
		widths[y] = x + 1
		row := from.Index() + y*sign.Y*Width
		for x := range widths[y] {
			open[y*quadrantSide+x] = !opaque[row+x*sign.X]
		}
	}
	// The beams that nothing has touched yet advance together, as the bits of a word.
	for d, whole := 0, uint32(1<<len(beams)-1); whole != 0; d++ {
		var touched uint32
		for square := uint(d + 1); square <= uint(d+1)*quadrantSide; square += quadrantSide - 1 {
			over := whole & beamsOver[square%quadrantSize]
			if over != 0 {
				lit[square%quadrantSize] = true
			}
			if !open[square%quadrantSize] {
				touched |= over
			}
		}
		whole &^= touched
		for touched &= beamsWithin[radius][d+1]; touched != 0; touched &= touched - 1 {
			follow(beams[bits.TrailingZeros32(touched)][d:], &open, &lit)
		}
	}
	for y, width := range widths {
		row := from.Index() + y*sign.Y*Width
		for x := range width {
			if lit[y*quadrantSide+x] {
				seen[row+x*sign.X] = true
			}
		}
	}
}

// follow lights the squares along what is left of a beam, which starts whole.
func follow(beam []crossing, open, lit *[quadrantSize]bool) {
	// The beam still shines from lo to hi. Where those meet it goes on as
	// a thread, which is what reaches the corner of a room.
	lo, hi := uint8(0), uint8(beamUnits)
	for _, at := range beam {
		first, second := at.square%quadrantSize, (at.square+quadrantSide-1)%quadrantSize
		onFirst, onSecond := lo < at.seam, hi > at.seam
		if !onFirst && !onSecond {
			onFirst, onSecond = true, at.seam < beamUnits
		}
		thread := lo == hi
		if onFirst {
			lit[first] = true
			if !open[first] {
				lo = at.seam
				if !onSecond {
					return
				}
			}
		}
		if onSecond {
			lit[second] = true
			if !open[second] {
				hi = at.seam
				if !onFirst || thread && !open[first] {
					return
				}
			}
		}
	}
}
