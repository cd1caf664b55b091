package lua

import (
	"maps"
	"slices"
	"sync"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

// A catalog holds process-wide things under the names by which snapshots refer to them.
type catalog[T any] struct {
	lock   sync.Mutex
	byName map[string]*T
}

func (c *catalog[T]) add(name string, entry *T) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.byName[name] != nil {
		panic("lua: the name " + name + " is registered twice")
	}
	c.byName[name] = entry
}

func (c *catalog[T]) find(name string) *T {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.byName[name]
}

func (c *catalog[T]) names(what string) (names []string) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for name := range c.byName {
		names = append(names, what+" "+name)
	}
	return names
}

var (
	natives    = catalog[Native]{byName: make(map[string]*Native, 768)}
	metatables = catalog[Table]{byName: map[string]*Table{}}
	kinds      = catalog[Kind]{byName: map[string]*Kind{}}

	metatableNames sync.Map // *Table to string
)

// sharedName returns that of a metatable that all VMs share.
func sharedName(t *Table) (string, bool) {
	entry, _ := metatableNames.Load(t)
	name, shared := entry.(string)
	return name, shared
}

// RegisteredNames lists, in no order, the natives, metatables and kinds that a snapshot can refer to.
func RegisteredNames() (names []string) {
	return slices.Concat(natives.names("native"), metatables.names("metatable"), kinds.names("kind"))
}

// Native is a Go function that scripts can call. It is stateless and shared by all VMs.
type Native struct {
	function Function
	// A native has no other use for an environment, so its closures share this one, with the name where a metatable would be.
	env Table
}

// NewNative registers fn under a name that must stay the same in later releases. It panics if the name is taken.
func NewNative(name string, fn func(*State) int) *Native {
	n := &Native{env: Table{Metatable: String(name)}}
	n.function = Function{IsG: true, GFunction: fn, Env: &n.env}
	natives.add(name, n)
	return n
}

// nativeName returns that of the native that a Go function runs, if it is one.
func nativeName(fn *Function) (string, bool) {
	if fn.Env == nil {
		return "", false
	}
	name, isNative := fn.Env.Metatable.(String)
	return string(name), isNative
}

// Function returns the native as a Lua value, always the same one.
func (n *Native) Function() *Function { return &n.function }

// Closure returns a new function that runs the native with upvalues of its own.
func (n *Native) Closure(upvalues ...Value) *Function {
	closure := n.function
	closure.Upvalues = make([]*glua.Upvalue, len(upvalues))
	cells := make([]glua.Upvalue, len(upvalues))
	for i, v := range upvalues {
		cells[i].SetValue(v)
		closure.Upvalues[i] = &cells[i]
	}
	return &closure
}

// Upvalue returns upvalue i, counted from 0, of the running closure.
func Upvalue(L *State, i int) Value { return L.Get(glua.UpvalueIndex(i + 1)) }

// SetUpvalue sets upvalue i, counted from 0, of the running closure.
func SetUpvalue(L *State, i int, v Value) {
	vm := From(L)
	if cells := vm.inner.Current.Fn.Upvalues; i < len(cells) { // a damaged save may have too few
		if vm.history != nil {
			vm.touchCell((*cell)(cells[i]))
		}
		cells[i].SetValue(v)
	}
}

// NewMetatable registers a metatable that all VMs share and nothing may change; getmetatable gives
// scripts only its name. Each method becomes the native name+"."+key. The function pairs honours "__pairs".
func NewMetatable(name string, methods map[string]func(*State) int) *Table {
	return share(name, newLibrary(name, methods))
}

func share(name string, meta *Table) *Table {
	meta.RawSetString("__metatable", String(name))
	metatables.add(name, meta)
	metatableNames.Store(meta, name)
	return meta
}

// Access is what a metatable's __index and __newindex do. They get no frame of their own, so they must leave the stack alone.
type Access struct {
	Get func(L *State, holder, key Value) Value
	Set func(L *State, holder, key, v Value)
}

// accessible is a metatable with an [Access]. It is told from others by its own metatable, which no script can reach.
type accessible struct {
	Table
	Access
}

var accessibleMark = &Table{Metatable: Nil}

// NewAccessMetatable is [NewMetatable] with an __index and an __newindex that scripts reach without a call.
func NewAccessMetatable(name string, access Access, others map[string]func(*State) int) *Table {
	methods := map[string]func(*State) int{
		"__index": func(L *State) int { return result(L, access.Get(L, L.Get(1), L.Get(2))) },
		"__newindex": func(L *State) int {
			access.Set(L, L.Get(1), L.Get(2), L.Get(3))
			return 0
		},
	}
	maps.Copy(methods, others)
	meta := &accessible{*newLibrary(name, methods), access}
	meta.Metatable = accessibleMark
	return share(name, &meta.Table)
}

// accessTo returns that of a value's metatable, or nil.
func accessTo(v Value) *Access {
	var meta *Table
	switch v := v.(type) {
	case *Table:
		meta, _ = v.Metatable.(*Table)
	case *UserData:
		meta, _ = v.Metatable.(*Table)
	}
	if meta == nil {
		return nil
	} else if mark, _ := meta.Metatable.(*Table); mark != accessibleMark {
		return nil
	}
	return &(*accessible)(unsafe.Pointer(meta)).Access
}

// newLibrary registers functions as natives and returns them in a table, sorted by name.
func newLibrary(name string, functions map[string]func(*State) int) *Table {
	library := NewTable(0, len(functions))
	for _, key := range slices.Sorted(maps.Keys(functions)) {
		library.RawSetString(key, NewNative(name+"."+key, functions[key]).Function())
	}
	return library
}

// Datum is the content of a userdata: plain numbers, so that it can be saved.
type Datum interface {
	Kind() *Kind
	Ints() []int
}

// Kind is a type of userdata.
type Kind struct {
	name    string
	meta    Value
	restore func(ints []int) (Datum, bool)
}

// NewKind registers a type of userdata whose metatable, if it has one, comes from NewMetatable.
// The function restore rebuilds a Datum from its Ints, which it may keep, or reports that they are not valid.
func NewKind(name string, meta *Table, restore func(ints []int) (Datum, bool)) *Kind {
	kind := &Kind{name, Nil, restore}
	if meta != nil {
		kind.meta = meta
	}
	kinds.add(name, kind)
	return kind
}

// NewUserData wraps d, which is then the result's Value field.
func NewUserData(d Datum) *UserData { return &UserData{Value: d, Metatable: d.Kind().meta} }
