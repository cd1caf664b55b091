package generator

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/text"
	"drl/internal/source"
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
	armor       *lua.Table // that the being wears
	style       host.Optional[uint8]
	cells       *lua.Table // in DRL 0.10, those that each square draws from
}

// byCharacter visits the entries of a table whose keys are single characters,
// and returns how maps are to be read with it: by bytes if it has a key that
// is no character of UTF-8.
func byCharacter(c *host.Call, t *lua.Table, visit func(char rune, value lua.Value)) gen.Encoding {
	encoding := gen.UTF8
	c.Pairs(t, func(key, value lua.Value) {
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

// entryCell returns the cell that an entry names, or 0.
func entryCell(c *host.Call, char rune, entry lua.Value) engine.CellID {
	id := entryID(entry)
	if !lua.Truthy(id) || raw.Is[lua.Number](entry) && c.Later() {
		return 0
	}
	mustBeInEntry(c, char, "the cell", id, host.KindCellID)
	if name := c.VM.ToString(id); slices.Contains([]string{"FLOOR", "WALL", "DOOR"}, name) && c.LookUp(host.Cells, id) == nil {
		return styleCell(c, strings.ToLower(name))
	}
	return c.Cell(id)
}

func readLegend(c *host.Call, t *lua.Table) legend {
	l := legend{entries: map[rune]*legendEntry{}}
	l.encoding = byCharacter(c, t, func(char rune, value lua.Value) {
		entry := &legendEntry{cell: entryCell(c, char, value)}
		entry.extras, _ = value.(*lua.Table)
		l.entries[char] = entry
	})
	return l
}

// mustBeInEntry raises an error on the line of a character's entry if a part of it has the wrong type.
func mustBeInEntry(c *host.Call, char rune, part string, v lua.Value, k *host.Kind) {
	if k.Accepts(c.Runtime, v) {
		return
	}
	hint := c.QuotedConstant(v, k)
	if k == host.KindFlags {
		hint = "; write flags = { … }"
	}
	at := c.LocateEntry(string(char), part)
	c.FailAt(at, "bad-argument", "%s for %q must be %s, got %s%s%s", part, string(char), k.Noun, c.Describe(v), hint, calledFrom(c, at))
}

// entrySpec checks an entry's being or item, before anything is stamped.
func entrySpec(c *host.Call, char rune, which host.RegistryID, k *host.Kind, spec lua.Value) lua.Value {
	if id := entryID(spec); lua.Truthy(id) {
		mustBeInEntry(c, char, c.API.Registries[which].Noun, id, k)
	}
	world.ReadSpec(c, which, spec)
	return spec
}

func readExtras(c *host.Call, char rune, e *legendEntry) {
	extras := e.extras
	if e.extras = nil; lua.Len(extras) > 1 && c.Later() {
		e.cells = extras
	}
	c.Pairs(extras, func(key, value lua.Value) {
		name, named := key.(lua.String)
		switch {
		case !named || value == lua.False:
		case name == "being":
			e.being = entrySpec(c, char, host.Beings, host.KindBeingID, value)
		case name == "item":
			e.item = entrySpec(c, char, host.Items, host.KindItemID, value)
		case name == "flags":
			mustBeInEntry(c, char, "flags", value, host.KindFlags)
			for _, flag := range raw.Members(c.As("flags", value, host.KindFlags).Table) {
				c.Charge(10)
				mustBeInEntry(c, char, "each flag", flag, host.KindLight)
				light := c.As("each flag", flag, host.KindLight)
				e.lights |= light.Light()
			}
		case name == "armor":
			mustBeInEntry(c, char, "armor", value, host.KindItemID)
			e.armor = c.Entry(host.Items, value)
		case name == "style":
			e.style = host.Optional[uint8]{Given: true, Value: world.RawStyleOf(c, c.As("style", value, host.KindInt).Int)}
		case name == "raw_style":
			e.style = host.Optional[uint8]{Given: true, Value: uint8(raw.U8.Fit(c.As("raw_style", value, host.KindInt).Number))}
		case name == "deco":
		default:
			if code, what := decl.Elsewhere("translation." + string(name)); code != "" && c.Later() {
				c.FailAt(c.LocateEntry(string(char), string(name)), code, "%s is %s", name, what)
			}
			c.WarnOf(source.UnknownName(name), "unknown-field", "a translation has no field %s%s", raw.Quoted(string(name)),
				text.DidYouMean(string(name), []string{"being", "item", "flags"}))
		}
	})
}

// parseMap reads a map string, without translating it.
func parseMap(c *host.Call, source string, encoding gen.Encoding) *gen.Tile {
	c.Charge(20 + 2*len(source))
	t, err := gen.ParseTile(source, encoding)
	failInMap(c, err, "ragged-map", source, gen.MapRows)
	return t
}

// translate sets a tile's cells, and raises for whatever in the legend would
// stop the stamping halfway. The source may be "" if it is not known.
func translate(c *host.Call, t *gen.Tile, l legend, source string) *gen.Tile {
	c.Charge(2 * len(t.Chars))
	err := t.Translate(func(char rune) (engine.CellID, bool) {
		entry := l.entries[char]
		if entry == nil {
			return 0, false
		}
		if entry.extras != nil {
			readExtras(c, char, entry)
		}
		return entry.cell, true
	})
	failInMap(c, err, "unmapped-character", source, gen.MapRows)
	return t
}

func readMap(c *host.Call, source string, l legend) *gen.Tile {
	return translate(c, parseMap(c, source, l.encoding), l, source)
}

// failInMap raises a map's error, if there is one, on the line of its row. Split must be how the map was read.
func failInMap(c *host.Call, err error, code, source string, split func(string) []string) {
	var fault *gen.MapError
	if !errors.As(err, &fault) {
		return
	}
	rows := split(source)
	for i, row := range rows {
		rows[i] = gen.WithoutBlanks(row)
	}
	at := locateRow(c, rows, fault.Row-1)
	c.FailAt(at, code, "%v%s", fault, calledFrom(c, at))
}

// calledFrom ends a message that is put on another line than the running call's.
func calledFrom(c *host.Call, blamed lua.Position) string {
	if call := c.VM.Where(); blamed.Line != 0 && call.Line != 0 && blamed != call {
		return fmt.Sprintf(" (in the call on line %d)", call.Line)
	}
	return ""
}

// locateRow finds the line of one of a map's rows in the running call's file:
// within the whole map if that is written out there, or else by itself.
func locateRow(c *host.Call, rows []string, row int) lua.Position {
	file := cmp.Or(c.Checking, c.VM.Where()).File
	lines := slices.Clone(c.SourceLines(file))
	for i, line := range lines {
		c.Charge(10 + len(line))
		lines[i] = gen.WithoutBlanks(line)
	}
	written := func(line, row string) bool {
		c.Charge(2)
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
	return c.Locate(func(line string) bool {
		line = gen.WithoutBlanks(line)
		return rows[row] != "" && (line == rows[row] || strings.Contains(line, `"`+rows[row]+`"`))
	})
}
