package api

import (
	"maps"
	"slices"
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// scriptTypes maps the core.T… names to field types.
var scriptTypes = map[string]string{
	"TSTRING": "string", "TNUMBER": "number", "TBOOL": "boolean", "TTABLE": "table", "TFUNC": "function",
	"TANY": "any", "TFLAGS": "flags", "TID": "string", "TNID": "number",
}

// fieldTypeOf reads a type as core.register_blueprint takes it.
func (s *scope) fieldTypeOf(v lua.Value, depth int) *fieldType {
	t := orEmpty(v)
	switch name, isName := v.(lua.String); {
	case isName && scriptTypes[string(name)] != "":
		return &fieldType{name: scriptTypes[string(name)]}
	case isName:
		return &fieldType{name: string(name)}
	case depth > maxSchemaDepth:
	case lua.At(t, 1) == lua.String("TIDIN"):
		return &fieldType{name: "id", registry: s.vm.ToString(lua.At(t, 2))}
	case lua.At(t, 1) == lua.String("TARRAY"):
		return &fieldType{name: "list", of: s.fieldTypeOf(lua.At(t, 2), depth+1)}
	case lua.At(t, 1) == lua.String("TMAP"):
		return &fieldType{name: "map", key: s.fieldTypeOf(lua.At(t, 2), depth+1), of: s.fieldTypeOf(lua.At(t, 3), depth+1)}
	}
	return &fieldType{name: "any"}
}

// scriptFields reads the fields that scripts have put in core.blueprints[name].
func (s *scope) scriptFields(name string) (fields []*field) {
	s.pairs(tableField(tableField(s.tables.core, "blueprints"), name), func(key, value lua.Value) {
		row := s.as("the blueprint's "+s.vm.ToString(key), value, kindTable).table
		f := &field{Entry: Entry{Name: s.vm.ToString(key), Required: lua.Truthy(lua.At(row, 1))}, typ: s.fieldTypeOf(lua.At(row, 2), 0)}
		f.Required = f.Required && f.Name != "nid" // which an entry gets only once it is checked
		if fallback := lua.At(row, 3); fallback != lua.Nil {
			f.fallback = fallback
		}
		fields = append(fields, f)
	})
	return fields
}

// schemaNamed returns a built-in schema, a script's, or one with the other's fields added.
func (s *scope) schemaNamed(name string) *schema {
	blueprints, base := tableField(s.tables.core, "blueprints"), schemas[name]
	if parent := stringField(tableField(s.tables.core, "blueprint_parents"), name); base == nil && schemas[parent] != nil {
		base = schemas[parent]
	}
	if base == nil {
		if blueprints.RawGetString(name) == lua.Nil {
			s.fail("unknown-id", "unknown blueprint %s%s", quoted(name), text.DidYouMean(name, stringKeys(blueprints)))
		}
		base = &schema{name: name}
	}
	return base.with(s.scriptFields(name))
}

// defineBlueprint finishes core.register_blueprint; its upvalues are the name
// and the name of the blueprint to extend.
var defineBlueprint = lua.NewNative("core.define_blueprint", func(L *lua.State) int {
	s := enter(L, "core.register_blueprint")
	name, fields := s.vm.ToString(lua.Upvalue(L, 0)), s.as("the blueprint", L.Get(1), kindTable).table
	blueprints, parents := ensureTable(s.tables.core, "blueprints"), ensureTable(s.tables.core, "blueprint_parents")
	if parent, extends := lua.Upvalue(L, 1).(lua.String); extends {
		parents.RawSetString(name, lua.String(s.schemaNamed(string(parent)).name))
		s.pairs(tableField(blueprints, string(parent)), func(key, row lua.Value) {
			if fields.RawGet(key) == lua.Nil {
				fields.RawSet(key, row)
			}
		})
	}
	blueprints.RawSetString(name, fields)
	s.scriptFields(name)
	return 0
})

// customRegister is a script's own register_ function; its upvalues are the
// registry and the function to run after each entry.
var customRegister = lua.NewNative("core.register_custom", func(L *lua.State) int {
	s, into := enter(L, "registering"), orEmpty(lua.Upvalue(L, 0))
	if boolField(into, "__array") {
		return one(L, s.register(into, "", s.as("the definition", L.Get(1), kindTable).table, lua.Upvalue(L, 1)))
	}
	return one(L, s.registerOrCurry(into, s.as("the id", L.Get(1), kindString).s, L.Get(2), lua.Upvalue(L, 1)))
})

func (c *call) registerStorage(array bool) {
	into := newRegistry(c.args[0].s, c.args[1].value)
	if array {
		into.RawSetString("__array", lua.True)
	}
	c.vm.Globals().RawSetString(c.args[0].s, into)
	c.give(customRegister.Closure(into, c.args[2].value))
}

func init() {
	setups = append(setups, func(r *Runtime) {
		for _, name := range slices.Sorted(maps.Keys(scriptTypes)) {
			r.tables.core.RawSetString(name, lua.String(name))
		}
		for _, registry := range registries {
			ensureTable(ensureTable(r.tables.core, "blueprints"), registry.noun)
		}
	})
	for name, typ := range scriptTypes {
		variable("core."+name, "string", "The field type "+typ+", for core.register_blueprint.")
	}
	variable("core.blueprints", "table", "Scripts' blueprints by name; a field added under a built-in one's name is allowed there too.")
	for _, compound := range []string{"TIDIN(registry: string)", "TARRAY(type)", "TMAP(key, value)"} {
		name, _, _ := strings.Cut(compound, "(")
		bind("core."+compound+" -> table", "Makes a field type: an id in a registry, a list, or a map.", func(c *call) {
			c.give(listOf(lua.String(name), c.rest(0), c.rest(1)))
		})
	}
	bind("core.register_blueprint(name: string, extends: string?) -> function",
		"Call the result with { field = { required, type, default } } to define a blueprint.", func(c *call) {
			c.give(defineBlueprint.Closure(c.args[0].value, c.args[1].value))
		})
	bind("core.apply_blueprint(t: table, name: string, label: string?) -> table",
		"Checks a table against a blueprint, and fills in its defaults.", func(c *call) {
			if c.args[2].given() {
				c.what = c.args[2].s
			}
			c.conform(c.args[0].table, c.schemaNamed(c.args[1].s), "", 0)
			c.give(c.args[0].table)
		})
	bind("core.register_storage(global: string, blueprint: string?, after: function?) -> function",
		"Makes a registry, and returns its register_ function.", func(c *call) {
			c.registerStorage(false)
		})
	bind("core.register_array_storage(global: string, blueprint: string?, after: function?) -> function",
		"Makes a registry whose entries have no ids, and returns its register_ function.", func(c *call) {
			c.registerStorage(true)
		})
	bind("core.unregister(registry: table|string, id: string?)", "Removes one entry of a registry, or all of them.", func(c *call) {
		from := c.args[0].table
		if from == nil {
			from = c.registryNamed(c.args[0].s)
		}
		c.pairs(from, func(key, value lua.Value) {
			entry, isEntry := value.(*lua.Table)
			if id := c.args[1].value; isEntry &&
				(id == lua.Nil || from.RawGet(id) == entry || entry.RawGetString("id") == id || entry.RawGetString("nid") == id) {
				from.RawSet(key, lua.Nil)
				delete(c.ledger.Origins, stringField(entry, "id"))
			}
		})
		if !c.args[1].given() {
			from.RawSetString("__counter", lua.Int(0))
		}
	})
	for name := range strings.FieldsSeq(`add_to_cell_set apply_blueprint_values array_register create_array_constructor create_constructor define
		mod_array_description mod_list_signature register register_affect register_cell register_hook register_missile register_resistances
		register_shotgun undefine`) {
		ignored("core."+name+"(...)", "Does nothing: the register_ functions do all of it.")
	}
}
