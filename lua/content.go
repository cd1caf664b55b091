package lua

import (
	"slices"
	"unsafe"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/layout"
)

// A content is what one object held at one moment. It never changes, so marks share it.
type content struct {
	object Value
	link   Value // a table's metatable, a closure's environment or a cell's value
	// The sizes of a table's parts. All that holds reads of an untouched object lies in the first 64 bytes.
	ordered, strings, others, listed int32
	items                            []Value  // a table's array, or a closure's cells
	keys, values                     []Value  // a table's hash part: a cleared key has Go's nil
	ints                             []int    // of a userdata
	young                            []Value  // the objects among all these that the VM's first mark does not have
	_                                [24]byte // to 192, which the allocator aligns with cache lines
}

// cell is an upvalue as an object of its own, as closures share it.
type cell glua.Upvalue

func (*cell) String() string        { return "upvalue" }
func (*cell) Type() glua.LValueType { return glua.LTNil }

func (c *cell) upvalue() *glua.Upvalue { return (*glua.Upvalue)(c) }

func isChangeable(v Value) bool {
	switch v := v.(type) {
	case *Table:
		if len(layout.OfTable(v).Strings) == 0 || v.Metatable != Nil && v.Metatable != accessibleMark {
			return true
		}
		_, shared := sharedName(v)
		return !shared
	case *Function:
		return !v.IsG || len(v.Upvalues) > 0
	case *UserData, *cell:
		return true
	}
	return false
}

func capture(object Value) *content {
	c := &content{object: object}
	switch object := object.(type) {
	case *Table:
		parts := ordered(object)
		c.link, c.items, c.keys = object.Metatable, slices.Clone(parts.Array), slices.Clip(parts.Keys)
		c.strings, c.others, c.listed = int32(len(parts.Strings)), int32(len(parts.Others)), int32(parts.Index[listSize])
		c.ordered, c.values = int32(len(c.keys)), make([]Value, len(c.keys))
		for i, key := range c.keys {
			c.values[i] = hashed(parts, key)
		}
		arm(parts)
	case *Function:
		if !object.IsG {
			c.link = object.Env
		}
		for _, upvalue := range object.Upvalues {
			c.items = append(c.items, (*cell)(upvalue))
		}
	case *cell:
		c.link = object.upvalue().Value()
	case *UserData:
		if datum, ok := object.Value.(Datum); ok {
			c.ints = slices.Clone(datum.Ints())
		}
	}
	return c
}

// references visits each value that the content holds.
func (c *content) references(yield func(Value) bool) {
	for _, list := range [...][]Value{{c.link}, c.items, c.keys, c.values} {
		for _, v := range list {
			if !yield(v) {
				return
			}
		}
	}
}

// identical compares addresses, which is quick, and tells -0 from 0.
func identical(a, b []Value) bool {
	raw := func(list []Value) string {
		return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*int(unsafe.Sizeof(list[0])))
	}
	return raw(a) == raw(b)
}

func same(a, b Value) bool {
	return *(*[2]uintptr)(unsafe.Pointer(&a)) == *(*[2]uintptr)(unsafe.Pointer(&b))
}

// holds reports whether the object is still as it was. It must have been so when it was last armed.
func (c *content) holds() bool {
	switch object := c.object.(type) {
	case *Table:
		parts := layout.OfTable(object)
		if !same(object.Metatable, c.link) || len(parts.Array)+len(c.items) > 0 && !identical(parts.Array, c.items) {
			return false
		} else if len(parts.Keys)+int(c.ordered+c.listed) == 0 {
			return true
		} else if len(parts.Strings) != int(c.strings) || len(parts.Others) != int(c.others) {
			return false
		}
		return len(parts.Index) == 0 && len(parts.Keys) == int(c.ordered) || c.hashHolds(ordered(object))
	case *Function:
		return object.IsG || c.link.(*Table) == object.Env
	case *cell:
		return same(object.upvalue().Value(), c.link)
	}
	datum, ok := c.object.(*UserData).Value.(Datum)
	return !ok || slices.Equal(datum.Ints(), c.ints)
}

func (c *content) hashHolds(parts *layout.Table) bool {
	if !identical(parts.Keys, c.keys) || parts.Index[listSize] != int(c.listed) {
		return false
	}
	for i, key := range c.keys {
		if !same(hashed(parts, key), c.values[i]) {
			return false
		}
	}
	arm(parts)
	return true
}

// putBack makes the object as it was.
func (c *content) putBack() {
	switch object := c.object.(type) {
	case *Table:
		c.refill(object)
	case *Function:
		if !object.IsG {
			object.Env = c.link.(*Table)
		}
	case *cell:
		object.upvalue().SetValue(c.link)
	case *UserData:
		if datum, ok := object.Value.(Datum); ok {
			object.Value, _ = datum.Kind().restore(slices.Clone(c.ints)) // they were valid
		}
	}
}

func (c *content) refill(t *Table) {
	parts := layout.OfTable(t)
	t.Metatable, parts.Array, parts.Keys = c.link, append(parts.Array[:0], c.items...), c.keys
	clear(parts.Strings)
	clear(parts.Others)
	clear(parts.Index)
	for i, key := range c.keys {
		if name, named := key.(String); named && c.values[i] != nil {
			parts.Strings[string(name)] = c.values[i]
		} else if c.values[i] != nil {
			parts.Others[key] = c.values[i]
		}
	}
	if c.listed > 0 {
		setListSize(parts, int(c.listed))
	}
}
