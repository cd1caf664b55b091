package lua

import "testing"

func TestAFieldIsReadAgainOnlyOnceItsOwnTableIsTouched(t *testing.T) {
	vm := New()
	for _, count := range []int{100, 1000} { // fewer than the memo can watch, and more
		tables := make([]*Table, count)
		for i := range tables {
			tables[i] = NewTable(0, 0)
			vm.Field(tables[i], "x")
		}
		age := vm.Age()
		for range 1000 {
			vm.Touch(NewTable(0, 0))
		}
		if count == 100 && vm.Age() != age {
			t.Error("touching other tables has voided the memo")
		}
		for i := count - 1; i >= 0; i-- {
			vm.Touch(tables[i])
			SetField(tables[i], "x", Int(i))
			if got := vm.Field(tables[i], "x"); got != Int(i) {
				t.Fatalf("table %d of %d: got %v", i, count, got)
			}
		}
	}
}
