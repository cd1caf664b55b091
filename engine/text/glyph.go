package text

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding/charmap"
)

// codePage is code page 437 as a screen showed it, with pictures for controls.
var codePage = func() (page [256]rune) {
	for code := range page {
		page[code] = charmap.CodePage437.DecodeByte(byte(code))
	}
	copy(page[:], []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"))
	page[127], page[255] = '⌂', ' '
	return page
}()

// Glyph returns the one-column character that a glyph code stands for: code
// page 437 up to 255 and Unicode above. Anything else is a question mark.
func Glyph(code int) rune {
	switch {
	case code >= 0 && code < len(codePage):
		return codePage[code]
	case code > 0 && code <= unicode.MaxRune && unicode.IsPrint(rune(code)) &&
		!unicode.IsMark(rune(code)) && uniseg.StringWidth(string(rune(code))) == 1:
		return rune(code)
	}
	return '?'
}

// GlyphCode returns the code of the glyph that a script gave as a string: its
// first byte, or 0 if it is empty. A string that is one multi-byte UTF-8
// character gives its place in code page 437, or else its Unicode number; where
// that would be taken for another character of the code page, a question mark.
func GlyphCode(s string) int {
	r, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return 0
	}
	if size == 1 || size < len(s) {
		return int(s[0])
	}
	if code := slices.Index(codePage[:], r); code >= 0 {
		return code
	}
	if int(r) < len(codePage) {
		return '?'
	}
	return int(r)
}
