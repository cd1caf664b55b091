package check

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// survey is a level as the player finds it.
type survey struct {
	reach     accessMap
	prospects prospects
}

// flaw is what is wrong with a map, beyond its finding.
type flaw struct {
	squares []grid.Coord
	things  []engine.UID // on those squares
	// doubtful is set if play may show it to be no fault: by reaching its things, or else an exit with enough access.
	doubtful bool
	enough   access
	hazard   bool // a way out does not clear it if it crosses one
}

// inspect enters the level that has been built, and looks for what is wrong with its map.
func (s *session) inspect() {
	start, given := s.g.Level.Start, s.g.Level.Start != grid.Coord{}
	if !given && s.placed {
		start = s.g.Hero().Pos
	} else if !given {
		start = grid.XY(2, 2)
	}
	arrival := s.g.Hero().Pos
	stop := func() {}
	if s.origins != nil {
		stop = s.origins.Watch(s.game, func(file string) bool { return s.checker.blamed[file] })
	}
	s.g.Enter()
	stop()
	// An episode with no generated floor has been built on its first level, which has trials of its own.
	if !s.g.Playing || s.target.isEpisode() && len(s.target.floors) == 0 {
		return
	}
	s.survey = &survey{prospects: prospects{s.g, s.game.Scripts(), &s.target.powers}}
	ground := terrain(s.g)
	starts := s.waysIn()
	s.survey.reach, _ = spread(&ground, starts...)
	if s.hasSealedParts() {
		s.survey.prospects.open(&ground, &s.survey.reach)
		s.survey.reach, _ = spread(&ground, starts...)
	}
	if s.g.Hero().Pos == arrival && !s.inspectStart(start, given || s.placed) {
		return // what can be reached from a wrong start says nothing
	}
	s.inspectBorder()
	s.inspectExits()
	if s.g.Level.Arena == nil { // there, pillars sink and gaps can be jumped
		s.inspectThings()
	}
}

// waysIn lists the squares that the player can arrive on, and reports an arrival that cannot be stood on.
func (s *session) waysIn() []grid.Coord {
	l, starts := &s.g.Level, []grid.Coord{s.g.Hero().Pos}
	for _, a := range l.Arrivals {
		if cell := l.CellAt(a.At); cell.Is(engine.CFBlockMove) && !cell.Is(engine.CFOpenable) {
			s.flaw(Warning, "arrival-in-wall", flaw{squares: []grid.Coord{a.At}}, "the arrival %.60q is at %s, inside %q", a.Name,
				point(a.At), cell.ID)
		} else {
			starts = append(starts, a.At)
		}
	}
	return starts
}

func (s *session) hasSealedParts() bool {
	for i, id := range &s.g.Level.Cells {
		if cell := &s.g.Catalog.Cells[id]; s.survey.reach[i] == sealed &&
			(!cell.Is(engine.CFBlockMove) || s.g.Level.BeingAt(grid.At(i)) != nil) {
			return true
		}
	}
	return false
}

func (s *session) flaw(severity Severity, code string, f flaw, format string, args ...any) {
	s.observe(observation{
		Finding: Finding{Severity: severity, Code: code, Message: fmt.Sprintf(format, args...)}, flaw: &f, level: s.target,
	})
}

func point(c grid.Coord) string { return fmt.Sprintf("(%d,%d)", c.X, c.Y) }

// inspectStart reports whether the player starts where the author meant.
func (s *session) inspectStart(start grid.Coord, chosen bool) bool {
	l, here := &s.g.Level, flaw{squares: []grid.Coord{start}}
	cell := l.CellAt(start)
	inWall := isWall(cell)
	switch {
	case !chosen && inWall:
		s.flaw(Error, "no-start", here, "level:player is never called, and the default start (2,2) is inside %q", cell.ID)
	case !chosen:
		s.flaw(Warning, "no-start", here, "level:player is never called, so the player starts at (2,2)")
	case cell.Is(engine.CFBlockMove):
		// A wall that chance has scattered on the start harms nobody; see settleFlaw.
		severity := Error
		if !inWall || s.isBesideFloor(start) {
			severity = Warning
		}
		s.flaw(severity, "start-in-wall", here, "the player starts at %s, inside %q", point(start), cell.ID)
		s.observed[len(s.observed)-1].certainIfAlways = inWall
	case cell.Is(engine.CFHazard):
		s.flaw(Warning, "start-on-hazard", here, "the player starts at %s, in %q", point(start), cell.ID)
	}
	return !inWall
}

func (s *session) isBesideFloor(c grid.Coord) bool {
	return slices.ContainsFunc(grid.Around[:], func(step grid.Coord) bool { return !s.g.Level.Blocked(c.Add(step)) })
}

var border = sync.OnceValue(func() []grid.Coord { return slices.DeleteFunc(slices.Collect(grid.Full.Coords()), grid.Inner.Contains) })

func (s *session) inspectBorder() {
	var holes []grid.Coord
	for _, c := range border() {
		cell := s.g.Level.CellAt(c)
		if s.survey.reach[c.Index()] <= pastWall && !cell.Is(engine.CFBlockMove) && !cell.Is(engine.CFLiquid) && !cell.IsExit() {
			holes = append(holes, c)
		}
	}
	if len(holes) > 0 {
		s.flaw(Warning, "border-hole", flaw{squares: holes}, "the map's border is open at %s%s", point(holes[0]),
			andMore(len(holes)-1, "square"))
	}
}

func andMore(count int, noun string) string {
	if count == 0 {
		return ""
	}
	return " (and " + text.Count(count, "more "+noun) + ")"
}

func (s *session) inspectExits() {
	if s.g.Level.Arena != nil || slices.ContainsFunc(s.g.Level.Beings, func(b *engine.Being) bool { return b.Is(engine.BFBoss) }) {
		return
	}
	best, exits := bestExit(s.g, &s.survey.reach), flaw{doubtful: true, enough: pastWall}
	for i, id := range &s.g.Level.Cells {
		if s.g.Catalog.Cells[id].IsExit() {
			exits.squares = append(exits.squares, grid.At(i))
		}
	}
	slices.SortStableFunc(exits.squares, func(a, b grid.Coord) int {
		return cmp.Compare(s.survey.reach[a.Index()], s.survey.reach[b.Index()])
	})
	switch {
	case best == onFoot:
		s.inspectOtherExits(exits.squares)
	case best <= pastWall:
		exits.enough, exits.hazard = onFoot, best == pastHazard
		obstacle := map[access]string{pastHazard: "crossing a hazard", pastWall: "destroying a wall or a locked door"}[best]
		s.flaw(Warning, "obstructed-exit", exits, "the exit at %s can be reached only by %s", point(exits.squares[0]), obstacle)
	case best == byScript || s.survey.prospects.ends(): // it is for the search to say
	case len(exits.squares) == 0:
		s.flaw(Error, "no-exit", exits, "the level has no exit: no stairs, no boss, and no script that makes stairs or calls player:exit")
	default:
		s.flaw(Error, "sealed-exit", exits, "the exit at %s is sealed off by walls that nothing can destroy and no script opens",
			point(exits.squares[0]))
	}
}

func bestExit(g *engine.Game, reach *accessMap) access {
	best := sealed
	for i, id := range &g.Level.Cells {
		if g.Catalog.Cells[id].IsExit() {
			best = min(best, reach[i])
		}
	}
	return best
}

// inspectOtherExits looks at the exits of a level that has a way out.
func (s *session) inspectOtherExits(exits []grid.Coord) {
	if shut := slices.DeleteFunc(exits, func(c grid.Coord) bool { return s.survey.reach[c.Index()] < sealed }); len(shut) > 0 {
		s.flaw(Warning, "sealed-exit", flaw{squares: shut}, "the exit at %s is sealed off for good, though another can be reached",
			point(shut[0]))
	}
}

func (s *session) inspectThings() {
	var items, monsters []*engine.Thing
	for _, it := range s.g.Level.Items {
		if s.survey.reach[it.Pos.Index()] > pastWall && s.concerns(it.Pos) {
			items = append(items, &it.Thing)
		}
	}
	for _, b := range s.g.Level.Beings {
		if s.survey.reach[b.Pos.Index()] > pastWall && s.concerns(b.Pos) {
			monsters = append(monsters, &b.Thing)
		}
	}
	for _, tier := range []access{sealed, byScript} {
		s.reportSealed("item", tier, items)
		s.reportSealed("monster", tier, monsters)
	}
}

func (s *session) reportSealed(noun string, tier access, things []*engine.Thing) {
	var f flaw
	var first *engine.Thing
	for _, t := range things {
		if s.survey.reach[t.Pos.Index()] != tier || s.origins != nil && s.checker.silenced(s.origins.Things[t.UID], "sealed-"+noun) {
			continue
		}
		f.squares, f.things = append(f.squares, t.Pos), append(f.things, t.UID)
		if first == nil {
			first = t
		}
	}
	if first == nil {
		return
	}
	how := "is sealed off for good"
	if tier == byScript {
		how = "is sealed off, and playing did not open the way"
		f.doubtful = true
	}
	s.flaw(Warning, "sealed-"+noun, f, "%q at %s %s%s", first.ID, point(first.Pos), how, andMore(len(f.things)-1, noun))
}

// draw returns the map with the flaw's squares, and the floor that is hard to reach, marked.
func (s *session) draw(f *flaw) []string {
	marks := [...]rune{pastHazard: '~', pastWall: ':', byScript: '?', sealed: 'x'}
	rows := s.game.Overview()
	for y, row := range rows {
		squares := []rune(fmt.Sprintf("%-*s", grid.Width, row))
		for x := range grid.Width {
			c := grid.XY(x+1, y+1)
			if mark := marks[s.survey.reach[c.Index()]]; slices.Contains(f.squares, c) {
				squares[x] = 'X'
			} else if mark != 0 && s.g.Empty(c, engine.DefaultEmpty|engine.NoHarm) {
				squares[x] = mark
			}
		}
		rows[y] = string(squares)
	}
	return rows
}
