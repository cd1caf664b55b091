// Package settings reads the player's settings file: key bindings, animation
// speed, glyphs and colours. It knows no terminal and no game.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
)

// FileName is the file's name within the user's configuration folder.
const FileName = "settings.toml"

const maxFileSize = 1 << 20

// Settings is what a player can choose. docs/playing.md explains each value.
type Settings struct {
	Animation, Glyphs, Colors, Palette, Symbols, Preset string
	Mouse, Panel, Hints, More, Intro, Vaults            bool
	Keys                                                Bindings
}

// Default returns the settings of a player who has no file.
func Default() Settings {
	s := Settings{Keys: preset(false)}
	for _, option := range Options {
		if option.isSwitch() {
			*option.flag(&s) = true
		} else {
			*option.word(&s) = option.Values[0]
		}
	}
	return s
}

// Pace is the length of animations, as a percentage of their normal length.
func (s *Settings) Pace() int {
	return map[string]int{"off": 0, "fast": 50, "normal": 100, "slow": 200}[s.Animation]
}

// Load reads a settings file, which need not exist. Each problem reads
// "file:line: error: cause", and what it concerns keeps its default.
func Load(on fs.FS, path string) (Settings, []error) {
	info, err := fs.Stat(on, path)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	}
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxFileSize) {
		err = errors.New("not a text file of at most 1 MB")
	}
	var data []byte
	if err == nil {
		data, err = fs.ReadFile(on, path)
	}
	if err != nil {
		return Default(), []error{fmt.Errorf("%s: error: %w", path, err)}
	}
	return Parse(path, data)
}
