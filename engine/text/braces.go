package text

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// inputs gives our action for each of DRL 0.10's that has another name.
var inputs = map[string]string{"pickup": "pick_up", "action": "interact", "altfire": "alt_fire", "altreload": "alt_reload", "lookmode": "look"}

// FromBraces turns the markup of DRL 0.10 into colour codes: {Rred}, {!emphasis} and {^brighter} nest, and an @ is plain.
// A key, as in {$input_fire}, becomes ‹fire›; see [WithKeys].
func FromBraces(s string) string {
	if !strings.ContainsAny(s, "{}@") {
		return s
	}
	var out strings.Builder
	open := []byte{'>'}
	for i := 0; i < len(s); i++ {
		switch now := open[len(open)-1]; {
		case s[i] == '@':
			out.WriteString("@@")
		case strings.HasPrefix(s[i:], "{$"):
			name, _, _ := strings.Cut(s[i+2:], "}")
			i += len(name) + 2
			out.WriteString(keyMark(strings.TrimPrefix(name, "input_")))
		case s[i] == '{' && i+1 < len(s):
			open = append(open, codeAfter(now, s[i+1]))
			_, size := utf8.DecodeRuneInString(s[i+1:])
			i += size
			out.Write([]byte{'@', open[len(open)-1]})
		case s[i] == '}' && len(open) > 1:
			open = open[:len(open)-1]
			out.Write([]byte{'@', open[len(open)-1]})
		default:
			out.WriteByte(s[i])
		}
	}
	return out.String()
}

func codeAfter(now, letter byte) byte {
	color, _ := colorOf(now, 0)
	switch _, known := colorOf(letter, 0); {
	case known:
		return letter
	case letter == '!':
		return 'L'
	case letter != '^':
		return now
	case now == '>' || now == '<':
		return '<'
	}
	return colorCodes[color|bright]
}

func keyMark(input string) string {
	return cmp.Or(map[string]string{"ok": "Enter", "escape": "Esc"}[input], "‹"+Escape(cmp.Or(inputs[input], input))+"›")
}

var keyMarks = Pattern(`‹\w+›`)

// WithKeys puts, in the place of each ‹action› that has one, the name of its key.
func WithKeys(s string, keyOf func(action string) string) string {
	return keyMarks().ReplaceAllStringFunc(s, func(mark string) string { return cmp.Or(keyOf(strings.Trim(mark, "‹›")), mark) })
}
