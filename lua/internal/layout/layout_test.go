package layout

import (
	"reflect"
	"testing"

	glua "github.com/yuin/gopher-lua"
)

func fieldOf(t *testing.T, of reflect.Type, name string) reflect.StructField {
	t.Helper()
	field, ok := of.FieldByName(name)
	if !ok {
		t.Fatalf("%v has no field %s", of, name)
	}
	return field
}

// checkMirror compares the named fields of mirror, in order, with the given ones of original.
func checkMirror(t *testing.T, mirror, original reflect.Type, names ...string) {
	t.Helper()
	for field := range mirror.Fields() {
		if field.Name == "_" {
			continue
		}
		want := fieldOf(t, original, names[0])
		names = names[1:]
		if want.Type.Kind() == reflect.Interface && field.Type.Kind() == reflect.Pointer { // its data word
			want.Offset, want.Type = want.Offset+field.Type.Size(), field.Type
		}
		pointers := field.Type.Kind() == reflect.Pointer && want.Type.Kind() == reflect.Pointer
		frames := field.Type == reflect.TypeFor[[]Frame]() && want.Type.Elem().Size() == field.Type.Elem().Size()
		if field.Offset != want.Offset || field.Type != want.Type && !pointers && !frames {
			t.Errorf("%v.%s is %v at %d, but %s is %v at %d", mirror, field.Name, field.Type, field.Offset, want.Name, want.Type, want.Offset)
		}
	}
}

func TestMirrorsMatchTheLibrary(t *testing.T) {
	state := reflect.ValueOf(glua.NewState(glua.Options{SkipOpenLibs: true})).Elem()
	checkMirror(t, reflect.TypeFor[Table](), reflect.TypeFor[glua.LTable](), "Metatable", "array", "dict", "strdict", "keys", "k2i")
	checkMirror(t, reflect.TypeFor[upvalue](), reflect.TypeFor[glua.Upvalue](), "next", "index", "value", "closed")
	checkMirror(t, reflect.TypeFor[State](), state.Type(), "reg", "stack", "currentFrame", "uvcache", "hasErrorFunc")
	checkMirror(t, reflect.TypeFor[registers](), state.FieldByName("reg").Type().Elem(), "array", "top")
	checkMirror(t, reflect.TypeFor[stack](), state.FieldByName("stack").Elem().Type().Elem(), "array", "sp")
	checkMirror(t, reflect.TypeFor[Frame](), state.FieldByName("currentFrame").Type().Elem(),
		"Idx", "Fn", "Parent", "Pc", "Base", "LocalBase", "ReturnBase", "NArgs", "NRet", "TailCall")
	if stringConstants.Type != reflect.TypeFor[[]string]() {
		t.Errorf("stringConstants is a %v", stringConstants.Type)
	}
}
