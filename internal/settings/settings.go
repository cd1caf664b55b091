// Package settings reads the player's settings file: key bindings, animation
// speed, glyphs and colours.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"drl/engine/text"
)

// FileName is the file's name within the user's configuration folder.
const FileName = "settings.toml"

const maxFileSize = 1 << 20

// Settings is what a player can choose. docs/settings.md explains each value.
type Settings struct {
	Animation, Glyphs, Colors        string
	Mouse, Panel, Hints, More, Intro bool
	Keys                             Bindings
}

// Default returns the settings of a player who has no file.
func Default() Settings {
	return Settings{
		Animation: "normal", Glyphs: "auto", Colors: "auto",
		Mouse: true, Panel: true, Hints: true, More: true, Intro: true, Keys: preset(false),
	}
}

// Pace is the length of animations, as a percentage of their normal length.
func (s *Settings) Pace() int {
	return map[string]int{"off": 0, "fast": 50, "normal": 100, "slow": 200}[s.Animation]
}

// Load reads a settings file, which need not exist. Each problem reads
// "file:line: error: cause", and what it concerns keeps its default.
func Load(path string) (Settings, []error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	}
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxFileSize) {
		err = errors.New("not a text file of at most 1 MB")
	}
	var data []byte
	if err == nil {
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return Default(), []error{fmt.Errorf("%s: error: %w", path, err)}
	}
	return Parse(path, data)
}

// Parse is [Load] for a file's content.
func Parse(name string, data []byte) (Settings, []error) {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		data = decoded
	}
	source := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(string(data), "\x1a"))
	r := reader{name: name, source: text.Clean(source), settings: Default()}
	var document map[string]any
	if err := toml.Unmarshal([]byte(r.source), &document); err != nil {
		line := 1
		if syntax, placed := errors.AsType[*toml.DecodeError](err); placed {
			line, _ = syntax.Position()
		}
		return r.settings, []error{fmt.Errorf("%s:%d: error: %s; the whole file is ignored", name, line, strings.TrimPrefix(err.Error(), "toml: "))}
	}
	r.read(document)
	return r.settings, r.problems
}

type reader struct {
	name, source string
	settings     Settings
	problems     []error
}

func (r *reader) read(document map[string]any) {
	s, keySet := &r.settings, "standard"
	words := map[string]struct {
		into    *string
		allowed []string
	}{
		"animation": {&s.Animation, []string{"off", "fast", "normal", "slow"}},
		"glyphs":    {&s.Glyphs, []string{"auto", "unicode", "ascii"}},
		"colors":    {&s.Colors, []string{"auto", "true", "256", "16", "none"}},
		"preset":    {&keySet, []string{"standard", "doomrl"}},
	}
	switches := map[string]*bool{"mouse": &s.Mouse, "panel": &s.Panel, "hints": &s.Hints, "more": &s.More, "intro": &s.Intro}
	for _, name := range slices.Sorted(maps.Keys(document)) {
		value := document[name]
		if word, known := words[name]; known {
			if given := strings.ToLower(fmt.Sprint(value)); slices.Contains(word.allowed, given) {
				*word.into = given
			} else {
				r.complain(name, "%s must be one of %s, not %q", name, strings.Join(word.allowed, ", "), given)
			}
		} else if into, known := switches[name]; known {
			if on, isSwitch := value.(bool); isSwitch {
				*into = on
			} else {
				r.complain(name, "%s must be true or false, without quotes", name)
			}
		} else if name != "keys" {
			known := slices.Concat(slices.Sorted(maps.Keys(words)), slices.Sorted(maps.Keys(switches)), []string{"keys"})
			r.complain(name, "unknown setting %q%s", name, text.DidYouMean(name, known))
		}
	}
	s.Keys = preset(keySet == "doomrl")
	if table, isTable := document["keys"].(map[string]any); isTable {
		r.readKeys(table)
	} else if document["keys"] != nil {
		r.complain("keys", `keys must be a section, [keys]; for DoomRL's keys write preset = "doomrl"`)
	}
}

func (r *reader) readKeys(table map[string]any) {
	var known []string
	for _, entry := range Actions {
		known = append(known, string(entry.Action))
	}
	given := Bindings{}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if !slices.Contains(known, name) {
			r.complain(name, "unknown action %q%s", name, text.DidYouMean(name, known))
		} else if keys, err := keysIn(table[name], given); err != nil {
			r.complain(name, "%s: %v", name, err)
		} else {
			given[Action(name)] = keys
			r.settings.Keys.bind(Action(name), keys)
		}
	}
}

func keysIn(value any, given Bindings) ([]Key, error) {
	names, isList := value.([]any)
	if !isList {
		names = []any{value}
	}
	var keys []Key
	for _, name := range names {
		key, err := parseKey(fmt.Sprint(name))
		if err != nil {
			return nil, err
		}
		if other := given.Action(key); other != "" {
			return nil, fmt.Errorf("%q is given to %s as well", key, other)
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// complain notes a problem on the line that sets name.
func (r *reader) complain(name, format string, args ...any) {
	line := 1
	setting := regexp.MustCompile(`(?m)^([^#\n]*[\[{,. ])?["']?` + regexp.QuoteMeta(name) + `["']? *[=\].]`)
	if at := setting.FindStringIndex(r.source); at != nil {
		line += strings.Count(r.source[:at[0]], "\n")
	}
	r.problems = append(r.problems, fmt.Errorf("%s:%d: error: %s", r.name, line, fmt.Sprintf(format, args...)))
}
