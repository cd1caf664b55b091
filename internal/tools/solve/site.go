package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// A site is one visit to a level.
type site struct {
	floor
	*ground
	visit   int     // the tick of the arrival, which tells one visit from the next
	earlier []*site // the latest visits to the persistent levels that were left before
}

// ground is a level as the player first arrived on it. States on it are described by how they differ.
type ground struct {
	*squares
	cells               [grid.Squares]engine.CellID
	rooms               [grid.Squares]uint16 // the parts that can be walked, numbered from 1
	items               map[engine.UID]grid.Coord
	alike               map[string]int // how many items there are of each id
	scripted, explosive bool

	// tracked holds the squares that a script, or a move on purpose, has changed in any state. Others change
	// by stray shots, and count only by what can be reached.
	tracked               []int
	isTracked, onlyPushed grid.Mask
	reached               grid.Mask // in any state
}

// survey describes the level that the player has come to from another, or from nil.
func (s *search) survey(from *site) *site {
	g := s.g
	at := &site{floor: floor{g.Level.ID, g.Player.Depth}, visit: g.Time - g.Level.Ticks}
	for _, away := range g.Away {
		if left := from.visitTo(&away.Level, away.Depth); left != nil {
			at.earlier = append(at.earlier, left)
		}
	}
	if before := from.visitTo(&g.Level, at.depth); before != nil && g.Level.Returns > 0 {
		at.ground = before.ground
		return at
	}
	at.ground = &ground{
		cells: g.Level.Cells, items: map[engine.UID]grid.Coord{}, scripted: g.Level.Flags.Has(engine.LFScript) || g.Options.OneLevel,
	}
	s.learnIDs()
	if at.alike, at.squares = map[string]int{}, s.k.squares[at.level]; at.squares == nil {
		at.squares = &squares{}
		s.k.squares[at.level] = at.squares
	}
	s.chance = s.chance || !at.scripted
	if at.scripted && !slices.Contains(s.k.levels, at.level) {
		s.k.levels = append(s.k.levels, at.level)
	}
	for _, it := range g.Level.Items {
		at.items[it.UID] = it.Pos
		at.alike[it.ID]++
	}
	open := s.walkable()
	for i, count := 0, uint16(0); i < grid.Squares; i++ {
		if open[i] && at.rooms[i] == 0 {
			count++
			for _, j := range flood(&open, grid.At(i)) {
				at.rooms[j] = count
			}
		}
		if cell := &g.Catalog.Cells[at.cells[i]]; cell.Is(engine.CFPushable) && cell.Hooks.Has(engine.OnCellDestroy) {
			at.explosive = true
		}
		if s.kind(at.cells[i]).authors || g.Catalog.Cells[at.cells[i]].IsExit() {
			at.track(i)
		}
	}
	return at
}

func (at *site) track(square int) {
	if !at.isTracked[square] {
		at.isTracked[square], at.tracked = true, append(at.tracked, square)
	}
}

// push tracks a square for where pushed cells are, and not for the sort of floor that they leave.
func (at *site) push(square int) {
	was := at.isTracked[square] && !at.onlyPushed[square]
	at.track(square)
	at.onlyPushed[square] = !was
}

// markers are what scripts can write on a square, and read back.
const markers = engine.Marker1 | engine.Marker2 | engine.Marker3 | engine.StyleBits

func (at *site) describe(d *digest) {
	l, plates := d.level, 0
	var pushed []int
	for _, i := range at.tracked {
		if look := d.look(l.Cells[i]); look == d.look(at.cells[i]) {
			continue
		} else if d.g.Catalog.Cells[look].Is(engine.CFPushable) {
			pushed = append(pushed, i)
		} else if kind := d.kind(l.Cells[i]); at.onlyPushed[i] && !d.fine && kind.walkable && !kind.own && !d.k.named[d.g.Catalog.Cells[look].ID] {
			if !d.kind(at.cells[i]).walkable {
				note(d, "vacated", i)
			}
		} else {
			note(d, "cell", [2]int{i, int(look)})
		}
	}
	for _, i := range pushed {
		if d.plates[i] || slices.Contains(at.asked, grid.At(i)) {
			plates++
		}
	}
	for _, i := range pushed { // with one more on its plate, all the others' places are news again
		note(d, "pushed", [3]int{i, int(l.Cells[i]), plates})
	}
	for _, i := range d.site.doors {
		note(d, "door", [2]int{i, int(l.Cells[i])})
	}
	for _, i := range d.site.dented {
		if d.fine {
			note(d, "dent", [2]int{i, int(l.HP[i])})
		}
	}
	if d.k.writesMarkers {
		for i, light := range &l.Lights {
			if light&markers != 0 {
				note(d, "marker", [3]int{i, int(uint16(light & markers)), l.RawStyle(grid.At(i))})
			}
		}
	}
}

// cellKind is what the search makes of a kind of cell.
type cellKind struct {
	known        bool
	own, authors bool // it is the author's; its hooks are
	door         bool // a stock one
	walkable     bool // stock doors too
	look         engine.CellID
}

func (s *search) kind(id engine.CellID) *cellKind {
	if int(id) >= len(s.kinds) {
		s.kinds = append(s.kinds, make([]cellKind, int(id)+1-len(s.kinds))...)
	}
	kind, catalog := &s.kinds[id], &s.g.Catalog
	if kind.known {
		return kind
	}
	cell := &catalog.Cells[id]
	*kind = cellKind{known: true, authors: s.nature("cells", cell.ID).hooked, look: id}
	kind.own, kind.door = s.nature("cells", cell.ID).own, !kind.authors && (cell.Is(engine.CFOpenable) || cell.Is(engine.CFClosable))
	kind.walkable = kind.door || !cell.Is(engine.CFBlockMove) && !cell.Is(engine.CFOpenable)
	if kind.door {
		kind.look = catalog.FindCell("door")
	} else if !kind.own && (cell.Is(engine.CFCorpse) || cell.Is(engine.CFVBloody) || cell.BloodTo != 0) &&
		kind.walkable {
		kind.look = catalog.FindCell("floor")
	}
	return kind
}

// look returns one cell for all that differ only by blood, a corpse or an open door.
func (s *search) look(id engine.CellID) engine.CellID { return s.kind(id).look }

// walkable returns the squares that the player can walk on.
func (s *search) walkable() grid.Mask { return s.walkableOn(&s.g.Level) }

func (s *search) walkableOn(l *engine.Level) (open grid.Mask) {
	last, is := engine.CellID(0), false
	for i, id := range &l.Cells {
		if id != last {
			last, is = id, s.kind(id).walkable
		}
		open[i] = is
	}
	return open
}

// flood returns the squares that can be walked to from one, nearest first.
func flood(open *grid.Mask, from grid.Coord) []int {
	left := *open
	left[from.Index()] = false
	var room [grid.Squares]int
	queue := append(room[:0], from.Index())
	for next := 0; next < len(queue); next++ {
		for _, j := range neighbours[queue[next]] {
			if left[j] {
				left[j], queue = false, append(queue, int(j))
			}
		}
	}
	return slices.Clone(queue)
}

// neighbours lists the squares around each; one that would be off the map is the square itself.
var neighbours = func() (all [grid.Squares][8]int16) {
	for i := range all {
		for n, step := range grid.Around {
			all[i][n] = int16(i)
			if c := grid.At(i).Add(step); c.OnMap() {
				all[i][n] = int16(c.Index())
			}
		}
	}
	return all
}()

// A region is where the player can walk.
type region struct {
	squares []int // nearest first
	has     grid.Mask
}

func (s *search) region() *region { return s.regionOn(&s.g.Level, s.g.Hero().Pos) }

func (s *search) regionOn(l *engine.Level, from grid.Coord) *region {
	open := s.walkableOn(l)
	for _, b := range l.Beings {
		if isPosted(b) {
			open[b.Pos.Index()] = false
		}
	}
	for _, it := range l.Items {
		if it.Type == engine.Teleporter {
			open[it.Pos.Index()] = false
		}
	}
	r := &region{squares: flood(&open, from)}
	for _, i := range r.squares {
		r.has[i] = true
	}
	s.work += 5 + len(r.squares)/40
	return r
}

func (r *region) holds(c grid.Coord) bool { return c.OnMap() && r.has[c.Index()] }

func (r *region) touches(c grid.Coord) bool {
	return r.holds(c) || slices.ContainsFunc(neighbours[c.Index()][:], func(i int16) bool { return r.has[i] })
}

// whereabouts adds to a digest what the player can reach, and the things that matter.
func (d *digest) whereabouts(r *region) {
	at, first := d.site, grid.Squares
	var rooms [4]uint64
	for _, i := range r.squares {
		at.reached[i] = true
		if room := at.rooms[i]; room != 0 {
			first, rooms[room/64%4] = min(first, i), rooms[room/64%4]|1<<(room%64)
		}
	}
	if !at.scripted { // a generated floor is another one at each visit
		first, rooms = 0, [4]uint64{}
	}
	note(d, "rooms", rooms)
	note(d, "side", first)
	for _, i := range at.tracked {
		if id := d.level.Cells[i]; (d.g.Catalog.Cells[id].IsExit() || d.kind(id).authors) && r.touches(grid.At(i)) {
			if !at.scripted {
				i = 0
			}
			note(d, "at hand", [2]int{i, int(id)})
		}
	}
	d.things(r)
}
