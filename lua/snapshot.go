package lua

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

// Snapshot copies all that can be reached from the globals, the strings' metatable and root, which may
// be nil. It fails during a call, except inside Detached, where the suspended frames are left out.
// The sources in the result belong to the chunks and must not be changed.
func (vm *VM) Snapshot(root *Table) (*Heap, error) {
	if vm.nesting > 0 {
		return nil, errors.New("a running script cannot be saved")
	}
	s := &saver{
		vm: vm, heap: &Heap{Version: HeapVersion},
		objects: make(map[Value]int, vm.savedObjects), strings: make(map[string]int, vm.savedStrings),
		upvalues: map[*glua.Upvalue]int{}, chunks: map[chunkKey]int{}, serials: vm.liveSerials(),
	}
	s.discover(root)
	var rootValue Value = Nil
	if root != nil {
		rootValue = root
	}
	s.value(rootValue)
	s.count(int(vm.lastSerial))
	s.count(len(s.queue))
	s.count(len(s.cells))
	for _, object := range s.queue {
		s.object(object)
	}
	s.heap.Objects, s.out = s.out, nil
	for _, cell := range s.cells {
		s.value(cell.Value())
	}
	s.heap.Upvalues, s.heap.LiveChunks = s.out, len(s.heap.Chunks)
	for _, chunk := range vm.chunks {
		s.chunk(chunk)
	}
	vm.savedObjects, vm.savedStrings = len(s.objects), len(s.strings)
	if s.fault != nil {
		return nil, s.fault
	}
	return s.heap, nil
}

type saver struct {
	vm       *VM
	heap     *Heap
	out      []byte
	fault    error
	queue    []Value
	objects  map[Value]int
	cells    []*glua.Upvalue
	upvalues map[*glua.Upvalue]int
	strings  map[string]int
	chunks   map[chunkKey]int
	cleared  []Value // keys that are objects
	serials  map[*byte]uint32
	entries  []Value // the values of every table's hash part, so that each is looked up once
}

func (s *saver) meet(v Value) {
	if !isObject(v) {
		return
	}
	if _, met := s.objects[v]; !met {
		s.objects[v] = len(s.queue)
		s.queue = append(s.queue, v)
	}
}

// discover numbers every object and upvalue. A cleared key does not keep its object alive.
func (s *saver) discover(root *Table) {
	s.meet(s.vm.Globals())
	s.meet(s.vm.stringMeta)
	if root != nil {
		s.meet(root)
	}
	for i := 0; i < len(s.queue); i++ {
		switch object := s.queue[i].(type) {
		case *Table:
			s.discoverTable(object)
		case *Function:
			s.discoverFunction(object)
		}
	}
	for _, key := range s.cleared {
		if _, alive := s.objects[key]; !alive {
			s.objects[key], s.queue = len(s.queue), append(s.queue, NewUserData(lostKey{}))
		}
	}
}

// lostKey stands for a cleared key that no script can reach, but that still counts towards sparePlaces.
type lostKey struct{}

var lostKeyKind = NewKind("cleared key", nil, func([]int) (Datum, bool) { return lostKey{}, true })

func (lostKey) Kind() *Kind { return lostKeyKind }
func (lostKey) Ints() []int { return nil }

func (s *saver) discoverTable(t *Table) {
	if _, shared := sharedName(t); shared {
		return
	}
	parts := ordered(t)
	s.meet(t.Metatable)
	for _, item := range parts.Array {
		s.meet(item)
	}
	for _, key := range parts.Keys {
		v := hashed(parts, key)
		s.entries = append(s.entries, v)
		if v != nil || key == forgotten {
			s.meet(key)
			s.meet(v)
		} else if isObject(key) {
			s.cleared = append(s.cleared, key)
		}
	}
}

func (s *saver) discoverFunction(fn *Function) {
	if !fn.IsG {
		s.meet(fn.Env)
	}
	for _, cell := range fn.Upvalues {
		s.meet(cell.Value())
		if _, met := s.upvalues[cell]; !met && !fn.IsG {
			s.upvalues[cell] = len(s.cells)
			s.cells = append(s.cells, cell)
		}
	}
}

func (s *saver) word(n uint64) { s.out = binary.AppendUvarint(s.out, n) }
func (s *saver) count(n int)   { s.word(uint64(n)) }

func (s *saver) tagged(tag int, payload uint64) { s.word(payload<<valueTagBits | uint64(tag)) }

func zigzag(n int64) uint64 { return uint64(n<<1 ^ n>>63) }

func (s *saver) intern(text string) int {
	index, ok := s.strings[text]
	if !ok {
		index = len(s.strings)
		s.strings[text] = index
		s.heap.Strings = append(binary.AppendUvarint(s.heap.Strings, uint64(len(text))), text...)
	}
	return index
}

func (s *saver) chunk(chunk *Chunk) int {
	index, ok := s.chunks[chunk.key]
	if !ok {
		index = len(s.chunks)
		s.chunks[chunk.key] = index
		s.heap.Chunks = append(s.heap.Chunks, SavedChunk{[]byte(chunk.Name()), chunk.source, chunk.key.library})
		s.heap.digests = append(s.heap.digests, chunk.key.digest)
	}
	return index
}

func (s *saver) value(v Value) {
	switch typed := v.(type) {
	case nil, *glua.LNilType:
		s.tagged(tagSimple, simpleNil)
	case Bool:
		if typed {
			s.tagged(tagSimple, simpleTrue)
		} else {
			s.tagged(tagSimple, simpleFalse)
		}
	case Number:
		s.number(float64(typed))
	case String:
		s.tagged(tagString, uint64(s.intern(string(typed))))
	case *Table, *Function, *UserData:
		s.tagged(tagObject, uint64(s.objects[v]))
	default:
		s.fault = fmt.Errorf("a %s cannot be saved", v.Type())
	}
}

func (s *saver) number(n float64) {
	if math.Abs(n) < 1<<53 && n == math.Trunc(n) && (n != 0 || !math.Signbit(n)) {
		s.tagged(tagInteger, zigzag(int64(n)))
		return
	}
	if math.IsNaN(n) {
		n = math.NaN() // processors differ in the bits that they give it
	}
	s.tagged(tagSimple, simpleFloat)
	s.word(math.Float64bits(n))
}

func (s *saver) header(tag int, object Value) {
	s.count(tag)
	s.word(uint64(s.serials[addressOf(object)]))
}

func (s *saver) object(object Value) {
	switch typed := object.(type) {
	case *Table:
		s.table(typed)
	case *Function:
		s.function(typed)
	case *UserData:
		datum, ok := typed.Value.(Datum)
		if !ok {
			s.fault = fmt.Errorf("a userdata that holds a %T cannot be saved", typed.Value)
			return
		}
		s.header(tagUserData, object)
		s.count(s.intern(datum.Kind().name))
		ints := datum.Ints()
		s.count(len(ints))
		for _, n := range ints {
			s.word(zigzag(int64(n)))
		}
	}
}

func (s *saver) table(t *Table) {
	if name, shared := sharedName(t); shared {
		s.header(tagMetatable, t)
		s.count(s.intern(name))
		return
	}
	parts := layout.OfTable(t)
	s.header(tagTable, t)
	s.value(t.Metatable)
	s.count(parts.Index[listSize])
	items := trimmed(parts.Array)
	s.count(len(items))
	for _, item := range items {
		s.value(item)
	}
	s.count(len(parts.Keys))
	for i, key := range parts.Keys {
		s.value(key)
		s.value(s.entries[i])
	}
	s.entries = s.entries[len(parts.Keys):]
}

func (s *saver) function(fn *Function) {
	if !fn.IsG {
		s.header(tagClosure, fn)
		s.count(s.chunk(chunkOf(fn)))
		s.count(compile.Of(fn).Index)
		s.count(s.objects[fn.Env])
		for _, cell := range fn.Upvalues {
			s.count(s.upvalues[cell])
		}
		return
	}
	name, ok := nativeName(fn)
	switch {
	case !ok:
		s.fault = errors.New("a Go function that is not a Native cannot be saved")
	case fn.Upvalues == nil:
		s.header(tagNative, fn)
		s.count(s.intern(name))
	default:
		s.header(tagNativeClosure, fn)
		s.count(s.intern(name))
		s.count(len(fn.Upvalues))
		for _, cell := range fn.Upvalues {
			s.value(cell.Value())
		}
	}
}
