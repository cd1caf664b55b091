// Package save keeps the user's files: saves, recordings, mortems and small
// JSON records. It knows no game; a payload is just bytes.
package save

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/adrg/xdg"
)

// Folders says where the user's files belong. A folder is made when the first
// file is written to it.
type Folders struct{ Data, Config string }

// Locate returns $DRL_HOME if that is set, else the platform's user folders.
func Locate() (Folders, error) {
	if home := os.Getenv("DRL_HOME"); home != "" {
		home, err := filepath.Abs(home)
		return Folders{home, home}, err
	}
	// Without a home, xdg would settle for the root of the file system.
	if _, err := os.UserHomeDir(); err != nil &&
		!(filepath.IsAbs(os.Getenv("XDG_DATA_HOME")) && filepath.IsAbs(os.Getenv("XDG_CONFIG_HOME"))) {
		return Folders{}, errors.New("no folder for saves and settings: set HOME or DRL_HOME")
	}
	xdg.Reload()
	return Folders{filepath.Join(xdg.DataHome, "drl"), filepath.Join(xdg.ConfigHome, "drl")}, nil
}

// Saves is the folder that has a subfolder for each run.
func (f Folders) Saves() string { return filepath.Join(f.Data, "saves") }

// Mortems is the folder of finished runs' reports.
func (f Folders) Mortems() string { return filepath.Join(f.Data, "mortems") }

// Recordings is the folder of recorded games.
func (f Folders) Recordings() string { return filepath.Join(f.Data, "recordings") }

// Modules is the folder of the user's modules.
func (f Folders) Modules() string { return filepath.Join(f.Data, "modules") }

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
