package api

import (
	"cmp"
	"slices"

	"drl/engine/grid"
	"drl/lua"
)

// inherits lists, for an owner, the others whose methods its table has too.
var inherits = map[string][]string{
	"thing": {"game_object"}, "being": {"game_object", "thing"}, "item": {"game_object", "thing"},
}

// setups are run, in the order of their files' names, on each new runtime once
// its functions are in place.
var setups []func(*Runtime)

func (r *Runtime) install() {
	g := r.vm.Globals()
	installConstants(g)
	sorted := slices.SortedFunc(slices.Values(functions), func(a, b *function) int { return cmp.Compare(a.Name, b.Name) })
	fill := func(t *lua.Table, owner string) {
		for _, f := range sorted {
			if f.Owner == owner && f.native != nil && f.name != testGlobal {
				t.RawSetString(f.Name, f.native.Function())
			}
		}
	}
	fill(g, "")
	for _, library := range libraries {
		for _, owner := range append(slices.Clone(inherits[library.name]), library.name) {
			fill(ensureTable(g, library.name), owner)
		}
	}
	t := &r.tables
	t.being, t.item, t.coord, t.area = tableField(g, "being"), tableField(g, "item"), tableField(g, "coord"), tableField(g, "area")
	t.core, t.generator = tableField(g, "core"), tableField(g, "generator")
	t.stock, t.weightTable = tableField(g, "DoomRL"), tableField(g, "weight_table")
	t.levelData, t.required = lua.NewTable(0, 0), lua.NewTable(0, 0)
	for owner := range t.owners {
		t.owners[owner] = lua.NewTable(0, 0)
	}
	t.level, t.player = r.newHandle(), r.newHandle()
	g.RawSetString("level", t.level.table)
	g.RawSetString("player", t.player.table)
	g.RawSetString("module", lua.False)
	g.RawSetString("VERSION", lua.String("0.9.9.7"))
	g.RawSetString("VERSION_STRING", lua.String("0.9.9.7"))
	g.RawSetString("VERSION_BETA", lua.False)
	g.RawSetString("GRAPHICSVERSION", lua.False)
	g.RawSetString("WINDOWSVERSION", lua.Int(0))
	t.coord.RawSetString("ZERO", newCoord(grid.Coord{}))
	t.coord.RawSetString("UNIT", newCoord(grid.XY(1, 1)))
	t.area.RawSetString("FULL", newArea(grid.Full))
	t.area.RawSetString("FULL_SHRINKED", newArea(grid.Inner))
	r.installRegistries()
	for _, setup := range setups {
		setup(r)
	}
	g.Metatable = strictMeta
}
