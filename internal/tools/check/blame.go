package check

import (
	"cmp"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// blame notes which line of the author's made each part of a level. It follows
// every line, so a game is run again with it only once something has been found.
type blame struct {
	start   lua.Position
	squares [grid.Squares]lua.Position
	things  map[engine.UID]lua.Position

	line      lua.Position // the one that is running
	lastStart grid.Coord
	lastCells [grid.Squares]engine.CellID
	lastUID   engine.UID
}

func (b *blame) watch(s *session) {
	*b = blame{things: map[engine.UID]lua.Position{}, lastUID: s.g.LastUID}
	r := s.game.Scripts()
	r.VM().TraceLines(func(at lua.Position) {
		if s.checker.blamed[at.File] {
			b.credit(s.g)
			b.line = at
		}
	})
	r.Trace = func(call api.HookCall) func() {
		caller, ended := b.line, s.trace(call)
		b.credit(s.g)
		return func() {
			b.credit(s.g)
			b.line = caller
			ended()
		}
	}
}

// credit gives the running line what has changed since the last call.
func (b *blame) credit(g *engine.Game) {
	if g.Level.Start != b.lastStart {
		b.start, b.lastStart = b.line, g.Level.Start
	}
	for ; b.lastUID < g.LastUID; b.lastUID++ {
		b.things[b.lastUID+1] = b.line
	}
	if g.Level.Cells == b.lastCells {
		return
	}
	for i, id := range &g.Level.Cells {
		if id != b.lastCells[i] {
			b.squares[i], b.lastCells[i] = b.line, id
		}
	}
}

// lineOf returns the line that is to blame for a flaw, or else the builder's.
func (b *blame) lineOf(o observation) (at lua.Position) {
	switch {
	case o.Code == "start-in-wall" || o.Code == "start-on-hazard":
		at = b.start
	case o.Code == "no-start" || len(o.flaw.squares) == 0:
	case len(o.flaw.things) > 0:
		at = b.things[o.flaw.things[0]]
	default:
		at = b.squares[o.flaw.squares[0].Index()]
	}
	return cmp.Or(at, o.level.at)
}
