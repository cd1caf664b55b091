package lua

import "testing"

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
