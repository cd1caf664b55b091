package layout

import (
	"reflect"
	"strings"
	"testing"
)

func TestMirrorsMatchTheLibrary(t *testing.T) {
	if Mismatch != nil {
		t.Error(Mismatch)
	}
}

func TestAnotherLayoutIsAnError(t *testing.T) {
	for want, state := range map[string]any{"has no field reg": &struct{}{}, "reg is a *int at 0": &struct{ reg *int }{nil}} {
		if err := check(reflect.ValueOf(state)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
