package content

import (
	"maps"
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/lua"
)

// defineBlueprint finishes core.register_blueprint; its upvalues are the name
// and the name of the blueprint to extend.
var defineBlueprint = lua.NewNative("core.define_blueprint", func(L *lua.State) int {
	c := host.Enter(L, "core.register_blueprint")
	name, fields := c.VM.ToString(lua.Upvalue(L, 0)), c.As("the blueprint", L.Get(1), host.KindTable).Table
	blueprints, parents := raw.EnsureTable(c.Tables.Core, "blueprints"), raw.EnsureTable(c.Tables.Core, "blueprint_parents")
	if parent, extends := lua.Upvalue(L, 1).(lua.String); extends {
		parents.RawSetString(name, lua.String(c.SchemaNamed(string(parent)).Name))
		c.Pairs(raw.Table(blueprints, string(parent)), func(key, row lua.Value) {
			if fields.RawGet(key) == lua.Nil {
				fields.RawSet(key, row)
			}
		})
	}
	blueprints.RawSetString(name, fields)
	c.ScriptFields(name)
	return 0
})

// customRegister is a script's own register_ function; its upvalues are the
// registry and the function to run after each entry.
var customRegister = lua.NewNative("core.register_custom", func(L *lua.State) int {
	c, into := host.Enter(L, "registering"), raw.OrEmpty(lua.Upvalue(L, 0))
	if raw.Bool(into, "__array") {
		return raw.One(L, c.Register(into, "", c.As("the definition", L.Get(1), host.KindTable).Table, lua.Upvalue(L, 1)))
	}
	return raw.One(L, c.RegisterOrCurry(into, c.As("the id", L.Get(1), host.KindString).Text, L.Get(2), lua.Upvalue(L, 1)))
})

func registerStorage(c *host.Call, array bool) {
	into := host.NewRegistry(c.Args[0].Text, c.Args[1].Value)
	if array {
		into.RawSetString("__array", lua.True)
	}
	c.VM.Globals().RawSetString(c.Args[0].Text, into)
	c.Give(customRegister.Closure(into, c.Args[2].Value))
}

func declareBlueprints(d *host.Builder) {
	d.SetUp(func(r *host.Runtime) {
		for _, name := range slices.Sorted(maps.Keys(host.ScriptTypes)) {
			r.Tables.Core.RawSetString(name, lua.String(name))
		}
		for _, registry := range r.API.Registries {
			raw.EnsureTable(raw.EnsureTable(r.Tables.Core, "blueprints"), registry.Noun)
		}
	})
	for name, typ := range host.ScriptTypes {
		d.Variable("core."+name, "string", "The field type "+typ+", for core.register_blueprint.")
	}
	d.Variable("core.blueprints", "table", "Scripts' blueprints by name; a field added under a built-in one's name is allowed there too.")
	for _, compound := range []string{"TIDIN(registry: string)", "TARRAY(type)", "TMAP(key, value)"} {
		name, _, _ := strings.Cut(compound, "(")
		d.Bind("core."+compound+" -> table", "Makes a field type: an id in a registry, a list, or a map.", func(c *host.Call) {
			c.Give(raw.List(lua.String(name), c.Rest(0), c.Rest(1)))
		})
	}
	d.Bind("core.register_blueprint(name: string, extends: string?) -> function",
		"Call the result with { field = { required, type, default } } to define a blueprint.", func(c *host.Call) {
			c.Give(defineBlueprint.Closure(c.Args[0].Value, c.Args[1].Value))
		})
	d.Bind("core.apply_blueprint(t: table, name: string, label: string?) -> table",
		"Checks a table against a blueprint, and fills in its defaults.", func(c *host.Call) {
			if c.Args[2].Given() {
				c.What = c.Args[2].Text
			}
			c.Conform(c.Args[0].Table, c.SchemaNamed(c.Args[1].Text), "", 0)
			c.Give(c.Args[0].Table)
		})
	d.Bind("core.register_storage(global: string, blueprint: string?, after: function?) -> function",
		"Makes a registry, and returns its register_ function.", func(c *host.Call) {
			registerStorage(c, false)
		})
	d.Bind("core.register_array_storage(global: string, blueprint: string?, after: function?) -> function",
		"Makes a registry whose entries have no ids, and returns its register_ function.", func(c *host.Call) {
			registerStorage(c, true)
		})
	d.Bind("core.unregister(registry: table|string, id: string?)", "Removes one entry of a registry, or all of them.", func(c *host.Call) {
		from := c.Args[0].Table
		if from == nil {
			from = c.RegistryNamed(c.Args[0].Text)
		}
		c.Pairs(from, func(key, value lua.Value) {
			entry, isEntry := value.(*lua.Table)
			if id := c.Args[1].Value; isEntry &&
				(id == lua.Nil || from.RawGet(id) == entry || entry.RawGetString("id") == id || entry.RawGetString("nid") == id) {
				from.RawSet(key, lua.Nil)
				delete(c.Ledger.Origins, raw.String(entry, "id"))
			}
		})
		if !c.Args[1].Given() {
			from.RawSetString("__counter", lua.Int(0))
		}
	})
	for name := range strings.FieldsSeq(`add_to_cell_set apply_blueprint_values array_register create_array_constructor create_constructor define
		mod_array_description mod_list_signature register register_affect register_cell register_hook register_missile register_resistances
		register_shotgun undefine`) {
		d.Ignored("core."+name+"(...)", "Does nothing: the register_ functions do all of it.")
	}
}
