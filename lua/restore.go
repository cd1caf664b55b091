package lua

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/layout"
)

// Restore returns a new VM with the data of h, and its copy of the root. Host and Print are not set.
// A damaged Heap gives an error. Restore may be called on one Heap from many goroutines, and is
// quicker from the second time on.
func Restore(h *Heap) (*VM, *Table, error) { return RestoreOver(h, nil) }

// RestoreOver is Restore that may take the memory of a VM that is done with. If that VM was restored
// from the same Heap, it need only be rewound, which is many times faster.
// Neither it nor any of its values may be used again.
func RestoreOver(h *Heap, done *VM) (*VM, *Table, error) {
	if h == nil {
		return nil, nil, errors.New("the saved scripts are missing")
	}
	if err := Supported(); err != nil {
		return nil, nil, err
	}
	h.once.Do(func() { h.image, h.fault = decodeImage(h) })
	if h.fault != nil {
		return nil, nil, h.fault
	}
	if done != nil && done.origin == h {
		vm := newVM(done.state, done.Globals(), done.stringMeta)
		vm.history, vm.origin, vm.restored = done.history, h, done.restored
		root, err := vm.Rewind(vm.restored)
		return vm, root, err
	}
	c := &copier{image: h.image, made: make([]Value, len(h.image.objects)), cells: make([]glua.Upvalue, len(h.image.upvalues))}
	for i := range c.objects {
		c.made[i] = c.create(&c.objects[i])
		if c.made[i] == nil {
			return nil, nil, fmt.Errorf("the saved scripts are damaged: a %s is not valid", c.objects[i].kind.name)
		}
	}
	vm := newVM(newState(), c.made[0].(*Table), c.made[1].(*Table))
	vm.chunks, vm.lastSerial = slices.Clip(c.chunks), c.lastSerial
	for i := range c.objects {
		c.link(&c.objects[i], c.made[i])
		if serial := c.objects[i].serial; serial != 0 {
			vm.number(c.made[i], serial)
		}
	}
	for i, s := range c.upvalues {
		c.cells[i].SetValue(c.valueOf(s))
	}
	root, _ := c.valueOf(c.root).(*Table)
	if done != nil { // so this one is likely to be given back too
		vm.origin, vm.restored = h, vm.Mark(root, false)
	}
	return vm, root, nil
}

type copier struct {
	*image
	made  []Value
	cells []glua.Upvalue
}

func (c *copier) valueOf(s slot) Value {
	if s.value != nil {
		return s.value
	}
	return c.made[s.object]
}

// create returns an object that lacks its references to others, or Go's nil for an invalid userdata.
func (c *copier) create(o *objectImage) Value {
	switch o.tag {
	case tagTable:
		return cloneTable(&o.table.plain)
	case tagClosure:
		fn := &Function{Proto: &o.proto.FunctionProto, Upvalues: make([]*glua.Upvalue, len(o.ints))}
		for i, cell := range o.ints {
			fn.Upvalues[i] = &c.cells[cell]
		}
		return fn
	case tagNativeClosure:
		return o.native.Closure(make([]Value, len(o.values))...)
	case tagUserData:
		if datum, ok := o.kind.restore(slices.Clone(o.ints)); ok {
			return NewUserData(datum)
		}
	}
	return o.shared
}

func cloneTable(original *Table) *Table {
	t := &Table{}
	from, to := layout.OfTable(original), layout.OfTable(t)
	to.Array, to.Others = slices.Clone(from.Array), maps.Clone(from.Others)
	if from.Index[listSize] > 0 {
		to.Index = maps.Clone(from.Index)
	} else if from.Index != nil {
		to.Index = map[Value]int{} // it is filled in when it is needed
	}
	to.Keys = slices.Clip(from.Keys) // only ever appended to, which copies it
	to.Strings = maps.Clone(from.Strings)
	if to.Strings == nil {
		to.Strings = map[string]Value{}
	}
	return t
}

func (c *copier) link(o *objectImage, made Value) {
	switch o.tag {
	case tagTable:
		t := made.(*Table)
		t.Metatable = c.valueOf(o.table.metatable)
		for _, e := range o.table.links {
			if name, ok := e.key.value.(String); ok && !o.table.rekeyed {
				layout.OfTable(t).Strings[string(name)] = c.valueOf(e.value)
			} else {
				setInOrder(t, c.valueOf(e.key), c.valueOf(e.value))
			}
		}
	case tagClosure:
		made.(*Function).Env = c.made[o.env].(*Table)
	case tagNativeClosure:
		for i, s := range o.values {
			made.(*Function).Upvalues[i].SetValue(c.valueOf(s))
		}
	}
}
