package layout

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	glua "github.com/yuin/gopher-lua"
)

// Mismatch says how the library differs from the mirrors. Unless it is nil, nothing else here may be used.
var Mismatch = check(reflect.ValueOf(glua.NewState(glua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})))

func check(state reflect.Value) error {
	pointee := func(name string) reflect.Type {
		field := reflect.Indirect(state).FieldByName(name)
		if field.Kind() == reflect.Interface {
			field = field.Elem()
		}
		if field.Kind() != reflect.Pointer || field.Type().Elem().Kind() != reflect.Struct {
			return reflect.TypeFor[struct{}]()
		}
		return field.Type().Elem()
	}
	err := cmp.Or(
		compare[Table](reflect.TypeFor[glua.LTable](), "Metatable", "array", "dict", "strdict", "keys", "k2i"),
		compare[upvalue](reflect.TypeFor[glua.Upvalue](), "next", "index", "value", "closed"),
		compare[State](state.Type().Elem(), "reg", "stack", "currentFrame", "uvcache", "hasErrorFunc"),
		compare[registers](pointee("reg"), "array", "top"),
		compare[stack](pointee("stack"), "array", "sp"),
		compare[Frame](pointee("currentFrame"), "Idx", "Fn", "Parent", "Pc", "Base", "LocalBase", "ReturnBase", "NArgs", "NRet", "TailCall"),
	)
	if stringConstants.Type != reflect.TypeFor[[]string]() {
		err = fmt.Errorf("a function's stringConstants is a %v", stringConstants.Type)
	}
	if mainLoop.Type == nil || mainLoop.Type.Kind() != reflect.Func || mainLoop.Type.NumIn() != 2 || Instructions[glua.OP_NOP] == nil {
		err = errors.New("its loop is another")
	}
	if err != nil {
		return fmt.Errorf("drl must be built with gopher-lua v1.1.2, and this one differs: %w", err)
	}
	return nil
}

// compare compares the named fields of a mirror, in order, with the given ones of the original.
func compare[Mirror any](original reflect.Type, names ...string) error {
	for field := range reflect.TypeFor[Mirror]().Fields() {
		if field.Name == "_" {
			continue
		}
		want, found := original.FieldByName(names[0])
		if !found {
			return fmt.Errorf("%v has no field %s", original, names[0])
		}
		names = names[1:]
		if want.Type.Kind() == reflect.Interface && field.Type.Kind() == reflect.Pointer { // its data word
			want.Offset, want.Type = want.Offset+field.Type.Size(), field.Type
		}
		pointers := field.Type.Kind() == reflect.Pointer && want.Type.Kind() == reflect.Pointer
		frames := field.Type == reflect.TypeFor[[]Frame]() && want.Type.Kind() == reflect.Slice &&
			want.Type.Elem().Size() == field.Type.Elem().Size()
		if field.Offset != want.Offset || field.Type != want.Type && !pointers && !frames {
			return fmt.Errorf("%v.%s is a %v at %d, not a %v at %d", original, want.Name, want.Type, want.Offset, field.Type, field.Offset)
		}
	}
	return nil
}
