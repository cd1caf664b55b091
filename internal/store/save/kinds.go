package save

import (
	"bytes"
	"io"
	"os"
	"unicode"

	"drl/engine/text"
)

// What [Kind] says of a file that it knows nothing more about.
const (
	Text   = "text"
	Binary = "a binary file"
)

const (
	unpackIt = "; unpack it, and name what it holds"
	headSize = 1024
)

var signatures = []struct {
	at          int
	magic, kind string
}{
	{0, SavedGame.magic, `a saved game; to go on with one that is in your saves folder, run "drl" and choose Continue`},
	{0, Recording.magic, `a recording; "drl replay" takes it`},
	{0, "PK\x03\x04", "a zip archive" + unpackIt},
	{0, "PK\x05\x06", "an empty zip archive"},
	{0, "\x1f\x8b", "a gzip archive" + unpackIt},
	{0, "7z\xbc\xaf", "a 7z archive" + unpackIt},
	{0, "Rar!\x1a", "a RAR archive" + unpackIt},
	{257, "ustar", "a tar archive" + unpackIt},
	{0, "\x1bLua", "compiled Lua; drl needs its source"},
	{0, "\x1bLJ", "compiled Lua; drl needs its source"},
	{0, "\x89PNG", "a PNG picture"},
	{0, "\xff\xd8\xff", "a JPEG picture"},
	{0, "%PDF-", "a PDF document"},
}

// Head returns enough of a regular file for [Kind], or nothing.
func Head(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, headSize)) // whoever reads it all hears of the error
	return head
}

// Kind says by a file's first bytes what it is and what to do with it, in words that follow "this is".
func Kind(data []byte) string {
	head := data[:min(len(data), headSize)]
	for _, s := range signatures {
		if bytes.HasPrefix(head[min(s.at, len(head)):], []byte(s.magic)) {
			return s.kind
		}
	}
	// A script may have a stray control character; one random byte in ten is one.
	odd, letters := 0, []rune(text.Decode(head))
	for _, r := range letters {
		if !unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			odd++
		}
	}
	if odd > 1+len(letters)/25 {
		return Binary
	}
	return Text
}
