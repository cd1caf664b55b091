package mods

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"drl/engine/data"
	"drl/engine/text"
)

// These read the values of a parsed file. Each notes an error on the line of a
// value that does not fit, and gives the default for that and for an absent one.

func shown(v data.Value) string {
	switch v.Kind {
	case data.Number:
		return fmt.Sprint(v.Number)
	case data.Text:
		return fmt.Sprintf("the string %.40q", v.Text)
	}
	return v.Kind.String()
}

// Wrong notes that a value is not what it must be, such as "a list of 5 numbers".
func (f *Document) Wrong(v data.Value, want string) {
	f.Errorf(v.Line, "bad-field", "%s must be %s, got %s", v.Key, want, shown(v))
}

// Is reports whether a value is given and of that kind.
func (f *Document) Is(v data.Value, kind data.Kind) bool {
	if v.Given() && v.Kind != kind {
		f.Wrong(v, kind.String())
	}
	return v.Kind == kind
}

// Need returns a value that must be given.
func (f *Document) Need(v data.Value) data.Value {
	if !v.Given() {
		f.Errorf(v.Line, "missing-field", "%s is missing", v.Key)
	}
	return v
}

// Text returns a string with no control character but "\n".
func (f *Document) Text(v data.Value, otherwise string) string {
	if !f.Is(v, data.Text) {
		return otherwise
	}
	return text.Clean(v.Text)
}

// Line returns a string as one line with no blanks around it, or otherwise if that leaves nothing.
func (f *Document) Line(v data.Value, otherwise string) string {
	return cmp.Or(strings.TrimSpace(text.Line(f.Text(v, ""))), otherwise)
}

// Bool returns true or false.
func (f *Document) Bool(v data.Value, otherwise bool) bool {
	if !f.Is(v, data.Bool) {
		return otherwise
	}
	return v.Bool
}

// Number returns a number of at least least.
func (f *Document) Number(v data.Value, least, otherwise float64) float64 {
	if !f.Is(v, data.Number) {
		return otherwise
	} else if v.Number < least {
		f.Wrong(v, fmt.Sprint(least, " or more"))
		return otherwise
	}
	return v.Number
}

// Int returns a whole number from least to most.
func (f *Document) Int(v data.Value, least, most, otherwise int) int {
	if !v.Given() {
		return otherwise
	} else if v.Kind != data.Number || v.Number != math.Trunc(v.Number) || v.Number < float64(least) || v.Number > float64(most) {
		f.Wrong(v, fmt.Sprintf("a whole number from %d to %d", least, most))
		return otherwise
	}
	return int(v.Number)
}

// List returns the entries of a list, named as messages should call them.
func (f *Document) List(v data.Value) []data.Value {
	if !f.Is(v, data.List) {
		return nil
	}
	entries := slices.Clone(v.Items)
	for i := range entries {
		entries[i].Key = fmt.Sprintf("entry %d of %s", i+1, v.Key)
	}
	return entries
}

// Object reports whether a value is an object, and warns of each member whose
// name is not known but is near to one that is.
func (f *Document) Object(v data.Value, known ...string) bool {
	if !f.Is(v, data.Object) {
		return false
	}
	for _, member := range v.Items {
		if slices.Contains(known, member.Key) {
			continue
		}
		if hint := text.DidYouMean(member.Key, known); hint != "" {
			f.Warnf(member.Line, "unknown-field", "unknown field %q%s", member.Key, hint)
		}
	}
	return true
}

// WarnOfRepeats warns of each member of an object that overrides an earlier one.
func (f *Document) WarnOfRepeats(object data.Value) {
	lines := map[string]int{}
	for _, member := range object.Items {
		if first, repeated := lines[member.Key]; repeated {
			f.Warnf(member.Line, "bad-field", "%.40q is given on line %d too; only the last counts", member.Key, first)
		}
		lines[member.Key] = member.Line
	}
}
