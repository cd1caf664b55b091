package lua

import (
	"runtime/metrics"
	"strings"
	"unsafe"

	"drl/lua/internal/layout"
)

const (
	maxHeld    = 256 << 20 // bytes that one VM can reach
	censusStep = 8 << 20   // the least that is allocated between two counts
)

// What things take, in bytes.
const (
	tableBytes      = 160
	hashBytes       = 600 // the two maps of a table that has keys, when small
	keyBytes        = 120
	slotBytes       = 16
	objectBytes     = 96
	compiledBytes   = 12 // for each byte of source
	shortStringSize = 64 // a string up to this length is counted wherever it stands
)

// holdsTooMuch counts what the VM holds, if the whole process has taken enough memory for that to be too much.
func (vm *VM) holdsTooMuch() bool {
	samples := [...]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples[:])
	allocated := samples[1].Value.Uint64()
	if samples[0].Value.Uint64() < maxHeld || allocated < vm.guard.censusAt {
		return false
	}
	held := vm.census()
	metrics.Read(samples[1:])
	vm.guard.running, vm.guard.censusAt = false, samples[1].Value.Uint64()+uint64(max(maxHeld-held, censusStep))
	return held > maxHeld
}

// census estimates the bytes that scripts can reach. It stops counting once they are too many.
func (vm *VM) census() int {
	c := counter{met: map[*byte]struct{}{}}
	c.meet(vm.Globals(), vm.stringMeta)
	c.meet(vm.inner.Registers()...)
	if vm.Held != nil {
		c.meet(vm.Held())
	}
	for len(c.pending) > 0 && c.bytes <= maxHeld {
		object := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		c.count(object)
	}
	return c.bytes
}

type counter struct {
	met     map[*byte]struct{}
	pending []Value
	bytes   int
}

func (c *counter) isNew(address *byte) bool {
	before := len(c.met)
	c.met[address] = struct{}{}
	return len(c.met) > before
}

func (c *counter) meet(values ...Value) {
	for _, v := range values {
		switch v := v.(type) {
		case Number:
			c.bytes += 8
		case String:
			if len(v) <= shortStringSize || c.isNew(unsafe.StringData(string(v))) {
				c.bytes += slotBytes + len(v)
			}
		case *Table, *Function, *UserData:
			if c.isNew(addressOf(v)) {
				c.pending = append(c.pending, v)
			}
		}
	}
}

func (c *counter) count(object Value) {
	switch object := object.(type) {
	case *Table:
		parts := layout.OfTable(object)
		c.bytes += tableBytes + slotBytes*cap(parts.Array)
		if len(parts.Keys) > 0 {
			c.bytes += max(hashBytes, keyBytes*len(parts.Keys))
		}
		c.meet(object.Metatable)
		c.meet(parts.Array...)
		for _, key := range parts.Keys {
			c.meet(key, hashed(parts, key))
		}
	case *Function:
		c.bytes += objectBytes + objectBytes/2*len(object.Upvalues)
		for _, upvalue := range object.Upvalues {
			if upvalue != nil { // of a closure that is being made
				c.meet(upvalue.Value())
			}
		}
		if !object.IsG {
			c.meet(object.Env)
			if chunk := chunkOf(object); c.isNew((*byte)(unsafe.Pointer(chunk))) {
				c.bytes += hashBytes + compiledBytes*len(chunk.source)
			}
		}
	case *UserData:
		c.bytes += objectBytes
		if datum, ok := object.Value.(Datum); ok {
			c.bytes += 8 * len(datum.Ints())
		}
	}
}

// piece returns text[from:to], copied if it would keep a much longer string alive.
func piece(text string, from, to int) string {
	if len(text) > shortStringSize && to-from < len(text)-len(text)/8 {
		return strings.Clone(text[from:to])
	}
	return text[from:to]
}
