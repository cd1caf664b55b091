// Package save keeps the user's files: saves, recordings, mortems and small
// JSON records. It knows no game, disk or clock; a payload is just bytes.
package save

import (
	"path/filepath"
	"strings"
	"unicode"

	"drl/internal/store"
)

// Folders says where the user's files belong. A folder is made when the first
// file is written to it.
type Folders struct {
	Medium       store.Medium
	Data, Config string
}

// Saves is the folder that has a subfolder for each run.
func (f Folders) Saves() string { return filepath.Join(f.Data, "saves") }

// Mortems is the folder of finished runs' reports.
func (f Folders) Mortems() string { return filepath.Join(f.Data, "mortems") }

// Recordings is the folder of recorded games.
func (f Folders) Recordings() string { return filepath.Join(f.Data, "recordings") }

// Modules is the folder of the user's modules.
func (f Folders) Modules() string { return filepath.Join(f.Data, "modules") }

// Mods is the folder of the user's levels and other mods.
func (f Folders) Mods() string { return filepath.Join(f.Data, "mods") }

// SafeName reduces a player's text to a short run of letters, digits and
// hyphens, never empty, to be part of a file name.
func SafeName(name string) string {
	const longest = 32
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "unnamed"
	}
	letters := []rune(strings.Join(words, "-"))
	return string(letters[:min(len(letters), longest)])
}
