package text

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// colorCodes gives the letter of each of the sixteen colours, in their order.
const colorCodes = "DbgcrvnldBGCRVyL"

const (
	brown, yellow = 6, 14
	bright        = 8
)

// Span is a run of text in one colour, numbered as scripts number them.
type Span struct {
	Text  string
	Color int
}

// Escape returns s with each @ doubled, so that it is shown as it is.
func Escape(s string) string { return strings.ReplaceAll(s, "@", "@@") }

// Strip drops the colour codes of s, turns @@ into @ and leaves all other bytes.
func Strip(s string) string {
	if !strings.Contains(s, "@") {
		return s
	}
	var out strings.Builder
	for _, run := range runs(s) {
		out.WriteString(run)
	}
	return out.String()
}

// Spans cleans s and splits it where the colour changes. Base is the default
// colour. No span is empty.
func Spans(s string, base int) []Span {
	var spans []Span
	var pending strings.Builder
	for code, run := range runs(Clean(s)) {
		color, _ := colorOf(code, base)
		if len(spans) == 0 || spans[len(spans)-1].Color != color {
			spans = append(spans, Span{Color: color})
			pending.Reset()
		}
		pending.WriteString(run)
		spans[len(spans)-1].Text = pending.String()
	}
	return spans
}

func colorOf(code byte, base int) (color int, known bool) {
	switch code {
	case '>':
		return base, true
	case '<':
		return base | bright, true
	case 'N':
		return brown, true
	case 'Y':
		return yellow, true
	}
	color = strings.IndexByte(colorCodes, code)
	return color, color >= 0
}

// runs yields the pieces of s between codes, none empty, each with the colour
// code in force. An @ that ends a line starts no code, so it is text.
func runs(s string) iter.Seq2[byte, string] {
	return func(yield func(byte, string) bool) {
		code := byte('>')
		for s != "" {
			at := strings.IndexByte(s, '@')
			if at < 0 || at == len(s)-1 {
				yield(code, s)
				return
			}
			next, size := utf8.DecodeRuneInString(s[at+1:])
			run, letter := s[:at], s[at+1]
			switch next {
			case '@':
				run = s[:at+1]
			case '\n', '\r':
				run, size = s[:at+1], 0
			}
			if run != "" && !yield(code, run) {
				return
			}
			if _, known := colorOf(letter, 0); known {
				code = letter
			}
			s = s[at+1+size:]
		}
	}
}
