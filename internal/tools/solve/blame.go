package solve

import (
	"cmp"
	"fmt"
	"slices"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// Origins notes which line of the author's has made each part of a level. It follows every line, and so is slow.
type Origins struct {
	Start   lua.Position
	Squares [grid.Squares]lua.Position
	Things  map[engine.UID]lua.Position
	// Removed holds the lines that have destroyed beings and items.
	Removed map[engine.UID]lua.Position

	g         *engine.Game
	line      lua.Position // the one that is running
	lastStart grid.Coord
	lastCells [grid.Squares]engine.CellID
	lastUID   engine.UID
	existing  []engine.UID
}

// Watch follows a game, in the files that are blamed, until the function that it returns is called.
func (o *Origins) Watch(game *drl.Game, blamed func(file string) bool) (stop func()) {
	g, r := game.Rules(), game.Scripts()
	if o.g == nil {
		o.g, o.Things, o.Removed = g, map[engine.UID]lua.Position{}, map[engine.UID]lua.Position{}
	}
	o.lastUID, o.lastCells, o.lastStart, o.existing = g.LastUID, g.Level.Cells, g.Level.Start, nil
	for uid := range g.LastUID + 1 {
		if o.exists(uid) {
			o.existing = append(o.existing, uid)
		}
	}
	r.VM().TraceLines(func(at lua.Position) {
		if blamed(at.File) {
			o.credit()
			o.line = at
		}
	})
	inner := r.Trace
	r.Trace = func(call api.HookCall) func() {
		var ended func()
		if inner != nil {
			ended = inner(call)
		}
		o.credit()
		caller := o.line
		return both(ended, func() {
			o.credit()
			o.line = caller
		})
	}
	return func() {
		r.VM().TraceLines(nil)
		r.Trace = inner
	}
}

func (o *Origins) exists(uid engine.UID) bool { return o.g.Being(uid) != nil || o.g.Item(uid) != nil }

// credit gives the running line what has changed since the last call.
func (o *Origins) credit() {
	g := o.g
	if g.Level.Start != o.lastStart {
		o.Start, o.lastStart = o.line, g.Level.Start
	}
	for ; o.lastUID < g.LastUID; o.lastUID++ {
		o.Things[o.lastUID+1], o.existing = o.line, append(o.existing, o.lastUID+1)
	}
	if len(o.existing) != g.Population() {
		o.existing = slices.DeleteFunc(o.existing, func(uid engine.UID) bool {
			if !o.exists(uid) {
				o.Removed[uid] = o.line
			}
			return !o.exists(uid)
		})
	}
	if g.Level.Cells == o.lastCells {
		return
	}
	for i, id := range &g.Level.Cells {
		if id != o.lastCells[i] {
			o.Squares[i], o.lastCells[i] = o.line, id
		}
	}
}

// deadEnd describes the way to a node, which was lost at one of its parents or itself.
func (s *search) deadEnd(stuck, lost *node) DeadEnd {
	at, route := s.blame(lost), stuck.route()
	end := DeadEnd{Route: route, Lost: max(lost.depth-1-(len(route)-len(route.Shown())), 0), File: at.File, Line: at.Line}
	s.goTo(stuck)
	here := slices.IndexFunc(route.Shown(), func(step Step) bool { return step.visit == stuck.site.visit })
	if here < 0 {
		here = len(route.Shown())
	}
	end.Map = s.draw(route.Shown()[here:], here, &s.region().has)
	return end
}

// blame plays a node's move again, and returns the line that has most likely done the harm: one that has shut a way,
// destroyed something that matters, put a question or changed anything; or else decided anything; or else made what the move was about.
func (s *search) blame(n *node) lua.Position {
	s.goTo(n.parent)
	l, before, cells := &s.g.Level, s.region(), s.g.Level.Cells
	var precious []engine.UID
	for _, it := range slices.Concat(s.g.Hero().Belongings(), l.Items) {
		if s.matters(it, false) {
			precious = append(precious, it.UID)
		}
	}
	var now Origins
	s.at, s.actor, s.w.seen = nil, nil, seen{}
	stop := now.Watch(s.game, func(file string) bool { return !s.library[file] })
	s.w.blaming = true
	_ = Route{n.step}.Play(s.game) // its faults have been met
	s.w.blaming = false
	stop()
	var lines []lua.Position
	for _, i := range before.squares {
		if was := &s.g.Catalog.Cells[cells[i]]; was.IsExit() && !l.CellAt(grid.At(i)).IsExit() || !s.kind(l.Cells[i]).walkable {
			lines = append(lines, now.Squares[i])
		}
	}
	for _, uid := range precious {
		lines = append(lines, now.Removed[uid])
	}
	lines = append(lines, s.w.question, s.w.lastLine, s.w.lastTest, s.w.lastHook)
	if n.step.Move == Wait {
		lines = append(lines, s.k.deadline)
	}
	if o := s.Origins; o != nil && n.parent.site.visit == 0 {
		if n.step.Move == Destroy || n.step.Move == Push {
			lines = append(lines, o.Squares[grid.XY(n.step.X, n.step.Y).Index()])
		}
		lines = append(lines, o.Things[n.thing])
		for _, uid := range precious {
			if _, gone := now.Removed[uid]; gone {
				lines = append(lines, o.Things[uid])
			}
		}
	}
	return cmp.Or(append(slices.DeleteFunc(lines, func(at lua.Position) bool { return !s.isAuthors(at) }), s.builder(n.step.Level))...)
}

// builder returns where a level's Create is written, or else the run of the module.
func (s *search) builder(level string) lua.Position {
	module, _ := s.r.VM().Globals().RawGetString(s.game.Setup().Module).(*lua.Table)
	candidates := []lua.Value{s.r.Prototype("levels", level).RawGetString("Create")}
	if module != nil && !s.g.Options.OneLevel {
		candidates = slices.Insert(candidates, 0, module.RawGetString("OnCreateEpisode"))
	} else if module != nil {
		candidates = append(candidates, module.RawGetString("run"))
	}
	for _, v := range candidates {
		if fn, is := v.(*lua.Function); is {
			return lua.Defined(fn)
		}
	}
	return lua.Position{}
}

// obstacle names what no state comes within reach of: an item that matters, or else an exit.
func (s *search) obstacle(gr *graph, first *site) *Obstacle {
	s.goTo(gr.order[0])
	furthest := gr.order[0]
	for _, n := range gr.order {
		if !n.over && n.depth > furthest.depth {
			furthest = n
		}
	}
	o, at := &Obstacle{Furthest: furthest.route()}, s.builder(first.level)
	found := func(what string, c grid.Coord, line func(*Origins) lua.Position) {
		if o.What == "" && s.g.Options.OneLevel && !first.reached[c.Index()] {
			if o.What, o.X, o.Y = what, c.X, c.Y; s.Origins != nil {
				at = cmp.Or(line(s.Origins), at)
			}
		}
	}
	for _, it := range s.g.Level.Items {
		if it.Type != engine.Teleporter && s.matters(it, false) {
			found(it.ID, it.Pos, func(o *Origins) lua.Position { return o.Things[it.UID] })
		}
	}
	for _, i := range first.tracked {
		if cell := s.g.Level.CellAt(grid.At(i)); cell.IsExit() {
			found(cell.ID, grid.At(i), func(o *Origins) lua.Position { return o.Squares[i] })
		}
	}
	o.Map = s.draw(nil, 0, &first.reached)
	if !s.g.Options.OneLevel {
		o.What = s.unvisited(gr)
	} else if n := gr.missed; o.What == "" && n != nil {
		o.What, o.X, o.Y, o.Gone, o.Furthest = n.step.What, n.step.X, n.step.Y, true, n.route()
		at = cmp.Or(s.blame(n), at)
	} else if s.goTo(furthest); o.What == "" && s.killsMatter() && furthest.site == first {
		for _, b := range slices.Clone(s.g.Level.Beings) {
			found(b.ID, b.Pos, func(o *Origins) lua.Position { return cmp.Or(o.Things[b.UID], s.creator(furthest, b.UID)) })
		}
	}
	o.File, o.Line = at.File, at.Line
	return o
}

// unvisited names the first floor of the episode that no state is on, or returns "".
func (s *search) unvisited(gr *graph) string {
	for i, floor := range s.r.Episode() {
		if !slices.ContainsFunc(gr.order, func(n *node) bool { return n.site != nil && n.site.depth == i+1 }) {
			return fmt.Sprintf("floor %d (%s)", i+1, cmp.Or(floor.Text("script"), "generated"))
		}
	}
	return ""
}

// creator returns the line that has made a being or an item on the way to a node.
func (s *search) creator(n *node, uid engine.UID) lua.Position {
	var now Origins
	s.fail(s.game.Rewind(s.origin))
	s.at, s.actor = nil, nil
	stop := now.Watch(s.game, func(file string) bool { return !s.library[file] })
	_ = n.route().Play(s.game) // its faults have been met
	stop()
	return now.Things[uid]
}
