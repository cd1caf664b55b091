package gen

import (
	"slices"

	"drl/engine/grid"
)

// Reachable returns the squares that can be walked to from a square of the map
// by eight-way steps onto passable ones. The start itself always counts.
func Reachable(from grid.Coord, passable Match) *grid.Mask {
	reached := new(grid.Mask)
	for _, region := range Regions(func(c grid.Coord) bool { return c == from || passable.at(c) }) {
		if slices.Contains(region, from) {
			for _, c := range region {
				reached[c.Index()] = true
			}
		}
	}
	return reached
}

// Prices of making a square safe to walk on, for [Connect].
const (
	Forbidden = -1 // it must stay as it is, and cannot be crossed
	Safe      = 0  // it can be crossed as it is
	MaxPrice  = 30 // higher prices count as this
)

// Connect makes a safe way from one square to another for the lowest total
// price, which is nothing if there is one already. For a square, repair gives
// its price and the cell that it would become: floor for a wall, say, and a
// bridge for lava. The map's border is never changed, and what is carved joins
// orthogonally. If there is no way, Connect changes nothing and returns false.
func Connect(m Canvas, from, to grid.Coord, repair func(grid.Coord) (price int, cell CellID)) bool {
	if !from.OnMap() || from == to {
		return from.OnMap()
	}
	var prices [grid.Squares]int
	var cells [grid.Squares]CellID
	for i := range prices {
		prices[i], cells[i] = repair(grid.At(i))
		if prices[i] > Safe && grid.Full.IsEdge(grid.At(i)) {
			prices[i] = Forbidden
		}
	}
	prices[from.Index()] = Safe
	const longestDetour = 2048 // more than any walk costs
	var finder grid.Pathfinder
	way := finder.Find(from, to, grid.Squares, 0, func(a, b grid.Coord) int {
		price := prices[b.Index()]
		if price < Safe || a.X != b.X && a.Y != b.Y && (price > Safe || prices[a.Index()] > Safe) {
			return 0
		}
		return 1 + longestDetour*min(price, MaxPrice)
	}, nil)
	if len(way) == 0 || way[len(way)-1] != to {
		return false
	}
	for _, c := range way {
		if prices[c.Index()] > Safe {
			m.SetCell(c, cells[c.Index()])
		}
	}
	return true
}

// Regions returns the groups of passable squares that eight-way steps join,
// the largest first.
func Regions(passable Match) [][]grid.Coord {
	var unvisited grid.Mask
	count := 0
	for c := range Each(grid.Full, passable) {
		unvisited[c.Index()] = true
		count++
	}
	var regions [][]grid.Coord
	squares := make([]grid.Coord, 0, count)
	for i := range unvisited {
		if !unvisited[i] {
			continue
		}
		start := len(squares)
		squares, unvisited[i] = append(squares, grid.At(i)), false
		for head := start; head < len(squares); head++ {
			for _, step := range grid.Around {
				if next := squares[head].Add(step); next.OnMap() && unvisited[next.Index()] {
					squares, unvisited[next.Index()] = append(squares, next), false
				}
			}
		}
		regions = append(regions, slices.Clip(squares[start:]))
	}
	slices.SortStableFunc(regions, func(a, b []grid.Coord) int { return len(b) - len(a) })
	return regions
}
