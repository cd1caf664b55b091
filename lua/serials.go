package lua

import (
	"fmt"
	"maps"
	"reflect"
	"weak"
)

// serials holds the numbers that tostring shows, without keeping their objects alive.
type serials struct {
	numbers    map[weak.Pointer[byte]]uint32
	lastSerial uint32
	pruneAt    int
}

func addressOf(object Value) *byte { return (*byte)(reflect.ValueOf(object).UnsafePointer()) }

func (s *serials) number(object Value, serial uint32) {
	if len(s.numbers) >= s.pruneAt {
		maps.DeleteFunc(s.numbers, func(object weak.Pointer[byte], _ uint32) bool { return object.Value() == nil })
		s.pruneAt = 2*len(s.numbers) + 1024
	}
	s.numbers[weak.Make(addressOf(object))] = serial
}

func (s *serials) liveSerials() map[*byte]uint32 {
	live := map[*byte]uint32{}
	for object, serial := range s.numbers {
		live[object.Value()] = serial
	}
	return live
}

// ToString is tostring without metamethods. An object is shown with a serial number, which it gets the
// first time that it is shown and keeps across snapshots.
func (vm *VM) ToString(v Value) string {
	if text, ok := asText(v); ok {
		return text
	}
	if !isObject(v) {
		return v.String()
	}
	serial, ok := vm.numbers[weak.Make(addressOf(v))]
	if !ok {
		vm.lastSerial++
		serial = vm.lastSerial
		vm.number(v, serial)
	}
	return fmt.Sprintf("%s: %08x", v.Type(), serial)
}
