package api

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"drl/engine"
	"drl/lua"
)

// schema is the fields that one kind of blueprint may have.
type schema struct {
	name   string
	fields []*field
	byName map[string]*field
	open   bool // a complete table may have other fields too, with a warning
}

// field is one member of a blueprint.
type field struct {
	Entry
	typ      *fieldType
	fallback lua.Value
	derived  bool // registration sets it; a copied prototype may bring it along
}

// fieldType is a name, with the types or the registry that it applies to:
// string, number, boolean, table, function, any, flags, range, a registry's
// "id", "list", "map", or the name of a schema.
type fieldType struct {
	name     string
	registry string
	of, key  *fieldType
}

var schemas = map[string]*schema{}

// defineSchema reads rows of "name*: type = default", each followed by its doc.
// A star marks a required field, and a doc of "" a derived one. The schema also
// has the hooks of the owner of its name.
func defineSchema(name string, rows ...string) *schema {
	s := &schema{name: name, byName: map[string]*field{}}
	for i := 0; i < len(rows); i += 2 {
		head, fallback, _ := strings.Cut(rows[i], " = ")
		names, typ, _ := strings.Cut(head, ": ")
		for fieldName := range strings.FieldsSeq(names) {
			f := &field{Entry: Entry{Kind: FieldEntry, Owner: name, Type: typ, Doc: rows[i+1], Default: fallback}}
			f.Name, f.Required = strings.CutSuffix(fieldName, "*")
			f.typ, f.fallback, f.derived = parseFieldType(typ), literal(fallback), f.Doc == ""
			s.add(f)
		}
	}
	for _, id := range ownedHooks[name] {
		f := &field{Entry: hooks[id].Entry, typ: &fieldType{name: "function"}}
		f.Owner = name
		s.add(f)
	}
	schemas[name] = s
	return s
}

func (s *schema) add(f *field) {
	if old := s.byName[f.Name]; old != nil {
		s.fields = slices.DeleteFunc(s.fields, func(other *field) bool { return other == old })
	}
	s.fields, s.byName[f.Name] = append(s.fields, f), f
}

// with returns the schema with another's fields added.
func (s *schema) with(more []*field) *schema {
	if len(more) == 0 {
		return s
	}
	both := &schema{name: s.name, byName: map[string]*field{}}
	for _, f := range slices.Concat(s.fields, more) {
		both.add(f)
	}
	return both
}

func parseFieldType(text string) *fieldType {
	name, inner, nested := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	switch t := (&fieldType{name: name}); {
	case name == "int": // it takes any number; only check minds a fraction
		return &fieldType{name: "number"}
	case !nested:
		return t
	case name == "id":
		t.registry = strings.TrimSuffix(inner, ")")
		return t
	default:
		t.of = parseFieldType(inner)
		return t
	}
}

func blueprintEntries() (entries []Entry) {
	for _, s := range schemas {
		for _, f := range s.fields {
			if !f.derived {
				entries = append(entries, f.Entry)
			}
		}
	}
	return entries
}

// maxSchemaDepth stops a blueprint or a table that contains itself.
const maxSchemaDepth = 20

// conform checks a table against a schema, and fills in its defaults.
func (s *scope) conform(t *lua.Table, against *schema, path string, depth int) {
	s.charge(20 * len(against.fields))
	for key := range lua.Pairs(t) {
		name, _ := key.(lua.String)
		if against.byName[string(name)] == nil && (depth > 0 || name != "id" && name != "nid") {
			s.unknownField(t, against, path, key)
		}
	}
	for _, f := range against.fields {
		value := t.RawGetString(f.Name)
		switch {
		case value != lua.Nil:
			if value != f.fallback {
				t.RawSetString(f.Name, s.conformValue(value, f.typ, path, f, depth))
			}
		case f.Required:
			s.fail("missing-field", "%s%s is missing%s%s", path, f.Name, because(f.Doc), alsoMissing(t, against))
		case f.typ.name == "flags":
			t.RawSetString(f.Name, flagTable(s.flagSet(orEmpty(f.fallback))))
		case is[*lua.Table](nil, f.fallback):
			t.RawSetString(f.Name, s.copied(orEmpty(f.fallback)))
		case f.fallback != nil:
			t.RawSetString(f.Name, f.fallback)
		}
	}
}

// because quotes a field's doc in a message.
func because(doc string) string {
	word, _, _ := strings.Cut(doc, " ")
	if word == "" {
		return ""
	} else if word[1:] == strings.ToLower(word[1:]) { // it is no constant
		doc = strings.ToLower(doc[:1]) + doc[1:]
	}
	return " (" + strings.TrimSuffix(doc, ".") + ")"
}

func missingFields(t *lua.Table, against *schema) (names []string) {
	for _, f := range against.fields {
		if f.Required && t.RawGetString(f.Name) == lua.Nil {
			names = append(names, f.Name)
		}
	}
	return names
}

// alsoMissing names the required fields after the first that a table lacks, to spare the author a run for each.
func alsoMissing(t *lua.Table, against *schema) string {
	if others := missingFields(t, against)[1:]; len(others) > 0 {
		return "; also missing: " + strings.Join(others, ", ")
	}
	return ""
}

func (s *scope) unknownField(t *lua.Table, against *schema, path string, key lua.Value) {
	name, value := s.vm.ToString(key), t.RawGet(key)
	if !is[lua.String](nil, key) {
		s.fail("unknown-field", "%s stands in the table with no name; write name = value", s.describe(value))
	}
	what, code, at := "field", "unknown-field", s.locateField(name)
	if fn, isFunction := value.(*lua.Function); isFunction {
		what, code = "hook", "unknown-hook"
		if at.Line == 0 {
			at = lua.Defined(fn)
		}
	}
	var known []string
	for _, f := range against.fields {
		known = append(known, f.Name)
	}
	if types := itemTypesWith(name); against.name == "item" && types != "" {
		s.failAt(at, code, "the field %s is only for %s", quoted(name), types)
	}
	s.charge(20 * len(known))
	message, hint := fmt.Sprintf("unknown %s %s", what, quoted(path+name)), FieldHint(against.name, name, known)
	if against.open && len(missingFields(t, against)) == 0 {
		s.warnOn(cmp.Or(at, s.checking), code, "%s: %s%s", s.what, message, hint)
		return
	}
	s.failIfRenamed(at, message, name, "hook.")
	s.failAt(at, code, "%s%s", message, hint)
}

var plainTypes = map[string]func(*Runtime, lua.Value) bool{
	"string": is[lua.String], "number": is[lua.Number], "boolean": is[lua.Bool], "function": is[*lua.Function], "table": is[*lua.Table],
}

// conformValue checks a value, and returns it as it is to be stored.
func (s *scope) conformValue(v lua.Value, typ *fieldType, path string, f *field, depth int) lua.Value {
	wrong := func(want string) {
		hint := because(f.Doc)
		if typ.name == "number" {
			hint = cmp.Or(s.quotedConstant(v, kindNumber), hint)
		}
		s.failAt(s.locateField(f.Name), "bad-field", "%s%s must be %s, got %s%s", path, f.Name, want, s.describe(v), hint)
	}
	if accepts := plainTypes[typ.name]; accepts != nil {
		if !accepts(nil, v) {
			wrong("a " + typ.name)
		}
		return v
	}
	switch typ.name {
	case "any":
		return v
	case "range":
		if _, _, ok := rangeOf(v); !ok {
			wrong("a number or { lo, hi }")
		}
		return v
	case "id":
		if !isID(nil, v) {
			wrong("an id in " + typ.registry)
		}
		s.entryIn(s.registryNamed(typ.registry), v)
		return v
	}
	t, isTable := v.(*lua.Table)
	if !isTable || depth > maxSchemaDepth {
		wrong("a table")
	}
	switch typ.name {
	case "flags":
		return flagTable(s.flagSet(t))
	case "list", "map":
		s.pairs(t, func(key, element lua.Value) {
			if typ.key != nil {
				s.conformValue(key, typ.key, path, f, depth+1)
			}
			t.RawSet(key, s.conformValue(element, typ.of, path, f, depth+1))
		})
	default:
		s.conform(t, s.schemaNamed(typ.name), path+f.Name+".", depth+1)
	}
	return t
}

func flagTable(set engine.Flags) *lua.Table {
	t := lua.NewTable(bits.Len64(set[0]), 0)
	for word, flags := range set {
		for ; flags != 0; flags &= flags - 1 {
			lua.SetAt(t, 64*word+bits.TrailingZeros64(flags), lua.True)
		}
	}
	return t
}

// presentation holds the rows of fields that only a graphical game would read.
var presentation = []string{
	"sprite psprite blsprite: any", noEffect,
	"coscolor glow overlay: any", noEffect,
	"sound_id color_id: any", noEffect,
}
