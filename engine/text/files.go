package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns a text file with "\n" line ends and no byte order mark. UTF-16,
// with a mark or without, becomes UTF-8; any other bytes stay as they are.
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
	return lineEnds.Replace(string(raw))
}

// ToUTF8 reads a decoded file as Windows-1252 unless it is valid UTF-8.
func ToUTF8(file string) string {
	if !utf8.ValidString(file) {
		file, _ = charmap.Windows1252.NewDecoder().String(file) // every byte has a character
	}
	return file
}
