package gen

import (
	"slices"

	"drl/engine/dice"
	"drl/engine/grid"
)

// Ground is what it takes to cross a square. Whoever crosses one kind crosses those before it.
type Ground uint8

// The kinds of ground. The last two are only for the squares of a [Piece].
const (
	Open    Ground = iota // a closed door too
	Harmful               // a hazard or a teleporter
	Barred                // it may give way, as a barrel or a locked door does
	Solid
	Untouched // the map's own square stays, whatever it is
	Borrowed  // the map's own square stays, and must be Open
)

type groundMap [grid.Squares]Ground

// regionMap numbers the parts of a map from 1; a square that cannot be crossed has 0.
type regionMap [grid.Squares]uint16

func (m *groundMap) regions(worst Ground) (numbers regionMap) {
	for n, region := range Regions(func(c grid.Coord) bool { return m[c.Index()] <= worst }) {
		for _, c := range region {
			numbers[c.Index()] = uint16(n + 1)
		}
	}
	return numbers
}

// Site is a map on which a [Piece] is to be placed.
type Site struct {
	Ground [grid.Squares]Ground
	Taken  grid.Mask   // squares that must stay as they are
	Others []grid.Area // which the piece's rectangle must not touch
	Area   grid.Area   // which must hold that rectangle
	Start  grid.Coord  // where the player is or will be; zero if that is not known
	// Aside keeps the piece out of everyone's way: the map stays whole even if it cannot be crossed.
	Aside bool
	// Spend is told of work, in squares looked at.
	Spend func(squares int)

	before [Solid]regionMap
	home   grid.Mask // where ways in must lead
}

// Survey must be called once the fields are set.
func (s *Site) Survey() {
	s.Spend(int(Solid) * grid.Squares)
	for worst := range Solid {
		s.before[worst] = (*groundMap)(&s.Ground).regions(worst)
	}
	for worst := range Solid {
		if home := s.homeAmong(&s.before[worst]); home != 0 {
			for i, n := range &s.before[worst] {
				s.home[i] = n == home
			}
			return
		}
	}
}

// homeAmong returns the start's region if that comes up to the area; with no start, the one that has most of it.
func (s *Site) homeAmong(regions *regionMap) uint16 {
	shares := make([]int, slices.Max(regions[:])+1)
	for c := range s.Area.Grow(1).Clip().Coords() {
		shares[regions[c.Index()]]++
	}
	shares[0] = 0
	home := slices.Index(shares, slices.Max(shares))
	if s.Start.OnMap() && s.Ground[s.Start.Index()] < Solid {
		if home = int(regions[s.Start.Index()]); shares[home] == 0 {
			return 0
		}
	}
	return uint16(home)
}

// Piece is the shape of a vault, in one orientation.
type Piece struct {
	size    grid.Coord
	squares []pieceSquare // but for the untouched ones
	// ways has, for each stretch of the rim that can be entered, the squares outside it.
	ways [][]grid.Coord
	rim  []grid.Coord // all the squares outside it
}

type pieceSquare struct {
	offset grid.Coord
	ground Ground
}

// NewPiece returns the shape of a tile, whose squares ground tells of by their index.
func NewPiece(t *Tile, ground func(i int) Ground) *Piece {
	p, drawn := &Piece{size: t.Size}, map[grid.Coord]Ground{}
	for i := range t.Cells {
		if g := ground(i); g != Untouched {
			p.squares = append(p.squares, pieceSquare{t.offset(i), g})
			if g == Borrowed {
				g = Open
			}
			drawn[t.offset(i)] = g
		}
	}
	outside := map[grid.Coord][]grid.Coord{}
	for _, square := range p.squares {
		for _, step := range grid.Around {
			next := square.offset.Add(step)
			if _, inside := drawn[next]; !inside {
				outside[square.offset], p.rim = append(outside[square.offset], next), append(p.rim, next)
			}
		}
	}
	for worst := range Solid {
		seen := map[grid.Coord]bool{}
		for _, square := range p.squares {
			if drawn[square.offset] != worst || outside[square.offset] == nil || seen[square.offset] {
				continue
			}
			var way []grid.Coord
			seen[square.offset] = true
			for stretch := []grid.Coord{square.offset}; len(stretch) > 0; stretch = stretch[1:] {
				way = append(way, outside[stretch[0]]...)
				for _, step := range grid.Around {
					if next := stretch[0].Add(step); outside[next] != nil && drawn[next] <= worst && !seen[next] {
						seen[next], stretch = true, append(stretch, next)
					}
				}
			}
			p.ways = append(p.ways, way)
		}
	}
	return p
}

// Find draws one of the corners at which a piece [Site.Fits].
func (s *Site) Find(r *dice.Rand, p *Piece) (corner grid.Coord, found bool) {
	corners := slices.Collect(grid.Area{A: s.Area.A, B: s.Area.B.Sub(p.size).Add(grid.XY(1, 1))}.Clip().Coords())
	for left := len(corners); left > 0; left-- {
		i := r.Below(left)
		if s.Fits(p, corners[i]) {
			return corners[i], true
		}
		corners[i] = corners[left-1]
	}
	return grid.Coord{}, false
}

// Fits reports whether a piece can have its top left square at a corner: within the area and the map's border, on
// nothing that is taken, with each of its ways in beside ground that can be reached, and cutting no square off.
func (s *Site) Fits(p *Piece, corner grid.Coord) bool {
	box := grid.Area{A: corner, B: corner.Add(p.size).Sub(grid.XY(1, 1))}
	s.Spend(1 + (len(p.squares)+len(s.Others))/16)
	if !s.Area.Contains(box.A) || !s.Area.Contains(box.B) || !grid.Inner.Contains(box.A) || !grid.Inner.Contains(box.B) ||
		slices.ContainsFunc(s.Others, box.Overlaps) {
		return false
	}
	for _, square := range p.squares {
		if i := corner.Add(square.offset).Index(); s.Taken[i] || square.ground == Borrowed && s.Ground[i] != Open {
			return false
		}
	}
	return s.canBeReached(p, corner) && s.staysWhole(p, corner)
}

func (s *Site) canBeReached(p *Piece, corner grid.Coord) bool {
	leadsHome := func(outside []grid.Coord) bool {
		return slices.ContainsFunc(outside, func(offset grid.Coord) bool { return s.home[corner.Add(offset).Index()] })
	}
	if s.Aside && !leadsHome(p.rim) {
		return false
	}
	// On a map that is all rock, the digging is still to come.
	return !slices.ContainsFunc(p.ways, func(way []grid.Coord) bool { return !leadsHome(way) }) ||
		!slices.ContainsFunc(s.Ground[:], func(g Ground) bool { return g < Solid })
}

// staysWhole reports whether any two squares around the piece that were joined still are, over ground that is no worse.
func (s *Site) staysWhole(p *Piece, corner grid.Coord) bool {
	ground := groundMap(s.Ground)
	for _, square := range p.squares {
		if i := corner.Add(square.offset).Index(); s.Aside {
			ground[i] = Solid
		} else if square.ground != Borrowed {
			ground[i] = square.ground
		}
	}
	for worst := range Solid {
		s.Spend(grid.Squares)
		after, became := ground.regions(worst), map[uint16]uint16{}
		for _, offset := range p.rim {
			i := corner.Add(offset).Index()
			if was := s.before[worst][i]; was != 0 && became[was] != 0 && became[was] != after[i] {
				return false
			}
			became[s.before[worst][i]] = after[i]
		}
	}
	return true
}
