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

func registerStorage(c *host.Call, global string, blueprint, after lua.Value, array bool) {
	into := host.NewRegistry(global, blueprint)
	if array {
		into.RawSetString("__array", lua.True)
	}
	c.VM.Globals().RawSetString(global, into)
	c.Give(customRegister.Closure(into, after))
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
	const compound = "Makes a field type: an id in a registry, a list, or a map."
	host.Bind1(d, "core.TIDIN(registry: string) -> table", compound, func(c *host.Call, registry lua.Value) {
		c.Give(raw.List(lua.String("TIDIN"), registry, c.Rest(1)))
	})
	host.Bind1(d, "core.TARRAY(type) -> table", compound, func(c *host.Call, of lua.Value) {
		c.Give(raw.List(lua.String("TARRAY"), of, c.Rest(1)))
	})
	host.Bind2(d, "core.TMAP(key, value) -> table", compound, func(c *host.Call, key, value lua.Value) {
		c.Give(raw.List(lua.String("TMAP"), key, value))
	})
	host.Bind2(d, "core.register_blueprint(name: string, extends: string?) -> function",
		"Call the result with { field = { required, type, default } } to define a blueprint.", func(c *host.Call, name, extends lua.Value) {
			c.Give(defineBlueprint.Closure(name, extends))
		})
	host.Bind3(d, "core.apply_blueprint(t: table, name: string, label: string?) -> table",
		"Checks a table against a blueprint, and fills in its defaults.",
		func(c *host.Call, t *lua.Table, name string, label host.Optional[string]) {
			if label.Given {
				c.What = label.Value
			}
			c.Conform(t, c.SchemaNamed(name), "", 0)
			c.Give(t)
		})
	host.Bind3(d, "core.register_storage(global: string, blueprint: string?, after: function?) -> function",
		"Makes a registry, and returns its register_ function.", func(c *host.Call, global string, blueprint, after lua.Value) {
			registerStorage(c, global, blueprint, after, false)
		})
	host.Bind3(d, "core.register_array_storage(global: string, blueprint: string?, after: function?) -> function",
		"Makes a registry whose entries have no ids, and returns its register_ function.",
		func(c *host.Call, global string, blueprint, after lua.Value) {
			registerStorage(c, global, blueprint, after, true)
		})
	host.Bind2(d, "core.unregister(registry: table|string, id: string?)", "Removes one entry of a registry, or all of them.",
		func(c *host.Call, registry *host.Arg, id lua.Value) {
			from := registry.Table
			if from == nil {
				from = c.RegistryNamed(registry.Text)
			}
			c.VM.Touch(from)
			c.Pairs(from, func(key, value lua.Value) {
				entry, isEntry := value.(*lua.Table)
				if isEntry &&
					(id == lua.Nil || from.RawGet(id) == entry || entry.RawGetString("id") == id || entry.RawGetString("nid") == id) {
					from.RawSet(key, lua.Nil)
					c.ForgetOrigin(raw.String(from, "__name"), raw.String(entry, "id"))
				}
			})
			if id == lua.Nil {
				from.RawSetString("__counter", lua.Int(0))
			}
		})
	for name := range strings.FieldsSeq(`add_to_cell_set apply_blueprint_values array_register create_array_constructor create_constructor define
		mod_array_description mod_list_signature register register_affect register_cell register_hook register_missile register_resistances
		register_shotgun undefine`) {
		d.Ignored("core."+name+"(...)", "Does nothing: the register_ functions do all of it.")
	}
}
