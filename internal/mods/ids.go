package mods

import (
	"cmp"
	"path"
	"strings"

	"drl/internal/source"

	"golang.org/x/text/unicode/norm"
)

// ID returns the id that a file's name, or a reference written as a path, stands for.
func ID(name string) string { return cmp.Or(Identifier(source.Stem(name)), "_") }

// Identifier returns a name in lower case, with _ for all but a-z and 0-9.
func Identifier(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToLower(norm.NFC.String(name))) // a Mac may store é as two characters
}

// HasExtension reports whether a name ends in an extension such as ".json", in any case.
func HasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }
