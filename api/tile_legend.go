package api

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"drl/engine"
	"drl/engine/gen"
	"drl/engine/text"
	"drl/lua"
)

// legend is a translation table, as read for one call.
type legend struct {
	entries  map[rune]*legendEntry
	encoding gen.Encoding
}

// legendEntry is what one character stands for.
type legendEntry struct {
	cell engine.CellID // 0 keeps the square's own
	// extras is the entry's table until a map uses the character: only then is
	// the rest read, as an unused entry may name a being that does not exist.
	extras      *lua.Table
	being, item lua.Value // nil for none
	lights      engine.Light
}

// byCharacter visits the entries of a table whose keys are single characters,
// and returns how maps are to be read with it: by bytes if it has a key that
// is no character of UTF-8.
func (s *scope) byCharacter(t *lua.Table, visit func(char rune, value lua.Value)) gen.Encoding {
	encoding := gen.UTF8
	s.pairs(t, func(key, value lua.Value) {
		text, _ := key.(lua.String)
		if len(text) == 1 {
			if text[0] >= utf8.RuneSelf {
				encoding = gen.Bytes
			}
			visit(rune(text[0]), value)
		} else if char, size := utf8.DecodeRuneInString(string(text)); size > 1 && size == len(text) {
			visit(char, value)
		}
	})
	return encoding
}

// entryID returns the id that an entry, or its being or item, names, or nil.
func entryID(entry lua.Value) lua.Value {
	if t, isTable := entry.(*lua.Table); isTable {
		return lua.At(t, 1)
	}
	return entry
}

func (s *scope) legend(t *lua.Table) legend {
	l := legend{entries: map[rune]*legendEntry{}}
	l.encoding = s.byCharacter(t, func(char rune, value lua.Value) {
		entry := &legendEntry{}
		entry.extras, _ = value.(*lua.Table)
		if id := entryID(value); isID(nil, id) {
			entry.cell = s.cell(id)
		} else if lua.Truthy(id) {
			s.mustBeInEntry(char, "the cell", id, kindCellID)
		}
		l.entries[char] = entry
	})
	return l
}

// mustBeInEntry raises an error on the line of a character's entry if a part of it has the wrong type.
func (s *scope) mustBeInEntry(char rune, part string, v lua.Value, k *kind) {
	if k.accepts(s.Runtime, v) {
		return
	}
	hint := s.quotedConstant(v, k)
	if k == kindFlags {
		hint = "; write flags = { … }"
	}
	at := s.locateEntry(string(char), part)
	s.failAt(at, "bad-argument", "%s for %q must be %s, got %s%s%s", part, string(char), k.noun, s.describe(v), hint, s.calledFrom(at))
}

// entrySpec checks an entry's being or item, before anything is stamped.
func (s *scope) entrySpec(char rune, which registryID, k *kind, spec lua.Value) lua.Value {
	if id := entryID(spec); lua.Truthy(id) {
		s.mustBeInEntry(char, registries[which].noun, id, k)
	}
	s.spec(which, spec)
	return spec
}

func (s *scope) readExtras(char rune, e *legendEntry) {
	extras := e.extras
	e.extras = nil
	s.pairs(extras, func(key, value lua.Value) {
		name, named := key.(lua.String)
		switch {
		case !named || value == lua.False:
		case name == "being":
			e.being = s.entrySpec(char, beings, kindBeingID, value)
		case name == "item":
			e.item = s.entrySpec(char, items, kindItemID, value)
		case name == "flags":
			s.mustBeInEntry(char, "flags", value, kindFlags)
			for _, flag := range members(s.as("flags", value, kindFlags).table) {
				s.charge(10)
				s.mustBeInEntry(char, "each flag", flag, kindLight)
				light := s.as("each flag", flag, kindLight)
				e.lights |= light.light()
			}
		default:
			s.warn("unknown-field", "a translation has no field %s%s", quoted(string(name)),
				text.DidYouMean(string(name), []string{"being", "item", "flags"}))
		}
	})
}

// parseMap reads a map string, without translating it.
func (s *scope) parseMap(source string, encoding gen.Encoding) *gen.Tile {
	s.charge(20 + 2*len(source))
	t, err := gen.ParseTile(source, encoding)
	s.failInMap(err, "ragged-map", source)
	return t
}

// translate sets a tile's cells, and raises for whatever in the legend would
// stop the stamping halfway. The source may be "" if it is not known.
func (s *scope) translate(t *gen.Tile, l legend, source string) *gen.Tile {
	s.charge(2 * len(t.Chars))
	err := t.Translate(func(char rune) (engine.CellID, bool) {
		entry := l.entries[char]
		if entry == nil {
			return 0, false
		}
		if entry.extras != nil {
			s.readExtras(char, entry)
		}
		return entry.cell, true
	})
	s.failInMap(err, "unmapped-character", source)
	return t
}

func (s *scope) readMap(source string, l legend) *gen.Tile {
	return s.translate(s.parseMap(source, l.encoding), l, source)
}

// failInMap raises a map's error, if there is one, on the line of its row.
func (s *scope) failInMap(err error, code, source string) {
	var fault *gen.MapError
	if !errors.As(err, &fault) {
		return
	}
	at := s.locateRow(gen.MapRows(source), fault.Row-1)
	s.failAt(at, code, "%v%s", fault, s.calledFrom(at))
}

// calledFrom ends a message that is put on another line than the running call's.
func (s *scope) calledFrom(blamed lua.Position) string {
	if call := s.vm.Where(); blamed.Line != 0 && blamed != call {
		return fmt.Sprintf(" (in the call on line %d)", call.Line)
	}
	return ""
}

// locateRow finds the line of one of a map's rows in the running call's file:
// within the whole map if that is written out there, or else by itself.
func (s *scope) locateRow(rows []string, row int) lua.Position {
	file := s.vm.Where().File
	lines := slices.Clone(s.sourceLines(file))
	for i, line := range lines {
		s.charge(10 + len(line))
		lines[i] = gen.WithoutBlanks(line)
	}
	written := func(line, row string) bool {
		s.charge(2)
		if row == "" {
			return line == ""
		}
		return line == row || strings.HasSuffix(line, "["+row) || strings.HasPrefix(line, row+"]") || strings.Contains(line, "["+row+"]")
	}
	if rows[0] == "" {
		return lua.Position{}
	}
	for first := 0; first+len(rows) <= len(lines); first++ {
		if slices.EqualFunc(lines[first:first+len(rows)], rows, written) {
			return lua.Position{File: file, Line: first + row + 1}
		}
	}
	return s.locate(func(line string) bool {
		line = gen.WithoutBlanks(line)
		return rows[row] != "" && (line == rows[row] || strings.Contains(line, `"`+rows[row]+`"`))
	})
}
