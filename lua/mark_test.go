package lua

import (
	"slices"
	"testing"
)

func rewind(t *testing.T, vm *VM, m *Mark) {
	t.Helper()
	if _, err := vm.Rewind(m); err != nil {
		t.Fatal(err)
	}
}

func TestARewindPutsBackTheUpvaluesOfNatives(t *testing.T) {
	vm := New()
	run(t, vm, `words = ("a b c"):gmatch("%a")`)
	first := vm.Mark(nil, false)
	run(t, vm, "words()")
	second := vm.Mark(nil, false)
	for want, m := range map[String]*Mark{"a": first, "b": second} {
		run(t, vm, "words()")
		rewind(t, vm, m)
		if got := run(t, vm, "return words()"); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestSinceSeesAFieldThatHasAnotherValue(t *testing.T) {
	for _, age := range []string{"old", "young"} {
		vm := New()
		if age == "young" {
			vm.Mark(nil, false)
		}
		changed := run(t, vm, "changed, same = {x = 1}, {x = 1} return changed")
		earlier := vm.Mark(nil, false)
		run(t, vm, "changed.x = 2")
		if got := slices.Collect(vm.Mark(nil, false).Since(earlier)); !slices.Equal(got, []Value{changed}) {
			t.Errorf("%s: got %v, want %v", age, got, changed)
		}
	}
}

func TestAStoreThroughAStringWakesAShelvedTable(t *testing.T) {
	vm := New()
	shelf := run(t, vm, "shelf = {{x = 1}} return shelf").(*Table)
	m := vm.Mark(nil, false)
	vm.Shelve([]*Table{shelf})
	run(t, vm, `getmetatable("").__newindex = shelf[1]; ("").x = 2`)
	rewind(t, vm, m)
	if got := run(t, vm, "return shelf[1].x"); got != Int(1) {
		t.Errorf("got %v", got)
	}
}
