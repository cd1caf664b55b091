package lua

import (
	"maps"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/layout"
)

// arrayLimit is the first index that a table keeps in its hash part. The interpreter fills an array
// with nil up to any index that is assigned, so a high limit would let one instruction take gigabytes.
const arrayLimit = 8192

func init() { glua.MaxArrayIndex = arrayLimit }

// listSize is a key of a table's Index that no script can make. It holds the item count of a
// constructor with holes, which decides the length as it does in PUC Lua: #{nil, 2} is 2.
var listSize Value = &UserData{}

// NewTable returns a table with room for the given numbers of array items and string keys.
func NewTable(array, hash int) *Table {
	t := &Table{Metatable: Nil}
	if layout.Mismatch != nil { // the libraries are made before any error can be returned
		return t
	}
	parts := layout.OfTable(t)
	// The interpreter gives a nil part 32 slots on first use, but lets an empty one grow by steps.
	parts.Array = make([]Value, 0, min(max(array, 0), arrayLimit))
	parts.Strings = make(map[string]Value, max(hash, 0))
	if hash > 0 {
		parts.Keys, parts.Index = make([]Value, 0, hash+1), map[Value]int{} // with one to spare, a store needs no index
	}
	return t
}

// Extend stores values under string keys, of which a table lacks most. It is many times quicker than one store after another, as
// the table grows once, and its index of keys is left to be made when that is needed.
func Extend(t *Table, keys, values []Value) {
	parts := ordered(t)
	added := 0
	for _, key := range keys {
		if parts.Strings[string(key.(String))] == nil {
			added++
		}
	}
	// A mark sees the change only by a longer order, and a cleared key would keep its place.
	if added < 4 || len(parts.Keys) != len(parts.Strings) || parts.Index[listSize] > 0 {
		for i, key := range keys {
			Put(t, key, values[i])
		}
		return
	}
	const spare = 6
	room := len(parts.Strings) + added + spare
	all, order := make(map[string]Value, room), append(make([]Value, 0, room), parts.Keys...)
	maps.Copy(all, parts.Strings)
	for i, key := range keys {
		if all[string(key.(String))] = values[i]; len(all) > len(order) {
			order = append(order, key)
		}
	}
	parts.Strings, parts.Keys, parts.Index = all, order, map[Value]int{}
}

// Put is RawSet for a key that is likely to be new. It leaves the table's index to be made when that is needed.
func Put(t *Table, key, v Value) {
	if !storeField(t, key, v) {
		t.RawSet(key, v)
	}
}

// SetField is [Put] by name.
func SetField(t *Table, name string, v Value) { Put(t, String(name), v) }

// storeField stores a value under a string key of a table that has no index and no cleared key, and reports whether it has.
func storeField(t *Table, key, v Value) bool {
	parts := layout.OfTable(t)
	name, isName := key.(String)
	if !isName || isNil(v) || len(parts.Index) > 0 || len(parts.Keys) != len(parts.Strings) || parts.Strings == nil {
		return false
	} else if cap(parts.Keys) == len(parts.Keys) && parts.Strings[string(name)] != nil {
		return false // it may be armed, and a mark would not see this; see [arm]
	} else if parts.Index == nil {
		parts.Index = map[Value]int{}
	}
	if parts.Strings[string(name)] = v; len(parts.Strings) > len(parts.Keys) {
		parts.Keys = append(parts.Keys, key)
	}
	return true
}

// At returns t[i], without metamethods.
func At(t *Table, i int) Value {
	parts := layout.OfTable(t)
	if uint(i-1) < uint(len(parts.Array)) {
		return parts.Array[i-1]
	}
	if v, ok := parts.Others[Number(i)]; ok {
		return v
	}
	return Nil
}

// SetAt sets t[i], without metamethods.
func SetAt(t *Table, i int, v Value) { t.RawSetInt(i, v) }

// Append sets t[#t+1].
func Append(t *Table, v Value) { t.RawSetInt(Len(t)+1, v) }

// Len returns #t: an index whose value is not nil and whose successor's is, or 0.
func Len(t *Table) int {
	parts := layout.OfTable(t)
	items := trimmed(parts.Array)
	n := len(items)
	if n < len(parts.Array) {
		parts.Array = items
	}
	if size := parts.Index[listSize]; size > 0 {
		if isNil(At(t, size)) {
			return borderBetween(t, 0, size)
		}
		return borderFrom(t, size)
	}
	if n < 2 || isNil(items[0]) || isNil(items[n/2]) || isNil(items[n-2]) {
		return borderFrom(t, 0)
	}
	if n < arrayLimit-1 {
		return n
	}
	return borderFrom(t, n)
}

func trimmed(items []Value) []Value {
	n := len(items)
	for n > 0 && isNil(items[n-1]) {
		n--
	}
	return items[:n]
}

func borderFrom(t *Table, present int) int {
	absent := present + 1
	for !isNil(At(t, absent)) {
		if absent >= 1<<29 { // only a table built to defeat doubling gets here
			for present = 0; !isNil(At(t, present+1)); {
				present++
			}
			return present
		}
		present, absent = absent, absent*2
	}
	return borderBetween(t, present, absent)
}

func borderBetween(t *Table, present, absent int) int {
	for absent-present > 1 {
		if middle := (present + absent) / 2; isNil(At(t, middle)) {
			absent = middle
		} else {
			present = middle
		}
	}
	return present
}

// storeItems stores a constructor's items after the first count.
func storeItems(t *Table, count int, items []Value) {
	parts := layout.OfTable(t)
	holes := parts.Index[listSize] > 0
	for i, item := range items {
		t.RawSetInt(count+i+1, item)
		holes = holes || isNil(item)
	}
	if holes {
		setListSize(parts, count+len(items))
	}
}

func setListSize(parts *layout.Table, size int) {
	if parts.Index == nil {
		parts.Keys, parts.Index = []Value{}, map[Value]int{}
	}
	if len(parts.Index) < len(parts.Keys) {
		reindex(parts)
	}
	parts.Index[listSize] = size
}
