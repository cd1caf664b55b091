package host

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/internal/source"
	"drl/lua"
)

// schema is the fields that one kind of blueprint may have.
type schema struct {
	Name   string
	fields []*field
	rare   []*field // see Extend
	ByName map[string]*field
	Open   bool // a complete table may have other fields too, with a warning
	yields bool // see Reserved
}

// field is one member of a blueprint.
type field struct {
	decl.Entry
	Shape    *fieldType
	key      lua.Value // its name
	fallback lua.Value
	Derived  bool // registration sets it; a copied prototype may bring it along
	rare     bool
}

// fieldType is a name, with the types or the registry that it applies to:
// string, number, boolean, table, function, any, flags, range, a registry's
// "id", "list", "map", or the name of a schema.
type fieldType struct {
	Name     string
	registry string
	of, key  *fieldType
}

var functionType = &fieldType{Name: "function"}

// Schema reads rows of "name*: type = default", each followed by its doc.
// A star marks a required field, and a doc of "" a derived one. The schema also
// has the hooks of the owner of its name.
func (d *Builder) Schema(name string, rows ...string) *schema {
	s := &schema{Name: name, ByName: make(map[string]*field, len(rows)/2+len(decl.OwnedHooks[name]))}
	for _, f := range parseRows(name, rows) {
		s.add(f)
	}
	for _, id := range decl.OwnedHooks[name] {
		f := &field{Entry: decl.Hooks[id].Entry, Shape: functionType}
		f.Owner = name
		s.add(f)
	}
	d.api.Schemas[name] = s
	return s
}

// Extend adds rows to the schemas of some names. They have no star and no default, so a definition that lacks them pays nothing.
func (d *Builder) Extend(names string, rows ...string) {
	for name := range strings.FieldsSeq(names) {
		for _, f := range parseRows(name, rows) {
			f.rare = true
			d.api.Schemas[name].add(f)
			for _, s := range d.api.itemSchemas {
				if name == "item" || s.ByName["ascii"].Owner == name {
					s.add(f)
				}
			}
		}
	}
}

func parseRows(name string, rows []string) (fields []*field) {
	for i := 0; i < len(rows); i += 2 {
		head, fallback, _ := strings.Cut(rows[i], " = ")
		names, typ, _ := strings.Cut(head, ": ")
		for fieldName := range strings.FieldsSeq(names) {
			f := &field{Entry: decl.Entry{Kind: decl.FieldEntry, Owner: name, Type: typ, Doc: rows[i+1], Default: fallback}}
			f.Name, f.Required = strings.CutSuffix(fieldName, "*")
			f.Shape, f.fallback, f.Derived = parseFieldType(typ), literal(fallback), f.Doc == ""
			fields = append(fields, f)
		}
	}
	return fields
}

// Reserved keeps a schema for its registry alone, and returns what picks it. The name was free in
// the first release, so a script's blueprint that has it stands by itself.
func (s *schema) Reserved() func(*Call, *lua.Table) *schema {
	s.yields = true
	return func(*Call, *lua.Table) *schema { return s }
}

func (s *schema) add(f *field) {
	if old := s.ByName[f.Name]; old != nil {
		s.fields = slices.DeleteFunc(s.fields, func(other *field) bool { return other == old })
	}
	if f.key == nil {
		f.key = lua.String(f.Name)
	}
	if s.ByName[f.Name] = f; f.rare {
		s.rare = append(s.rare, f)
	} else {
		s.fields = append(s.fields, f)
	}
}

// with returns the schema with another's fields added.
func (s *schema) with(more []*field) *schema {
	if len(more) == 0 {
		return s
	}
	all := slices.Concat(s.rare, s.fields, more)
	both := &schema{Name: s.Name, ByName: make(map[string]*field, len(all))}
	for _, f := range all {
		both.add(f)
	}
	return both
}

func parseFieldType(text string) *fieldType {
	name, inner, nested := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	switch t := (&fieldType{Name: name}); {
	case name == "int": // it takes any number; only check minds a fraction
		return &fieldType{Name: "number"}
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

func (a *API) blueprintEntries() (entries []decl.Entry) {
	for _, s := range a.Schemas {
		for _, f := range slices.Concat(s.fields, s.rare) {
			if !f.Derived {
				entries = append(entries, f.Entry)
			}
		}
	}
	return entries
}

// maxSchemaDepth stops a blueprint or a table that contains itself.
const maxSchemaDepth = 20

// Conform checks a table against a schema, and fills in its defaults.
func (c *Call) Conform(t *lua.Table, against *schema, path string, depth int) {
	c.Charge(20 * len(against.fields))
	c.VM.Touch(t)
	var given engine.Flags // by the tags of the keys, which spares most absent fields a look-up
	for key := range lua.Pairs(t) {
		name, _ := key.(lua.String)
		given.Set(tagOf(string(name)), true)
		if f := against.ByName[string(name)]; f == nil && (depth > 0 || name != "id" && name != "nid") {
			c.unknownField(t, against, path, key)
		} else if f != nil && f.rare {
			t.RawSet(key, c.conformValue(t.RawGet(key), f.Shape, path, f, depth))
		}
	}
	var room [2][48]lua.Value
	keys, values := room[0][:0], room[1][:0]
	for _, f := range against.fields {
		value := lua.Nil
		if given.Has(tagOf(f.Name)) {
			value = t.RawGetString(f.Name)
		}
		switch {
		case value != lua.Nil:
			if value == f.fallback {
				continue
			} else if conformed := c.conformValue(value, f.Shape, path, f, depth); conformed != value {
				keys, values = append(keys, f.key), append(values, conformed)
			}
		case f.Required:
			c.Fail("missing-field", "%s%s is missing%s%s", path, f.Name, because(f.Doc), alsoMissing(t, against))
		case f.Shape.Name == "flags":
			keys, values = append(keys, f.key), append(values, raw.FlagTable(c.FlagSet(raw.OrEmpty(f.fallback))))
		case raw.Is[*lua.Table](f.fallback):
			keys, values = append(keys, f.key), append(values, c.Copied(raw.OrEmpty(f.fallback)))
		case f.fallback != nil:
			keys, values = append(keys, f.key), append(values, f.fallback)
		}
	}
	lua.Extend(t, keys, values)
}

// tagOf is a hash of a name that costs less than a map's.
func tagOf(name string) engine.Flag {
	if name == "" {
		return 0
	}
	return engine.Flag(name[0]*31 + name[len(name)-1]*7 + byte(len(name)))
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

func (c *Call) unknownField(t *lua.Table, against *schema, path string, key lua.Value) {
	name, value := c.VM.ToString(key), t.RawGet(key)
	if !raw.Is[lua.String](key) {
		c.Fail("unknown-field", "%s stands in the table with no name; write name = value", c.Describe(value))
	}
	what, code, at := "field", "unknown-field", c.LocateField(name)
	if fn, isFunction := value.(*lua.Function); isFunction {
		what, code = "hook", "unknown-hook"
		if at.Line == 0 {
			at = lua.Defined(fn)
		}
	}
	var known []string
	for _, f := range slices.Concat(against.fields, against.rare) {
		known = append(known, f.Name)
	}
	if types := c.API.ItemTypesWith(name); against.Name == "item" && types != "" {
		c.FailAt(at, code, "the field %s is only for %s", raw.Quoted(name), types)
	}
	c.Charge(20 * len(known))
	message, hint := fmt.Sprintf("unknown %s %s", what, raw.Quoted(path+name)), c.API.FieldHint(against.Name, name, known)
	if against.Open && len(missingFields(t, against)) == 0 {
		c.warn(source.UnknownName(name), cmp.Or(at, c.Checking), code, "%s: %s%s", c.What, message, hint)
		return
	}
	c.failIfRenamed(at, message, name, "hook.")
	c.FailOnUnknown(name, at, code, "%s%s", message, hint)
}

var plainTypes = map[string]func(*Runtime, lua.Value) bool{
	"string": is[lua.String], "number": is[lua.Number], "boolean": is[lua.Bool], "function": is[*lua.Function], "table": is[*lua.Table],
}

// conformValue checks a value, and returns it as it is to be stored.
func (c *Call) conformValue(v lua.Value, typ *fieldType, path string, f *field, depth int) lua.Value {
	wrong := func(want string) {
		hint := because(f.Doc)
		if typ.Name == "number" {
			hint = cmp.Or(c.QuotedConstant(v, KindNumber), hint)
		}
		c.FailAt(c.LocateField(f.Name), "bad-field", "%s%s must be %s, got %s%s", path, f.Name, want, c.Describe(v), hint)
	}
	if accepts := plainTypes[typ.Name]; accepts != nil {
		if !accepts(nil, v) {
			wrong("a " + typ.Name)
		}
		return v
	}
	switch typ.Name {
	case "any":
		return v
	case "range":
		if _, _, ok := raw.RangeOf(v); !ok {
			wrong("a number or { lo, hi }")
		}
		return v
	case "id":
		if !raw.IsID(v) {
			wrong("an id in " + typ.registry)
		}
		c.entryIn(c.RegistryNamed(typ.registry), v)
		return v
	}
	t, isTable := v.(*lua.Table)
	if !isTable || depth > maxSchemaDepth {
		wrong("a table")
	}
	switch typ.Name {
	case "flags":
		return raw.FlagTable(c.FlagSet(t))
	case "list", "map":
		c.Pairs(t, func(key, element lua.Value) {
			if typ.key != nil {
				c.conformValue(key, typ.key, path, f, depth+1)
			}
			t.RawSet(key, c.conformValue(element, typ.of, path, f, depth+1))
		})
	default:
		c.Conform(t, c.SchemaNamed(typ.Name), path+f.Name+".", depth+1)
	}
	return t
}
