// Package text turns what scripts write into what is safe to show: encodings,
// control characters, colour codes, wrapping, glyphs and spelling suggestions.
// It knows no terminal, no Lua and nothing of the game.
package text

import (
	"strings"
	"unicode"
)

// Clean returns s as UTF-8 that cannot steer a terminal. Valid UTF-8 stays and
// any other byte is read as Windows-1252. Line ends become "\n", a tab a space,
// and other control and format characters U+FFFD. Colour codes stay.
func Clean(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' && r != '\n' || r > '~' }) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for s != "" {
		r, size := firstRune(s)
		s = s[size:]
		switch {
		case r == '\r' && strings.HasPrefix(s, "\n"):
			continue
		case r == '\t':
			r = ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp):
			r = unicode.ReplacementChar
		}
		out.WriteRune(r)
	}
	return out.String()
}

// Line is [Clean] with line ends turned into spaces.
func Line(s string) string { return strings.ReplaceAll(Clean(s), "\n", " ") }

// Plain returns s as one clean line without colour codes.
func Plain(s string) string { return Line(Strip(s)) }
