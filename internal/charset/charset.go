// Package charset is the one place that decides what encoding a file is in. It knows nothing of the game.
package charset

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decoder returns what turns a file that starts so into UTF-8 with no byte order mark. A mark, UTF-16 or
// plain signs of UTF-8 outrank what the file declares, which editors leave as it was when they save in another encoding.
// Otherwise its bytes stay as they are. The error is that of a declared encoding that is not known.
func decoder(start, declared string) (_ transform.Transformer, err error) {
	unmarked := encoding.Nop
	switch {
	case len(start) >= 2 && start[0] != 0 && start[1] == 0:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(start) >= 2 && start[0] == 0 && start[1] != 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case declared == "", strings.HasPrefix(strings.ToLower(declared), "utf"), utf8.ValidString(start) && utf8.RuneCountInString(start) < len(start):
	default:
		if unmarked, err = htmlindex.Get(declared); err != nil {
			return nil, err
		}
	}
	return unicode.BOMOverride(unmarked.NewDecoder()), nil
}

// Declared decodes a file that names its own encoding, or "".
func Declared(raw, name string) (string, error) {
	toUTF8, err := decoder(raw, name)
	if err != nil {
		return "", err
	}
	decoded, _, err := transform.String(toUTF8, raw) // it copies nothing if nothing changes
	return decoded, err
}

// Decode decodes a file. What is not UTF-16 keeps its bytes, which need not be UTF-8.
func Decode(raw string) string {
	decoded, _ := Declared(raw, "") // these decoders replace what is invalid
	return decoded
}

// NewReader is [Decode] for a stream.
func NewReader(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	start, _ := buffered.Peek(2)            // reading meets the error again
	toUTF8, _ := decoder(string(start), "") // nothing is declared
	return transform.NewReader(buffered, toUTF8)
}
