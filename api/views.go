package api

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// view is a window on a part of the game, such as a being's flags or the
// level's map, that scripts index like a table.
type view struct {
	of   viewID
	args [4]int // a uid, or an area's corners
}

// Saves hold these numbers: a new view goes at the end.
type viewID int

const (
	flagsView viewID = iota
	resistView
	inventoryView
	equipmentView
	levelFlagsView
	mapView
	hitPointsView
	lightsView
	squareLightView
	viewCount
)

type viewAccess struct {
	name string
	get  func(s *scope, v *view, key lua.Value) lua.Value
	set  func(s *scope, v *view, key, value lua.Value)
}

var (
	views    [viewCount]viewAccess
	viewKind *lua.Kind
)

func (v *view) Kind() *lua.Kind { return viewKind }
func (v *view) Ints() []int     { return append([]int{int(v.of)}, v.args[:]...) }

func newView(of viewID, args ...int) lua.Value {
	v := &view{of: of}
	copy(v.args[:], args)
	return lua.NewUserData(v)
}

// owner returns the being or item that a view is of, or raises.
func (s *scope) owner(v *view) *handle {
	h := s.handles[engine.UID(v.args[0])]
	if h == nil || h.being == nil && (v.of == inventoryView || v.of == equipmentView) {
		s.fail("gone-object", "its owner no longer exists")
	}
	return h
}

func (v *view) area() grid.Area {
	return grid.Area{A: grid.XY(v.args[0], v.args[1]), B: grid.XY(v.args[2], v.args[3])}.Clip()
}

func (s *scope) flag(key lua.Value) engine.Flag {
	if n, ok := key.(lua.Number); ok && n >= 0 && n < 256 {
		return engine.Flag(n)
	}
	return engine.Flag(s.as("the key", key, kindFlag).n)
}

func (s *scope) setLight(area grid.Area, flag, on lua.Value) {
	light := s.as("the key", flag, kindLight)
	s.charge(area.Dim().X * area.Dim().Y / 4)
	for at := range area.Coords() {
		s.game.Level.SetLight(at, light.light(), lua.Truthy(on))
	}
}

// square reads the key of a view of the map.
func (s *scope) square(key lua.Value) grid.Coord {
	s.mustHaveStarted("level")
	if at := coordOf(key); at != nil && at.OnMap() {
		return *at
	}
	return s.as("the key", key, kindPosition).at
}

// cellValue gives a cell's id; nil for a square that nothing has filled.
func (r *Runtime) cellValue(id engine.CellID) lua.Value {
	if id == 0 {
		return lua.Nil
	}
	if name, ok := orEmpty(lua.At(r.registry[cells], int(id))).RawGetString("id").(lua.String); ok {
		return name
	}
	return lua.String(r.game.Catalog.Cells[id].ID)
}

func init() {
	// Scripts take an object's resist for a table; as an argument it gives a copy.
	defineKind("resist", "an object's resist", func(_ *Runtime, v lua.Value) bool {
		view := datumOf[view](v)
		return view != nil && view.of == resistView
	},
		func(s *scope, a *arg) { a.table = s.copyView(datumOf[view](a.value)) })
	views[flagsView] = viewAccess{"flags",
		func(s *scope, v *view, key lua.Value) lua.Value { return lua.Bool(s.owner(v).thing().Is(s.flag(key))) },
		func(s *scope, v *view, key, on lua.Value) { s.owner(v).thing().Flags.Set(s.flag(key), lua.Truthy(on)) }}
	views[resistView] = viewAccess{"resist",
		func(s *scope, v *view, key lua.Value) lua.Value {
			resist := &s.owner(v).thing().Resist
			if kind := slices.Index(engine.ResistanceNames[:], s.vm.ToString(key)); kind >= 0 && resist.Given[kind] {
				return lua.Int(resist.Percent[kind])
			}
			return lua.Nil
		},
		func(s *scope, v *view, key, percent lua.Value) {
			resist, kind := &s.owner(v).thing().Resist, s.resistance(key)
			resist.Percent[kind], resist.Given[kind] = 0, false
			if percent != lua.Nil {
				resist.Set(kind, s16.fit(s.number(percent)))
			}
		}}
	views[levelFlagsView] = viewAccess{"level.flags",
		func(s *scope, _ *view, key lua.Value) lua.Value { return lua.Bool(s.game.Level.Flags.Has(s.flag(key))) },
		func(s *scope, _ *view, key, on lua.Value) { s.game.Level.Flags.Set(s.flag(key), lua.Truthy(on)) }}
	views[mapView] = viewAccess{"level.map",
		func(s *scope, _ *view, key lua.Value) lua.Value { return s.cellValue(s.game.Level.Cell(s.square(key))) },
		func(s *scope, _ *view, key, cell lua.Value) {
			if !isID(nil, cell) {
				s.as("the value", cell, kindCellID)
			}
			s.game.Level.SetCell(s.square(key), s.cell(cell))
		}}
	views[hitPointsView] = viewAccess{"level.hp",
		func(s *scope, _ *view, key lua.Value) lua.Value {
			return lua.Int(int(s.game.Level.HP[s.square(key).Index()]))
		},
		func(s *scope, _ *view, key, hp lua.Value) {
			s.game.Level.HP[s.square(key).Index()] = uint8(u8.fit(s.number(hp)))
		}}
	views[lightsView] = viewAccess{"level.light",
		func(s *scope, _ *view, key lua.Value) lua.Value {
			if area := areaOf(key); area != nil {
				r := s.clipped(*area)
				return newView(squareLightView, r.A.X, r.A.Y, r.B.X, r.B.Y)
			}
			at := s.square(key)
			return newView(squareLightView, at.X, at.Y, at.X, at.Y)
		},
		func(s *scope, _ *view, flag, on lua.Value) { s.setLight(grid.Full, flag, on) }}
	views[squareLightView] = viewAccess{"level.light",
		func(s *scope, v *view, flag lua.Value) lua.Value {
			if area := v.area(); area.A != area.B {
				s.fail("bad-argument", "an area's flags can be written, but not read")
			}
			light := s.as("the key", flag, kindLight)
			return lua.Bool(s.game.Level.Lit(v.area().A, light.light()))
		},
		func(s *scope, v *view, flag, on lua.Value) { s.setLight(v.area(), flag, on) }}

	viewKind = lua.NewKind("view", lua.NewMetatable("view", map[string]func(*lua.State) int{
		"__index": func(L *lua.State) int {
			v, s := datumOf[view](L.Get(1)), runtimeOf(L).scopeFor(L)
			s.what = views[v.of].name
			return one(L, views[v.of].get(s, v, L.Get(2)))
		},
		"__newindex": func(L *lua.State) int {
			v := datumOf[view](L.Get(1))
			s := enter(L, views[v.of].name)
			views[v.of].set(&s, v, L.Get(2), L.Get(3))
			return 0
		},
		"__eq":    func(L *lua.State) int { return one(L, lua.Bool(*datumOf[view](L.Get(1)) == *datumOf[view](L.Get(2)))) },
		"__pairs": viewPairs,
	}), func(n []int) (lua.Datum, bool) {
		if len(n) != 5 || n[0] < 0 || n[0] >= int(viewCount) {
			return nil, false
		}
		return &view{viewID(n[0]), [4]int(n[1:])}, true
	})
}

// copiable reports whether scripts take the view for a table that they can go over.
func (v *view) copiable() bool { return v.of == flagsView || v.of == resistView }

// copyView returns a thing's flags or resistances as a plain table.
func (s *scope) copyView(v *view) *lua.Table {
	if v.of == flagsView {
		return flagTable(s.owner(v).thing().Flags)
	}
	copied := lua.NewTable(0, 0)
	for _, name := range engine.ResistanceNames {
		copied.RawSetString(name, views[resistView].get(s, v, lua.String(name)))
	}
	return copied
}

func viewPairs(L *lua.State) int {
	v := datumOf[view](L.Get(1))
	s := enter(L, views[v.of].name)
	if !v.copiable() {
		s.fail("bad-argument", "pairs cannot go over it")
	}
	L.Push(s.vm.Globals().RawGetString("next"))
	L.Push(s.copyView(v))
	L.Push(lua.Nil)
	return 3
}
