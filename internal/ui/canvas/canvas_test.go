package canvas

import (
	"testing"

	"drl/engine"
)

func TestTextKeepsToItsColumns(t *testing.T) {
	for coded, want := range map[string]string{
		"@Rab@>c@@": "abc@", "abcdefgh": "abcde…", "日本語です": "日本…", "e\u0301x": "e\u0301x", "a\x1b[b\n": "a\uFFFD[b",
	} {
		var c Canvas
		c.Reset(Display{W: 8, H: 1})
		if end := c.Text(0, 0, 6, coded); c.String() != want+"\n" || end > 6 {
			t.Errorf("%q is drawn as %q, to column %d", coded, c.String(), end)
		}
	}
}

func TestCoveringHalfAWideCharacterBlanksTheOther(t *testing.T) {
	var c Canvas
	c.Reset(Display{W: 4, H: 1})
	c.Text(0, 0, 4, "日本")
	c.Put(1, 0, 'a', Color{})
	c.Put(2, 0, 'b', Color{})
	if c.String() != " ab\n" {
		t.Errorf("got %q", c.String())
	}
}

func TestColoursFitPoorerTerminals(t *testing.T) {
	for basic, want := range map[int]int{engine.Blue: 4, engine.Red: 1, engine.Brown: 3, engine.LightCyan: 14, engine.White: 15} {
		if got := Basic(basic).Scale(50).ANSI(); got != want {
			t.Errorf("colour %d is ANSI %d, want %d", basic, got, want)
		}
	}
	for color, want := range map[Color]int{{}: 16, {R: 255}: 196, {R: 95, G: 135, B: 175}: 67, {R: 28, G: 28, B: 28}: 234} {
		if got := color.Indexed(); got != want {
			t.Errorf("%v is indexed %d, want %d", color, got, want)
		}
	}
}

func TestPlainLookalikes(t *testing.T) {
	for r, want := range map[rune]rune{'a': 'a', '·': '.', '┌': '+', '─': '-', 'é': 'e', '日': '?', 0: ' '} {
		if got := Plain(r); got != want {
			t.Errorf("%q is %q, want %q", r, got, want)
		}
	}
}
