package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode"

	"drl/engine/text"
	"drl/lua"
)

// What [Kind] says of a file that it knows nothing more about.
const (
	Text   = "text"
	Binary = "a binary file"
)

// What [Kind] says of drl's own files.
const (
	Recording = `a recording; "drl replay" takes it`
	SavedGame = `a saved game; "drl play" opens a copy, and Continue in the menu goes on with your own`
)

const (
	unpackIt = "; unpack it, and name what it holds"
	headSize = 1024
)

var signatures = []struct {
	at          int
	magic, kind string
}{
	{0, "\x89DRLSAVE", SavedGame},
	{0, "\x89DRLPLAY", Recording},
	{0, "PK\x03\x04", "a zip archive; drl opens one whose name ends in .zip"},
	{0, "PK\x05\x06", "an empty zip archive"},
	{0, "\x1f\x8b", "a gzip archive" + unpackIt},
	{0, "7z\xbc\xaf", "a 7z archive" + unpackIt},
	{0, "Rar!\x1a", "a RAR archive" + unpackIt},
	{257, "ustar\x00", "a tar archive" + unpackIt},
	{257, "ustar  \x00", "a tar archive" + unpackIt},
	{0, "\x1bLua", "compiled Lua; drl needs its source"},
	{0, "\x1bLJ", "compiled Lua; drl needs its source"},
	{0, "\x89PNG", "a PNG picture"},
	{0, "\xff\xd8\xff", "a JPEG picture"},
	{0, "%PDF-", "a PDF document"},
}

// KindOf is [Kind] for a file by its name; what cannot be read counts as [Text].
func KindOf(files fs.FS, name string) string { return Kind(head(files, name)) }

// head returns enough of a regular file for [Kind], or nothing.
func head(files fs.FS, name string) []byte {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := files.Open(name)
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

// ResemblesSpawnset reports whether a file may begin with a spawnset's two versions, which no text does.
func ResemblesSpawnset(data []byte) bool {
	const versionsSize = 8
	return len(data) < versionsSize || bytes.Contains(data[:versionsSize], []byte{0, 0})
}

// wrongKind says what a file is, if it is neither a script nor a spawnset. Its name must show its folder, unless it is Lua.
func wrongKind(name string, content []byte) error {
	kind := Kind(content)
	if kind == Text {
		return nil
	}
	// A spawnset begins with two small numbers of four bytes. In arenas, its reader says what is wrong.
	spawnset := len(content) > 0 && content[0] != 0 && strings.HasPrefix("\x00\x00\x00", string(content[1:min(4, len(content))]))
	if kind == Binary && !IsLua(name) && (spawnset || inArenas(name)) {
		return nil
	}
	if _, mistake := lua.Parse(name, content); mistake == nil { // its strings may hold anything
		return nil
	}
	if kind == Binary {
		kind += "; drl takes a Lua file, a spawnset in a file not named .lua, or a folder"
	}
	return errors.New("this is " + kind)
}
