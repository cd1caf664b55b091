package gen

import "drl/engine/grid"

// Rooms returns the rectangles into which straight lines of the given cells
// divide the map, walls included, in the reading order of their top left
// corners (generator.add_rooms, with the walls and doors as cells).
func Rooms(m Canvas, walls Cells) []grid.Area {
	isWall := Holding(m, walls)
	var rooms []grid.Area
	for c := range Each(grid.Full, topLeftCorner(isWall)) {
		room, ok := hollowFrom(c, grid.Full, isWall)
		if ok && All(room, func(at grid.Coord) bool { return !room.IsEdge(at) || isWall(at) }) {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// ReadRooms returns the rectangles of the area that are drawn in the cell,
// solid or in outline, in the reading order of their top left corners
// (generator.read_rooms). An outline may have gaps away from its corners.
func ReadRooms(m Canvas, area grid.Area, cell CellID) []grid.Area {
	drawn := Holding(m, Cells{cell}).And(area.Contains)
	var rooms []grid.Area
	for c := range Each(area, topLeftCorner(drawn)) {
		if room, ok := hollowFrom(c, area.Clip(), drawn); ok {
			rooms = append(rooms, room)
		} else if drawn(c.Add(grid.XY(1, 1))) && !drawn(c.Add(grid.XY(-1, 0))) && !drawn(c.Add(grid.XY(0, -1))) {
			rooms = append(rooms, grid.Area{A: c, B: pastRuns(c, drawn).Sub(grid.XY(1, 1))})
		}
	}
	return rooms
}

func topLeftCorner(isWall Match) Match {
	return func(c grid.Coord) bool {
		return isWall(c) && isWall(c.Add(grid.XY(1, 0))) && isWall(c.Add(grid.XY(0, 1)))
	}
}

// hollowFrom measures the outline that starts at a corner, from the inside.
func hollowFrom(corner grid.Coord, within grid.Area, isWall Match) (grid.Area, bool) {
	inside := corner.Add(grid.XY(1, 1))
	far := pastRuns(inside, func(c grid.Coord) bool { return within.Contains(c) && !isWall(c) })
	closed := far != inside && isWall(far) && isWall(grid.XY(far.X, corner.Y)) && isWall(grid.XY(corner.X, far.Y))
	return grid.Area{A: corner, B: far}, closed
}

// pastRuns returns the column where the matching run rightward from c has
// ended, and the row where the one downward has.
func pastRuns(c grid.Coord, match Match) grid.Coord {
	far := c
	for match.at(grid.XY(far.X, c.Y)) {
		far.X++
	}
	for match.at(grid.XY(c.X, far.Y)) {
		far.Y++
	}
	return far
}
