package lua

import (
	"encoding/binary"
	"fmt"
	"math"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

// An image is a Heap decoded, checked and laid out for quick copying. It never changes.
type image struct {
	chunks     []*Chunk
	root       slot
	lastSerial uint32
	objects    []objectImage
	upvalues   []slot
}

// A slot is a plain value or, if that is Go's nil, the number of an object.
type slot struct {
	value  Value
	object int
}

type objectImage struct {
	tag    int
	serial uint32
	shared Value          // a native or a metatable
	table  *tableImage    // of a table
	proto  *compile.Proto // of a closure
	env    int            // of a closure
	native *Native        // of a native closure
	values []slot         // of a native closure
	kind   *Kind          // of a userdata
	ints   []int          // a userdata's content, or the numbers of a closure's upvalues
}

// A tableImage is a table that lacks its objects, and the places where they go.
type tableImage struct {
	plain     Table
	metatable slot
	links     []entry
	rekeyed   bool // some key is an object, so links holds the whole hash part
}

type entry struct{ key, value slot }

// damage is the panic with which a reader gives up.
type damage struct{ error }

func damaged(format string, args ...any) {
	panic(damage{fmt.Errorf("the saved scripts are damaged: "+format, args...)})
}

type reader struct {
	*image
	in      []byte
	strings []Value
}

func decodeImage(h *Heap) (decoded *image, err error) {
	if h.Version != HeapVersion {
		return nil, fmt.Errorf("the saved scripts have format %d, and this release reads format %d", h.Version, HeapVersion)
	}
	r := &reader{image: &image{}, in: h.Strings}
	for _, saved := range h.Chunks {
		chunk, err := Compile(string(saved.Name), saved.Source, saved.Library)
		if err != nil {
			return nil, fmt.Errorf("a saved script does not compile: %w", err)
		}
		r.chunks = append(r.chunks, chunk)
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case damage:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	for len(r.in) > 0 {
		size := r.count()
		r.strings, r.in = append(r.strings, String(r.in[:size])), r.in[size:]
	}
	r.readObjects(h.Objects)
	r.in = h.Upvalues
	for i := range r.upvalues {
		r.upvalues[i] = r.slot()
	}
	r.finish()
	r.checkTables()
	return r.image, nil
}

func (r *reader) readObjects(stream []byte) {
	r.in = stream
	root := r.word()
	r.lastSerial = uint32(r.word())
	objects, upvalues := r.count(), r.count()
	r.upvalues = make([]slot, upvalues)
	r.objects = make([]objectImage, r.within(uint64(objects), len(r.in)/3+1)) // none takes under three bytes
	r.root = r.slotOf(root)
	for i := range r.objects {
		r.object(&r.objects[i])
	}
	r.finish()
}

func (r *reader) finish() {
	if len(r.in) > 0 {
		damaged("data follows the end")
	}
}

// checkTables checks the references that must be to tables.
func (r *reader) checkTables() {
	own := func(object int) {
		if object >= len(r.objects) || r.objects[object].tag != tagTable {
			damaged("object %d is not a table", object)
		}
	}
	own(0)
	own(1)
	if r.root.value != Nil {
		own(r.objectIn(r.root))
	}
	for i := range r.objects {
		switch o := &r.objects[i]; {
		case o.tag == tagClosure:
			own(o.env)
		case o.tag == tagTable && o.table.metatable.value != Nil:
			if meta := r.objectIn(o.table.metatable); r.objects[meta].tag != tagMetatable {
				own(meta)
			}
		}
	}
}

func (r *reader) objectIn(s slot) int {
	if s.value != nil {
		damaged("a %s stands in place of a table", s.value.Type())
	}
	return s.object
}

func (r *reader) word() uint64 {
	n, size := binary.Uvarint(r.in)
	if size <= 0 {
		damaged("the data ends too soon")
	}
	r.in = r.in[size:]
	return n
}

func (r *reader) within(n uint64, limit int) int {
	if n >= uint64(limit) {
		damaged("the number %d is out of range", n)
	}
	return int(n)
}

func (r *reader) index(limit int) int { return r.within(r.word(), limit) }

// count reads the number of things that follow, each of which takes at least a byte.
func (r *reader) count() int {
	n := r.word()
	return r.within(n, len(r.in)+1)
}

func unzigzag(n uint64) int64 { return int64(n>>1) ^ -int64(n&1) }

func (r *reader) slot() slot { return r.slotOf(r.word()) }

func (r *reader) slotOf(word uint64) slot {
	payload := word >> valueTagBits
	switch word & (1<<valueTagBits - 1) {
	case tagInteger:
		return slot{value: float(float64(unzigzag(payload)))}
	case tagString:
		return slot{value: r.strings[r.within(payload, len(r.strings))]}
	case tagObject:
		return slot{object: r.within(payload, len(r.objects))}
	}
	if payload == simpleFloat {
		return slot{value: Number(math.Float64frombits(r.word()))}
	}
	return slot{value: [...]Value{simpleNil: Nil, simpleFalse: False, simpleTrue: True}[r.within(payload, simpleFloat)]}
}

func named[T any](r *reader, from *catalog[T], what string) *T {
	name := string(r.strings[r.index(len(r.strings))].(String))
	found := from.find(name)
	if found == nil {
		panic(damage{fmt.Errorf("the saved scripts need the %s %.80q, which this release does not have", what, name)})
	}
	return found
}

func (r *reader) object(o *objectImage) {
	o.tag, o.serial = r.index(tagUserData+1), uint32(r.word())
	switch o.tag {
	case tagTable:
		o.table = r.table()
	case tagClosure:
		protos := r.chunks[r.index(len(r.chunks))].unit.Protos
		o.proto, o.env = protos[r.index(len(protos))], r.index(len(r.objects))
		o.ints = make([]int, o.proto.NumUpvalues)
		for i := range o.ints {
			o.ints[i] = r.index(len(r.upvalues))
		}
	case tagNative:
		o.shared = named(r, &natives, "function").Function()
	case tagNativeClosure:
		o.native, o.values = named(r, &natives, "function"), make([]slot, r.count())
		for i := range o.values {
			o.values[i] = r.slot()
		}
	case tagMetatable:
		o.shared = named(r, &metatables, "metatable")
	case tagUserData:
		o.kind, o.ints = named(r, &kinds, "type"), make([]int, r.count())
		for i := range o.ints {
			n := unzigzag(r.word())
			o.ints[i] = int(n)
			if int64(o.ints[i]) != n {
				damaged("the number %d is out of range", n)
			}
		}
	}
}

func (r *reader) table() *tableImage {
	t := &tableImage{metatable: r.slot()}
	parts, size := layout.OfTable(&t.plain), r.index(1<<29)
	parts.Array = make([]Value, r.within(uint64(r.count()), arrayLimit))
	for i := range parts.Array {
		item := r.slot()
		parts.Array[i] = item.value
		if item.value == nil {
			t.links = append(t.links, entry{slot{value: Int(i + 1)}, item})
		}
	}
	entries := make([]entry, r.count())
	for i := range entries {
		entries[i] = entry{r.key(), r.slot()}
		t.rekeyed = t.rekeyed || entries[i].key.value == nil
	}
	if t.rekeyed {
		t.links = append(t.links, entries...)
	} else if len(entries) > 0 {
		t.prefill(entries)
	}
	if size > 0 {
		setListSize(parts, size)
	}
	return t
}

func (r *reader) key() slot {
	key := r.slot()
	n, _ := key.value.(Number)
	if _, inArray := arrayIndex(key.value); inArray || key.value == Nil || math.IsNaN(float64(n)) {
		damaged("a table has an impossible key")
	}
	return key
}

func (image *tableImage) prefill(entries []entry) {
	parts := layout.OfTable(&image.plain)
	parts.Keys, parts.Index = make([]Value, 0, len(entries)), make(map[Value]int, len(entries))
	if _, ok := entries[0].key.value.(String); ok {
		parts.Strings = make(map[string]Value, len(entries))
	} else {
		parts.Strings = map[string]Value{}
	}
	for i, e := range entries {
		v := e.value.value
		if v == nil {
			v, image.links = True, append(image.links, e)
		}
		setInOrder(&image.plain, e.key.value, v)
		if len(parts.Keys) != i+1 {
			damaged("a table has a key twice")
		}
	}
}

// setInOrder sets a field, and gives its key a place in the order even if v is nil.
func setInOrder(t *Table, key, v Value) {
	if isNil(v) {
		t.RawSet(key, True)
	}
	t.RawSet(key, v)
}
