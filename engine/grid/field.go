package grid

import "math"

// Unreachable is the cost of a square from which no goal can be reached.
const Unreachable = math.MaxUint16

const (
	// The flood works on the map inside an impassable frame, so that it needs
	// no edge tests, in arrays of a power of two, so that it needs no bounds checks.
	framedWidth = Width + 2
	framedSize  = 2048
	// Buckets are one straight step wide: no square can improve another of its
	// own bucket. The ring of them spans more than the dearest step.
	bucketCount = 512
)

// Field holds each square's distance to the nearest of some goals. The zero
// value is ready for [Field.Fill].
type Field struct {
	// Cost is by [Coord.Index]. Spreading from a goal, entering a square costs
	// 10, or 13 diagonally, times its weight. So a square's own weight is in
	// its cost, and its cheapest neighbour leads to a goal. Costs stop growing
	// at Unreachable-1.
	Cost [Squares]uint16

	cost    [framedSize]uint32 // 0 where impassable, so that nothing improves it
	weight  [framedSize]uint8
	done    [framedSize]bool
	buckets [bucketCount]uint16 // the first entry of each; 0 is none
	// A square is queued again only in a cheaper bucket: at most twice by
	// diagonal steps and twice by straight ones.
	entries       [4 * framedSize]struct{ square, next uint16 }
	queued, taken uint16
	bucket        uint // the next to be emptied

	order      [framedSize]uint16 // the squares that are done, bucket by bucket
	doneCount  uint
	unfinished bool
}

// Fill computes Cost. Weight 0 is impassable, though a goal may have it. Goals
// off the map are ignored.
func (f *Field) Fill(weights *[Squares]uint8, goals ...Coord) {
	f.Begin(weights, goals...)
	f.Finish()
}

// Finish does the work that [Field.Begin] has left, and sets Cost.
func (f *Field) Finish() {
	if !f.unfinished {
		return
	}
	f.unfinished = false
	f.flood(0) // a square of the frame
	for y := range Height {
		out, at := f.Cost[y*Width:][:Width], (y+1)*framedWidth+1
		for x := range out {
			out[x] = f.settled(uint(at + x))
		}
	}
}

// Begin is [Field.Fill] for a caller who asks with [Field.Reach] and not through Cost. It leaves the work until then.
func (f *Field) Begin(weights *[Squares]uint8, goals ...Coord) {
	for y := range Height {
		row, at := weights[y*Width:][:Width], (y+1)*framedWidth+1
		copy(f.weight[at:], row)
		cost := f.cost[at:][:Width]
		for x, weight := range row {
			cost[x] = uint32(-int32(weight) >> 31)
		}
	}
	clear(f.done[:])
	clear(f.buckets[:])
	f.queued, f.taken, f.bucket, f.doneCount, f.unfinished = 0, 0, 0, 0, true
	for _, goal := range goals {
		if i := framed(goal); goal.OnMap() && !f.done[i] {
			f.cost[i], f.done[i] = 0, true
			f.queue(i, 0)
		}
	}
	clear(f.done[:])
}

// Reach returns the cost of a square on the map, and works out that of every cheaper one.
func (f *Field) Reach(c Coord) uint16 {
	f.flood(framed(c))
	return f.Known(c)
}

// Nearest returns the cheapest of the wanted squares that can be reached, the first of equals in reading order.
// It works out the cost of that one, and of every cheaper one.
func (f *Field) Nearest(wanted func(Coord) bool) (nearest Coord, found bool) {
	var best uint
	for n := uint(0); ; n++ {
		for n == f.doneCount && !found && f.taken < f.queued {
			f.emptyBucket()
		}
		i := uint(f.order[n%framedSize]) % framedSize
		if n == f.doneCount || found && f.cost[i]/straightCost > f.cost[best]/straightCost {
			return nearest, found
		}
		better := !found || f.cost[i] < f.cost[best] || f.cost[i] == f.cost[best] && i < best
		if c := XY(int(i%framedWidth), int(i/framedWidth)); better && wanted(c) {
			best, nearest, found = i, c, true
		}
	}
}

// Known returns the cost of a square on the map, or Unreachable if that has not been worked out.
func (f *Field) Known(c Coord) uint16 { return f.settled(framed(c)) }

func framed(c Coord) uint { return uint(c.Y*framedWidth+c.X) % framedSize }

func (f *Field) settled(i uint) uint16 {
	cost := uint16(min(f.cost[i%framedSize], Unreachable-1))
	if !f.done[i%framedSize] {
		cost = Unreachable
	}
	return cost
}

func (f *Field) flood(until uint) {
	for f.taken < f.queued && !f.done[until] {
		f.emptyBucket()
	}
}

func (f *Field) emptyBucket() {
	entry := f.buckets[f.bucket%bucketCount]
	f.buckets[f.bucket%bucketCount] = 0
	for ; entry != 0; f.taken++ {
		e := f.entries[int(entry)%len(f.entries)]
		i := uint(e.square) % framedSize
		entry = e.next
		if f.done[i] {
			continue
		}
		f.done[i], f.order[f.doneCount%framedSize] = true, uint16(i)
		f.doneCount++
		cost := f.cost[i]
		if f.mayGain(i-1, cost+straightCost) {
			f.enter(i-1, cost, straightCost)
		}
		if f.mayGain(i+1, cost+straightCost) {
			f.enter(i+1, cost, straightCost)
		}
		if f.mayGain(i-framedWidth, cost+straightCost) {
			f.enter(i-framedWidth, cost, straightCost)
		}
		if f.mayGain(i+framedWidth, cost+straightCost) {
			f.enter(i+framedWidth, cost, straightCost)
		}
		for _, corner := range [...]uint{i - framedWidth - 1, i - framedWidth + 1, i + framedWidth - 1, i + framedWidth + 1} {
			if f.mayGain(corner, cost+diagonalCost) {
				f.enter(corner, cost, diagonalCost)
			}
		}
	}
	f.bucket++
}

func (f *Field) mayGain(i uint, least uint32) bool { return least < f.cost[i%framedSize] }

func (f *Field) enter(i uint, from, step uint32) {
	i %= framedSize
	cost, old := from+step*uint32(f.weight[i]), f.cost[i]
	if cost < old {
		f.cost[i] = cost
		if cost/straightCost != old/straightCost {
			f.queue(i, cost/straightCost)
		}
	}
}

func (f *Field) queue(i uint, bucket uint32) {
	f.queued++
	e := &f.entries[int(f.queued)%len(f.entries)]
	e.square, e.next = uint16(i), f.buckets[bucket%bucketCount]
	f.buckets[bucket%bucketCount] = f.queued
}
