package ui

import (
	"slices"

	"drl/internal/store/settings"
)

// field is a line of text being typed.
type field struct {
	text  []rune
	caret int
	limit int
}

func newField(value string, limit int) field {
	return field{[]rune(value), len([]rune(value)), limit}
}

func (f *field) insert(r rune) {
	if len(f.text) < f.limit {
		f.text = slices.Insert(f.text, f.caret, r)
		f.caret++
	}
}

// edit applies a key, and reports whether it is one that edits.
func (f *field) edit(key settings.Key) bool {
	if r, typed := key.Rune(); typed {
		f.insert(r)
		return true
	}
	switch key {
	case "backspace":
		from := max(f.caret-1, 0)
		f.text, f.caret = slices.Delete(f.text, from, f.caret), from
	case "delete":
		f.text = slices.Delete(f.text, f.caret, min(f.caret+1, len(f.text)))
	case "ctrl+u":
		f.text, f.caret = nil, 0
	case "left":
		f.caret = max(f.caret-1, 0)
	case "right":
		f.caret = min(f.caret+1, len(f.text))
	case "home", "ctrl+a":
		f.caret = 0
	case "end", "ctrl+e":
		f.caret = len(f.text)
	default:
		return false
	}
	return true
}
