package text

import (
	"strings"
	"unicode/utf8"

	"drl/internal/charset"

	"golang.org/x/text/encoding/charmap"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns a text file as UTF-8 with "\n" line ends and no byte order mark or final Ctrl-Z.
// It reads UTF-8 and UTF-16, with a mark or without, and any other byte as Windows-1252.
func Decode(raw []byte) string {
	var source strings.Builder
	for rest := charset.Decode(string(raw)); rest != ""; {
		r, size := firstRune(rest)
		source.WriteRune(r)
		rest = rest[size:]
	}
	return lineEnds.Replace(strings.TrimRight(strings.TrimLeft(source.String(), "\ufeff"), "\x1a"))
}

// firstRune reads a byte that is not UTF-8 as Windows-1252, as a file that two editors have saved can hold both.
func firstRune(s string) (r rune, size int) {
	if r, size = utf8.DecodeRuneInString(s); size == 1 {
		r = charmap.Windows1252.DecodeByte(s[0])
	}
	return r, size
}
