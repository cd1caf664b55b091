package engine

import "drl/engine/grid"

// Level is the place that the player is in. Its methods take squares that are
// on the map, unless they say otherwise.
type Level struct {
	ID, Name      string
	Number        int
	Style, Danger int
	Status        int
	SpecialExit   string
	Feeling, Hint string
	Flags         Flags
	Floor         CellID     // what destroyed cells become
	Start         grid.Coord // the last level:player, or zero
	Ticks         int        // spent here

	Special    bool      `cbor:",omitempty"` // it was built beside a floor, not as one
	Persistent bool      `cbor:",omitempty"` // it goes to [State.Away] when the player leaves
	Returns    int       `cbor:",omitempty"` // how often it has come back from there
	Completed  bool      `cbor:",omitempty"` // and counted as such, at an earlier leaving
	Later      bool      `cbor:",omitempty"` // it is of DRL 0.10, and its scripts count it as visited and completed
	Beaten     bool      `cbor:",omitempty"` // a level set's scripts that follow it have run
	Arrivals   []Arrival `cbor:",omitempty"`
	Vaults     []Vault   `cbor:",omitempty"`

	// Write Cells and Lights through the setters, which keep sight up to date.
	Cells  [grid.Squares]CellID
	Lights [grid.Squares]Light
	HP     [grid.Squares]uint8

	Beings []*Being // in the order of their placing, the player too
	Items  []*Item  // on the floor, in the order of their placing
	Timers Timers
	Perks  Perks  `cbor:",omitzero"`
	Arena  *Arena `cbor:",omitempty"` // nil unless the level is one

	catalog *Catalog
	*occupants
	opaque  grid.Mask
	terrain int // changes whenever a way opens or closes
	view    view
}

type occupants struct {
	beingAt [grid.Squares]*Being
	itemAt  [grid.Squares]*Item
}

// nobody stands in for the occupants of every snapshot, and is never written.
var nobody occupants

// Cell returns the numeric id of the cell at c.
func (l *Level) Cell(c grid.Coord) CellID { return l.Cells[c.Index()] }

// CellAt returns the cell at c.
func (l *Level) CellAt(c grid.Coord) *Cell { return &l.catalog.Cells[l.Cells[c.Index()]] }

// wayFlags are the cell flags that paths depend on, as a mask of the first word.
const wayFlags = 1<<CFBlockMove | 1<<CFHazard | 1<<CFOpenable

// SetCell changes the cell at c, and nothing else there. Under a blocking item it changes the [Level.Ground].
func (l *Level) SetCell(c grid.Coord, id CellID) {
	if it := l.blockerAt(c); it != nil {
		it.Furniture.Ground = id
	} else {
		l.show(c, id)
	}
}

func (l *Level) show(c grid.Coord, id CellID) {
	i := c.Index()
	before, after := &l.catalog.Cells[l.Cells[i]], &l.catalog.Cells[id]
	l.Cells[i] = id
	if (before.Flags[0]^after.Flags[0])&wayFlags != 0 {
		l.terrain++
	}
	if opaque := after.Is(CFBlockLOS); opaque != l.opaque[i] {
		l.opaque[i], l.view.current = opaque, false
	}
}

// Lit reports whether c has any of the light flags; false off the map.
func (l *Level) Lit(c grid.Coord, flags Light) bool {
	return c.OnMap() && l.Lights[c.Index()]&flags != 0
}

// SetLight sets or clears light flags at c.
func (l *Level) SetLight(c grid.Coord, flags Light, on bool) {
	l.Lights[c.Index()] &^= flags
	if on {
		l.Lights[c.Index()] |= flags
	}
	if flags&(Explored|Visible|Lighted) != 0 {
		l.view.current, l.view.lit = false, grid.Area{}
	}
	if flags&Fresh != 0 {
		l.view.noneFresh = false
	}
}

// RawStyle returns the byte that picks the colour of the cell at c.
func (l *Level) RawStyle(c grid.Coord) int { return int(l.Lights[c.Index()] >> styleShift) }

// SetRawStyle sets that byte.
func (l *Level) SetRawStyle(c grid.Coord, style uint8) {
	l.Lights[c.Index()] = l.Lights[c.Index()]&^StyleBits | Light(style)<<styleShift
}

// BeingAt returns the being at c; nil if there is none or c is off the map.
func (l *Level) BeingAt(c grid.Coord) *Being {
	if !c.OnMap() {
		return nil
	}
	return l.beingAt[c.Index()]
}

// ItemAt returns the item at c; nil if there is none or c is off the map.
func (l *Level) ItemAt(c grid.Coord) *Item {
	if !c.OnMap() {
		return nil
	}
	return l.itemAt[c.Index()]
}

// StopsShots is [Level.Blocked] but for what shots pass over.
func (l *Level) StopsShots(c grid.Coord) bool {
	return l.Blocked(c) && !(c.OnMap() && l.CellAt(c).Is(CFLow))
}

// Blocked reports whether c stops movement; true off the map.
func (l *Level) Blocked(c grid.Coord) bool { return !c.OnMap() || l.CellAt(c).Is(CFBlockMove) }

// Monsters counts the beings on the level other than the player.
func (g *Game) Monsters() int {
	if g.hero != nil && g.hero.Placed {
		return len(g.Level.Beings) - 1
	}
	return len(g.Level.Beings)
}

// RefreshTerrain makes the level see changes to the catalog's cells.
func (l *Level) RefreshTerrain() {
	for i, id := range &l.Cells {
		l.opaque[i] = l.catalog.Cells[id].Is(CFBlockLOS)
	}
	l.terrain++
	l.view = view{}
}

// Blank empties the level of monsters, items and cells.
func (g *Game) Blank() {
	l := &g.Level
	g.left(levelBlanked, Destination{})
	for len(l.Items) > 0 {
		g.DestroyItem(l.Items[len(l.Items)-1])
	}
	if g.hero != nil && g.hero.Placed {
		g.unplaceBeing(g.hero)
		g.LooseBeings = append(g.LooseBeings, g.hero)
	}
	for len(l.Beings) > 0 {
		g.DestroyBeing(l.Beings[len(l.Beings)-1])
	}
	l.Cells, l.Lights, l.HP = [grid.Squares]CellID{}, [grid.Squares]Light{}, [grid.Squares]uint8{}
	for c := range grid.Full.Coords() {
		if !grid.Inner.Contains(c) {
			l.Lights[c.Index()] = Permanent
		}
	}
	for _, timer := range l.Timers.Queue {
		g.scripts.ForgetTimer(timer.ID)
	}
	l.Timers.Queue, l.Start, l.Arrivals, l.Vaults = nil, grid.Coord{}, nil, nil
	l.RefreshTerrain()
}
