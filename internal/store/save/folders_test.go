package save

import (
	"strings"
	"testing"
)

func TestSafeName(t *testing.T) {
	for name, want := range map[string]string{"../a b\x1b/Zoë": "a-b-Zoë", "..": "unnamed", strings.Repeat("é", 99): strings.Repeat("é", 32)} {
		if got := SafeName(name); got != want {
			t.Errorf("%q gives %q", name, got)
		}
	}
}
