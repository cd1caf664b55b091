package term

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
)

// heard names the keys that tcell makes of some reads, which follow each other at once.
func heard(reads ...string) string {
	events := make(chan tcell.Event, 1<<14)
	decoder := tcell.NewInputProcessor(events)
	var keys, rest []byte
	for i, read := range append(reads, "") {
		keys, rest = wholeKeys(append(rest, read...), i == len(reads))
		decoder.ScanUTF8(keys)
	}
	var names []string
	for len(events) > 0 {
		if key, is := (<-events).(*tcell.EventKey); is {
			names = append(names, string(nameOf(key)))
		}
	}
	return strings.Join(names, " ")
}

func TestBytesBecomeKeys(t *testing.T) {
	for input, want := range map[string]string{
		"aé\r": "a é enter", "\x1b[A\x1bOP\x1b[1;2C\x1b[[B\x1b\t": "up f1 shift+right f2 shift+tab",
		"\x1b": "esc", "\x1b\x1b": "esc esc", "\x1b\x1b\x1b": "esc esc esc", "\x1b\x1b[A": "esc up", "\x1bx": "x", "\x1b\r": "enter",
		"\x1b]ab": "a b", "\x1bXa": "a", "\x1b^a": "a", "\x1b_a": "a", "\x1bPa": "a", "\x1bNa": "a", "\x1b]\x1b": "esc",
		"\x1b]11;rgb:0/0/0\aa": "a", "\x1bP>|term\x1b\\a": "a", "\x1b[1;": "", "\x1b[1;\x1b[B": "down", "\x1b[200~a": "a",
		"\xffa\xe2\x82b\x9d": "a b", "\x1b[65;0;97;1;0;2_": "a a", "\x1b[65;0;97;1;0;2000000000_b": "b",
	} {
		for cut := range len(input) {
			if got := heard(input[:cut], input[cut:]); got != want {
				t.Errorf("%q and %q give %q, want %q", input[:cut], input[cut:], got, want)
			}
		}
	}
	if got := heard("\x1b\x1bx"); got != "esc esc x" {
		t.Errorf("got %q", got)
	}
}

func TestCtrlCIsHeardAfterAnyBytes(t *testing.T) {
	pieces := append(strings.Split("[]PX^_NO\\;1<~ u\a\t", ""), "\x1b", "\x1b", "\x1b[", "\xe2", "\x82", "\xff", "\x7f")
	rapid.Check(t, func(t *rapid.T) {
		input := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "input"), "")
		if got := heard(input + "\x03"); !strings.HasSuffix(got, "ctrl+c") {
			t.Fatalf("%q gives %q", input, got)
		}
	})
}
