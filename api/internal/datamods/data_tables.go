package datamods

import (
	"fmt"

	"github.com/fxamacker/cbor/v2"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/data"
	"drl/lua"
)

// pack returns plain data as bytes, which a Lua string or a save carries at little cost.
func pack[T any](plain T) []byte {
	packed, err := packer.Marshal(plain)
	if err != nil {
		panic(err) // only a channel or a function cannot be encoded
	}
	return packed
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
	packer, _ = cbor.EncOptions{
		Sort: cbor.SortCanonical, ShortestFloat: cbor.ShortestFloat16, String: cbor.StringToByteString,
		FieldName: cbor.FieldNameToTextString,
	}.EncMode()
	unpacker, _ = cbor.DecOptions{
		ByteStringToString: cbor.ByteStringToStringAllowed, MaxNestedLevels: 400, MaxArrayElements: 1 << 22,
	}.DecMode()
)

var unpackData = lua.NewNative("core.unpack_data", func(L *lua.State) int {
	c := host.Enter(L, "data")
	tree, err := unpack[data.Value](lua.Upvalue(L, 0))
	if err != nil {
		c.Fail("script-error", "%v", err)
	}
	var table *lua.Table
	c.VM.PauseClock(func() { table = tableOf(tree, true) })
	return raw.One(L, table)
})

// dataTable returns a parsed file as an entry's read-only data. It takes no
// room as tables until a script looks into it.
func dataTable(tree data.Value) *lua.Table {
	return lua.ReadOnly(unpackData.Closure(lua.String(pack(tree))))
}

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
