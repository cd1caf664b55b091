package text

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestCleaningAndStripping(t *testing.T) {
	for _, c := range []struct {
		f        func(string) string
		in, want string
	}{
		{Clean, "café @r\n", "café @r\n"},
		{Clean, "\x93caf\xe9\x94 é", "“café” é"},
		{Clean, "a\tb\r\nc\rd", "a b\nc�d"},
		{Clean, "\x1b[2J\u009b\u202e\u2028\x81\x7f", "�[2J�����"},
		{Line, "a\r\nb", "a b"},
		{Strip, "@Rred@> \xe9@@r @1@é!@\n@", "red \xe9@r !@\n@"},
		{Plain, "\xc2@r\x9b\n@<x", "� x"},
		{Escape, "a@b", "a@@b"},
	} {
		if got := c.f(c.in); got != c.want {
			t.Errorf("%q gives %q, want %q", c.in, got, c.want)
		}
	}
}

func TestSpansFollowTheColourCodes(t *testing.T) {
	got := Spans("a@rb@@@?c@R@<d@>e@n1@N2@y3@Y4@D\x1b@L", 2)
	want := []Span{{"a", 2}, {"b@c", 4}, {"d", 10}, {"e", 2}, {"12", 6}, {"34", 14}, {"�", 0}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestWrap(t *testing.T) {
	for in, want := range map[string]string{
		"":                      "",
		"one two  three":        "one two|three",
		"one @rtwo three@> x":   "one @rtwo|@rthree@> x",
		"  in\r\n\n@Ga@@b\nc":   "  in||@Ga@@b|@Gc",
		"a unbreakablewordhere": "a|unbreak|ablewor|dhere",
		"日本語の文":                 "日本語|の文",
	} {
		if got := strings.Join(Wrap(in, 7), "|"); got != want {
			t.Errorf("%q gives %q, want %q", in, got, want)
		}
	}
	if got := Wrap("ab", -1); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("no width gives %q", got)
	}
}

func TestGlyphs(t *testing.T) {
	for code, want := range map[int]rune{
		0: ' ', 1: '☺', 31: '▼', '@': '@', 127: '⌂', 177: '▒', 250: '·', 'λ': 'λ',
		-1: '?', '語': '?', 0x301: '?', 0x202e: '?', 0xd800: '?', 1 << 30: '?',
	} {
		if got := Glyph(code); got != want {
			t.Errorf("Glyph(%d) is %q, want %q", code, got, want)
		}
	}
	for s, want := range map[string]int{"": 0, "ab": 'a', "\xfa": 250, "·": 250, "♥": 3, "λ": 'λ', "Ø": '?', "éé": 0xc3} {
		if got := GlyphCode(s); got != want {
			t.Errorf("GlyphCode(%q) is %d, want %d", s, got, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"imp", "wall", "rwall", "dwall", "OnEnter", "OnEnterLevel", "cacodemon", "drop_item_ext"}
	for range 2 {
		for word, want := range map[string]string{
			"imps": "imp", "ipm": "imp", "wlal": "wall", "onenter": "OnEnter", "zwall": "dwall", "caco": "cacodemon",
			"cacodeamon": "cacodemon", "dropitemext": "drop_item_ext", "x": "", "zebra": "", "": "",
			strings.Repeat("imp", 1<<20): "",
		} {
			if got := Suggest(word, known); got != want {
				t.Errorf("%.20q suggests %q, want %q", word, got, want)
			}
		}
		slices.Reverse(known)
	}
}

func FuzzShownTextIsSafe(f *testing.F) {
	f.Add("a @rlong\xff\x1b]0;x\a line@@ é\u200b@\nend@")
	f.Fuzz(func(t *testing.T, s string) {
		if Strip(Escape(s)) != s {
			t.Errorf("escaping changed %q", s)
		}
		for _, line := range Wrap(s, 6) {
			for _, span := range Spans(line, 7) {
				if !utf8.ValidString(span.Text) || strings.ContainsFunc(span.Text, unicode.IsControl) {
					t.Errorf("%q gives the line %q", s, line)
				}
			}
		}
	})
}
