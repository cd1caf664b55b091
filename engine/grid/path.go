package grid

import (
	"math"
	"slices"
)

// The base costs of a step, in tenths.
const straightCost, diagonalCost = 10, 13

// maxFactor keeps the cost of the longest path within 31 bits.
const maxFactor = 1 << 16

// Pathfinder searches with A*, reusing its buffers. The zero value is ready.
// No search depends on an earlier one.
type Pathfinder struct {
	nodes  [Squares]pathNode
	open   []uint64 // a binary heap of estimate<<32 | remaining<<16 | index
	search uint32
}

type pathNode struct {
	search uint32 // the node is unvisited unless this is the current search
	cost   int32
	parent uint16
	closed bool
}

// Find returns steps after from, up to and including to, appended to path[:0];
// they cost at most a tenth more than the cheapest. A step costs 1, or 1.3 diagonally, times what cost says of it;
// 0 forbids it. Cost is asked only about neighbours on the map, and must not
// use the same Pathfinder.
//
// If to cannot be reached, the path leads to the square found nearest to it.
// The search also settles for that square once it has expanded cutoff squares
// and come any nearer, and in any case after limit; a limit that is not
// positive equals cutoff. The path is empty if nothing is nearer than from.
func (p *Pathfinder) Find(from, to Coord, cutoff, limit int, cost func(from, to Coord) int, path []Coord) []Coord {
	path = path[:0]
	if !from.OnMap() {
		return path
	}
	if limit <= 0 {
		limit = cutoff
	}
	p.search++
	if p.search == 0 {
		*p = Pathfinder{search: 1}
	}
	to = Full.Grow(Width).Clamp(to)
	start := from.Index()
	best, bestLeft := start, estimate(from, to)
	p.nodes[start] = pathNode{search: p.search}
	p.open = append(p.open[:0], uint64(start))
	for expanded := 0; len(p.open) > 0 && expanded < limit && (expanded < cutoff || best == start); {
		i := p.pop()
		node, here := &p.nodes[i], At(i)
		if node.closed {
			continue
		}
		if here == to {
			break
		}
		node.closed = true
		expanded++
		for _, step := range Around {
			c := here.Add(step)
			if !c.OnMap() {
				continue
			}
			base := int32(straightCost)
			if step.X != 0 && step.Y != 0 {
				base = diagonalCost
			}
			next := &p.nodes[c.Index()]
			known := next.search == p.search
			if known && (next.closed || next.cost <= node.cost+base) {
				continue
			}
			factor := cost(here, c)
			if factor <= 0 {
				continue
			}
			total := node.cost + base*int32(min(factor, maxFactor))
			if known && next.cost <= total {
				continue
			}
			*next = pathNode{search: p.search, cost: total, parent: uint16(i)}
			left := estimate(c, to)
			p.push(uint64(total+left)<<32 | uint64(left)<<16 | uint64(c.Index()))
			if left < bestLeft || left == bestLeft && total < p.nodes[best].cost {
				best, bestLeft = c.Index(), left
			}
		}
	}
	for i := best; i != start; i = int(p.nodes[i].parent) {
		path = append(path, At(i))
	}
	slices.Reverse(path)
	return path
}

// estimate is the cost of the straight line from a to b. That overrates diagonals,
// which makes the search greedy; scripts choose their cutoffs for such a search.
func estimate(a, b Coord) int32 {
	d := a.Sub(b)
	return int32(straightCost * math.Sqrt(float64(d.X*d.X+d.Y*d.Y)))
}

// push and pop stand in for container/heap, which would allocate for each key.
func (p *Pathfinder) push(key uint64) {
	p.open = append(p.open, key)
	i := len(p.open) - 1
	for ; i > 0 && p.open[(i-1)/2] > key; i = (i - 1) / 2 {
		p.open[i] = p.open[(i-1)/2]
	}
	p.open[i] = key
}

func (p *Pathfinder) pop() int {
	heap, last := p.open, len(p.open)-1
	top, key, i := heap[0], heap[last], 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if key <= heap[child] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], p.open = key, heap[:last]
	return int(uint16(top))
}
