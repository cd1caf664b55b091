package host

import (
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// View is a window on a part of the game, such as a being's flags or the
// level's map, that scripts index like a table.
type View struct {
	of   ViewID
	Args [4]int // a uid, or an area's corners
}

// ViewID names a sort of view.
type ViewID int

// Saves hold these numbers: a new view goes at the end.
const (
	FlagsView ViewID = iota
	ResistView
	InventoryView
	EquipmentView
	LevelFlagsView
	MapView
	HitPointsView
	LightsView
	SquareLightView
	viewCount
)

type viewAccess struct {
	name string
	get  func(c *Call, v *View, key lua.Value) lua.Value
	set  func(c *Call, v *View, key, value lua.Value)
}

// View declares how scripts read and write one sort of view, and what messages call it.
func (d *Builder) View(of ViewID, name string, get func(c *Call, v *View, key lua.Value) lua.Value,
	set func(c *Call, v *View, key, value lua.Value),
) {
	d.api.views[of] = viewAccess{name, get, set}
}

// IsView returns the test of a kind that takes one sort of view.
func IsView(of ViewID) func(*Runtime, lua.Value) bool {
	return func(_ *Runtime, v lua.Value) bool { view := raw.DatumOf[View](v); return view != nil && view.of == of }
}

// Kind implements [lua.Datum].
func (v *View) Kind() *lua.Kind { return viewKind }

// Ints implements [lua.Datum].
func (v *View) Ints() []int { return append([]int{int(v.of)}, v.Args[:]...) }

// NewView returns a view as a script's value.
func NewView(of ViewID, args ...int) lua.Value {
	v := &View{of: of}
	copy(v.Args[:], args)
	return lua.NewUserData(v)
}

// Owner returns the being or item that a view is of, or raises.
func (c *Call) Owner(v *View) *Handle {
	h := c.HandleWith(engine.UID(v.Args[0]))
	if h == nil || h.Being == nil && (v.of == InventoryView || v.of == EquipmentView) {
		c.Fail("gone-object", "its owner no longer exists")
	}
	return h
}

// Flag reads the key of a view of flags, or raises.
func (c *Call) Flag(key lua.Value) engine.Flag {
	if n, ok := key.(lua.Number); ok && n >= 0 && n < 256 {
		return engine.Flag(n)
	}
	return engine.Flag(c.As("the key", key, kindFlag).Int)
}

var viewKind = lua.NewKind("view", lua.NewAccessMetatable("view", lua.Access{
	Get: func(L *lua.State, view, key lua.Value) lua.Value {
		v, c := raw.DatumOf[View](view), RuntimeOf(L).sharedCall(L)
		c.What = c.API.views[v.of].name // no read of a view by its key takes another way
		return c.API.views[v.of].get(c, v, key)
	},
	Set: func(L *lua.State, view, key, value lua.Value) {
		v := raw.DatumOf[View](view)
		c := Enter(L, RuntimeOf(L).API.views[v.of].name)
		if v.of <= EquipmentView { // one of a thing
			c.MustBeHere(c.Owner(v))
		}
		c.API.views[v.of].set(c, v, key, value)
	},
}, map[string]func(*lua.State) int{
	"__eq": func(L *lua.State) int {
		return raw.One(L, lua.Bool(*raw.DatumOf[View](L.Get(1)) == *raw.DatumOf[View](L.Get(2))))
	},
	"__pairs": viewPairs,
}), func(n []int) (lua.Datum, bool) {
	if len(n) != 5 || n[0] < 0 || n[0] >= int(viewCount) {
		return nil, false
	}
	return &View{ViewID(n[0]), [4]int(n[1:])}, true
})

// Copiable reports whether scripts take the view for a table that they can go over.
func (v *View) Copiable() bool { return v.of == FlagsView || v.of == ResistView }

// CopyView returns a thing's flags or resistances as a plain table.
func (c *Call) CopyView(v *View) *lua.Table {
	if v.of == FlagsView {
		return raw.FlagTable(c.Owner(v).Thing().Flags)
	}
	copied := lua.NewTable(0, 0)
	for _, name := range engine.AllResistances {
		copied.RawSetString(name, c.API.views[ResistView].get(c, v, lua.String(name)))
	}
	return copied
}

func viewPairs(L *lua.State) int {
	v := raw.DatumOf[View](L.Get(1))
	c := Enter(L, RuntimeOf(L).API.views[v.of].name)
	if !v.Copiable() {
		c.Fail("bad-argument", "pairs cannot go over it")
	}
	L.Push(c.VM.Globals().RawGetString("next"))
	L.Push(c.CopyView(v))
	L.Push(lua.Nil)
	return 3
}
