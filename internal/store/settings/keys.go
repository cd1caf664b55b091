package settings

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"drl/engine/text"
)

// Key names a key: one character, or a name such as "up", "shift+up" or "ctrl+p".
type Key string

var keyName = text.Pattern(`^((shift\+|ctrl\+)?(up|down|left|right|home|end|pgup|pgdn)|enter|esc|space|tab|shift\+tab|backspace|delete|insert|f[1-9]|f1[0-2]|ctrl\+[a-z])$`)

// reserved holds the keys that never reach a binding, with the reason.
var reserved = map[Key]string{
	"ctrl+c": "always saves and quits", "ctrl+z": "always suspends", "ctrl+l": "always redraws",
	"ctrl+h": "is Backspace to a terminal", "ctrl+i": "is Tab to a terminal",
	"ctrl+j": "is Enter to a terminal", "ctrl+m": "is Enter to a terminal",
}

func parseKey(name string) (Key, error) {
	if name == " " {
		return "space", nil
	}
	if r, single := Key(name).Rune(); single && unicode.IsPrint(r) {
		return Key(name), nil
	}
	key := Key(strings.NewReplacer("-", "+", " ", "", "escape", "esc", "return", "enter").Replace(strings.ToLower(name)))
	if why, taken := reserved[key]; taken {
		return "", fmt.Errorf("%s %s", key, why)
	}
	if !keyName().MatchString(string(key)) {
		return "", fmt.Errorf(`unknown key %q; write one character, or a name such as "up", "f2" or "ctrl+p"`, name)
	}
	return key, nil
}

// Rune returns the character that the key types, if it types one.
func (k Key) Rune() (rune, bool) {
	if k == "space" {
		return ' ', true
	}
	r, size := utf8.DecodeRuneInString(string(k))
	return r, size > 0 && size == len(k)
}

// Label is the key as screens show it.
func (k Key) Label() string {
	if utf8.RuneCountInString(string(k)) <= 1 {
		return string(k)
	}
	words := strings.Split(string(k), "+")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.NewReplacer("Pgup", "PgUp", "Pgdn", "PgDn").Replace(strings.Join(words, "-"))
}

// Bindings holds each action's keys. No key belongs to two actions.
type Bindings map[Action][]Key

func preset(doomRL bool) Bindings {
	bindings := Bindings{}
	for _, entry := range Actions {
		names := entry.standard
		if doomRL {
			names = entry.doomRL
		}
		for name := range strings.FieldsSeq(names) {
			bindings[entry.Action] = append(bindings[entry.Action], Key(name))
		}
	}
	return bindings
}

// Action returns what a key does, or "".
func (b Bindings) Action(key Key) Action {
	for action, keys := range b {
		if slices.Contains(keys, key) {
			return action
		}
	}
	return ""
}

// Label names an action's first key.
func (b Bindings) Label(action Action) string {
	if len(b[action]) == 0 {
		return "(no key)"
	}
	return b[action][0].Label()
}

// bind gives an action these keys alone, taking them from whatever had them.
func (b Bindings) bind(action Action, keys []Key) {
	for other := range b {
		b[other] = slices.DeleteFunc(b[other], func(key Key) bool { return slices.Contains(keys, key) })
	}
	b[action] = keys
}
