package api

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"drl/engine/data"
	"drl/lua"
)

// Place is where a data file defines something.
type Place struct {
	File string
	Line int // 0 in a binary file
	// Fields, if given, is an object whose members' lines are blamed for mistakes
	// in the blueprint fields of their names.
	Fields data.Value
}

// definition is the work of [Runtime.define] that is under way.
type definition struct {
	Place
	body func(*scope)
}

var runDefinition = lua.NewNative("core.define_data", func(L *lua.State) int {
	if s := enter(L, ""); s.defining != nil {
		s.defining.body(&s)
	}
	return 0
})

// define runs Go code that registers content as a script would, with a budget of
// its own. An error that it raises becomes a fault at the place, and gives false.
func (r *Runtime) define(at Place, body func(s *scope)) bool {
	r.defining = &definition{at, body}
	_, err := r.vm.Call(runDefinition.Function(), lua.BuildBudget)
	if r.defining = nil; err != nil {
		fault := r.fault(err, "")
		if fault.Line == 0 {
			fault.Position, fault.Traceback = lua.Position{File: at.File, Line: at.Line}, nil
		}
		r.report(fault)
	}
	return err == nil
}

// warnAt tells of a likely mistake in a data file.
func (r *Runtime) warnAt(at Place, code, format string, args ...any) {
	if r.OnWarning != nil {
		fault := r.faultAt(lua.Position{File: at.File, Line: at.Line}, code, format, args...)
		fault.Warning = true
		r.OnWarning(fault)
	}
}

// where returns the place that is registering something: a data file's, or the running script's.
func (r *Runtime) where() lua.Position {
	if r.defining != nil {
		return lua.Position{File: r.defining.File, Line: r.defining.Line}
	}
	return r.vm.Where()
}

// Origin returns where a mod put an id into the registry with that global name.
func (r *Runtime) Origin(registry, id string) (Origin, bool) {
	if origin, found := r.ledger.Origins[id]; found && origin.Registry == registry {
		return origin, true
	}
	origin, found := r.ledger.Origins[registry+"/"+id]
	return origin, found
}

// mustBeNew refuses an id that a mod has used; stock ids are free to take. A
// data file may use an id again for another kind of thing.
func (s *scope) mustBeNew(into *lua.Table, id string) {
	first, taken := s.Origin(stringField(into, "__name"), id)
	if !taken && s.defining == nil {
		first, taken = s.ledger.Origins[id]
	}
	if place := (lua.Position{File: first.File, Line: first.Line}).String(); taken {
		if first.Line == 0 {
			place = first.File
		}
		s.fail("duplicate-id", "the id is taken: %s has put it in %s", place, first.Registry)
	}
	if id == "" || slices.Contains([]string{"__counter", "__name", "__blueprint"}, id) {
		s.fail("bad-argument", "%s cannot be an id", quoted(id))
	}
}

func (s *scope) noteOrigin(into *lua.Table, id string) {
	at, registry := s.where(), stringField(into, "__name")
	if _, taken := s.ledger.Origins[id]; taken {
		id = registry + "/" + id
	}
	s.ledger.Origins[id] = Origin{registry, at.File, at.Line}
}

// pack returns plain data as a Lua string, which saves carry at little cost.
func pack[T any](plain T) lua.Value {
	packed, err := packer.Marshal(plain)
	if err != nil {
		panic(err) // only a channel or a function cannot be encoded
	}
	return lua.String(packed)
}

// unpack reverses [pack].
func unpack[T any](packed lua.Value) (plain T, err error) {
	text, _ := packed.(lua.String)
	if err = unpacker.Unmarshal([]byte(text), &plain); err != nil {
		err = fmt.Errorf("a mod's data is damaged: %w", err)
	}
	return plain, err
}

// The options are valid, so there is no error.
var (
	packer, _   = cbor.EncOptions{Sort: cbor.SortCanonical, ShortestFloat: cbor.ShortestFloat16, String: cbor.StringToByteString, FieldName: cbor.FieldNameToTextString}.EncMode()
	unpacker, _ = cbor.DecOptions{ByteStringToString: cbor.ByteStringToStringAllowed, MaxNestedLevels: 400, MaxArrayElements: 1 << 22}.DecMode()
)

var unpackData = lua.NewNative("core.unpack_data", func(L *lua.State) int {
	s := enter(L, "data")
	tree, err := unpack[data.Value](lua.Upvalue(L, 0))
	if err != nil {
		s.fail("script-error", "%v", err)
	}
	var table *lua.Table
	s.vm.PauseClock(func() { table = tableOf(tree, true) })
	return one(L, table)
})

// dataTable returns a parsed file as an entry's read-only data. It takes no
// room as tables until a script looks into it.
func dataTable(tree data.Value) *lua.Table { return lua.ReadOnly(unpackData.Closure(pack(tree))) }

// valueOf converts a node to Lua; null is nil.
func valueOf(v data.Value, readOnly bool) lua.Value {
	switch v.Kind {
	case data.Bool:
		return lua.Bool(v.Bool)
	case data.Number:
		return lua.Number(v.Number)
	case data.Text:
		return lua.String(v.Text)
	case data.List, data.Object:
		if readOnly {
			return lua.ReadOnly(tableOf(v, true))
		}
		return tableOf(v, false)
	}
	return lua.Nil
}

func tableOf(v data.Value, readOnly bool) *lua.Table {
	t := lua.NewTable(0, 0)
	for i, item := range v.Items {
		if v.Kind == data.List {
			lua.SetAt(t, i+1, valueOf(item, readOnly))
		} else {
			t.RawSetString(item.Key, valueOf(item, readOnly))
		}
	}
	return t
}

// fieldLine returns where the data file that is being defined gives a blueprint field.
func (d *definition) fieldLine(name string) lua.Position {
	return lua.Position{File: d.File, Line: cmp.Or(d.Fields.Get(name).Line, d.Line)}
}

const dataRow, dataDoc = "data: table", "The data file that it came from, read-only."
