package host

import (
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// ScriptTypes maps the core.T… names to field types.
var ScriptTypes = map[string]string{
	"TSTRING": "string", "TNUMBER": "number", "TBOOL": "boolean", "TTABLE": "table", "TFUNC": "function",
	"TANY": "any", "TFLAGS": "flags", "TID": "string", "TNID": "number",
}

// fieldTypeOf reads a type as core.register_blueprint takes it.
func (c *Call) fieldTypeOf(v lua.Value, depth int) *fieldType {
	t := raw.OrEmpty(v)
	switch name, isName := v.(lua.String); {
	case isName && ScriptTypes[string(name)] != "":
		return &fieldType{Name: ScriptTypes[string(name)]}
	case isName:
		return &fieldType{Name: string(name)}
	case depth > maxSchemaDepth:
	case lua.At(t, 1) == lua.String("TIDIN"):
		return &fieldType{Name: "id", registry: c.VM.ToString(lua.At(t, 2))}
	case lua.At(t, 1) == lua.String("TARRAY"):
		return &fieldType{Name: "list", of: c.fieldTypeOf(lua.At(t, 2), depth+1)}
	case lua.At(t, 1) == lua.String("TMAP"):
		return &fieldType{Name: "map", key: c.fieldTypeOf(lua.At(t, 2), depth+1), of: c.fieldTypeOf(lua.At(t, 3), depth+1)}
	}
	return &fieldType{Name: "any"}
}

// ScriptFields reads the fields that scripts have put in core.blueprints[name].
func (c *Call) ScriptFields(name string) (fields []*field) {
	c.Pairs(raw.Table(raw.Table(c.Tables.Core, "blueprints"), name), func(key, value lua.Value) {
		row := c.As("the blueprint's "+c.VM.ToString(key), value, KindTable).Table
		f := &field{Entry: decl.Entry{Name: c.VM.ToString(key), Required: lua.Truthy(lua.At(row, 1))},
			Shape: c.fieldTypeOf(lua.At(row, 2), 0)}
		f.Required = f.Required && f.Name != "nid" // which an entry gets only once it is checked
		if fallback := lua.At(row, 3); fallback != lua.Nil {
			f.fallback = fallback
		}
		fields = append(fields, f)
	})
	return fields
}

// SchemaNamed returns a built-in schema, a script's, or one with the other's fields added.
func (c *Call) SchemaNamed(name string) *schema {
	blueprints, base := raw.Table(c.Tables.Core, "blueprints"), c.API.Schemas[name]
	if base != nil && base.yields && len(c.ScriptFields(name)) > 0 {
		base = nil
	}
	if parent := raw.String(raw.Table(c.Tables.Core, "blueprint_parents"), name); base == nil && c.API.Schemas[parent] != nil {
		base = c.API.Schemas[parent]
	}
	if base == nil {
		if blueprints.RawGetString(name) == lua.Nil {
			c.Fail("unknown-id", "unknown blueprint %s%s", raw.Quoted(name), text.DidYouMean(name, raw.StringKeys(blueprints)))
		}
		base = &schema{Name: name}
	}
	return base.with(c.ScriptFields(name))
}

// ItemType declares the fields that an item of one type has besides the common ones.
func (d *Builder) ItemType(itemType engine.ItemType, own *schema) {
	d.api.itemSchemas[itemType] = d.api.Schemas["item"].with(own.fields)
}

// ItemSchema returns the fields that an item of a definition's type may have, or raises.
func ItemSchema(c *Call, p *lua.Table) *schema {
	itemType, isNumber := p.RawGetString("type").(lua.Number)
	byType := c.API.itemSchemas[engine.ItemType(raw.Truncate(float64(itemType)))]
	const wanted = "type must be an ITEMTYPE_ constant such as ITEMTYPE_PACK"
	if given := p.RawGetString("type"); given == lua.Nil {
		c.Fail("missing-field", "%s, and is missing", wanted)
	} else if !isNumber || byType == nil {
		c.FailAt(c.LocateField("type"), "bad-field", "%s, got %s%s", wanted, c.Describe(given), c.QuotedConstant(given, KindInt))
	}
	return byType.with(c.ScriptFields("item"))
}

// ItemTypesWith names the item types that have a field.
func (a *API) ItemTypesWith(name string) string {
	var types []string
	for itemType := range engine.Thrown + 1 {
		if s := a.itemSchemas[itemType]; s != nil && s.ByName[name] != nil {
			types = append(types, s.ByName[name].Owner)
		}
	}
	return strings.Join(types, ", ")
}
