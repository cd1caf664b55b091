package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns a text file as UTF-8 with "\n" line ends and no byte order mark or final Ctrl-Z.
// It reads UTF-8 and UTF-16, with a mark or without, and any other byte as Windows-1252.
func Decode(raw []byte) string {
	var fallback transform.Transformer = transform.Nop
	if len(raw) >= 2 && raw[0] != 0 && raw[1] == 0 {
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	} else if len(raw) >= 2 && raw[0] == 0 && raw[1] != 0 {
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(fallback), raw); err == nil {
		raw = decoded
	}
	var source strings.Builder
	for len(raw) > 0 { // byte by byte, as a file that two editors have saved can hold both
		r, size := utf8.DecodeRune(raw)
		if size == 1 {
			r = charmap.Windows1252.DecodeByte(raw[0])
		}
		source.WriteRune(r)
		raw = raw[size:]
	}
	return lineEnds.Replace(strings.TrimRight(strings.TrimLeft(source.String(), "\ufeff"), "\x1a"))
}
