package compile

import (
	"reflect"
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"
)

func TestAStoredUnitIsTheCompiledOne(t *testing.T) {
	const text = `local up = { 1.5, -0.25, 1e999, "", "n1", nil, true, false, x = #"a" .. 2 ^ 3 % 4 }
		function up.f(a, ...) return function () return up[a].b, arg end end`
	operators := &Operators{}
	for _, operator := range []**glua.LFunction{
		&operators.Concat, &operators.Length, &operators.Power, &operators.Modulo, &operators.List, &operators.Record, &operators.Extend,
	} {
		*operator = &glua.LFunction{}
	}
	compiled, loaded := &Unit{Name: "u", Text: text}, &Unit{Name: "u", Text: text}
	if err := Compile(compiled, operators); err != nil {
		t.Fatal(err)
	}
	long := &Unit{Name: "long", Text: strings.Repeat("\n", maxStored) + "x = 1"}
	if err := Compile(long, operators); err != nil {
		t.Fatal(err)
	}
	store := Open(string(Encode([]string{"key", "long"}, []*Unit{compiled, long}, operators)), operators)
	if store.Has("other") || store.Has("long") || !store.Has("key") {
		t.Fatal("the key does not decide")
	}
	store.Load("key", loaded, operators)
	for _, got := range loaded.Protos {
		lines := make([]int, len(got.Code))
		for at := range lines {
			lines[at] = got.Line(at)
		}
		got.DbgSourcePositions = lines
	}
	for i, want := range compiled.Protos {
		got := loaded.Protos[i]
		if got.String() != want.String() || !reflect.DeepEqual(got.DbgSourcePositions, want.DbgSourcePositions) {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
		for _, name := range want.names {
			if found, _ := got.NameOf(int(name.at), int(name.register)); found != name {
				t.Errorf("got %v, want %v", found, name)
			}
		}
	}
}
