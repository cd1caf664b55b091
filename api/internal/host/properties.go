package host

import (
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/lua"
)

// property is a built-in property of an object.
type property struct {
	name   string
	get    func(c *Call, h *Handle) lua.Value
	set    func(c *Call, h *Handle, v lua.Value) // nil if it is read-only
	yields bool                                  // to a script's method of its name; see [Builder.Yielding]
}

// heirs lists the owners that have an owner's properties too.
var heirs = map[string][]string{"thing": {"being", "player", "item"}, "being": {"player"}}

// Property adds the property "owner.name".
func (d *Builder) Property(fullName, typ, doc string, get func(*Call, *Handle) lua.Value, set func(*Call, *Handle, lua.Value)) {
	owner, name, _ := strings.Cut(fullName, ".")
	d.api.variables = append(d.api.variables,
		decl.Entry{Kind: decl.PropertyEntry, Owner: owner, Name: name, Type: typ, Doc: doc, ReadOnly: set == nil})
	for _, holder := range append([]string{owner}, heirs[owner]...) {
		d.api.properties[holder][name] = &property{fullName, get, set, d.yields}
	}
}

// Number reads a value that is being assigned.
func (c *Call) Number(v lua.Value) float64 {
	if n, isNumber := v.(lua.Number); isNumber {
		return float64(n)
	}
	return c.As("the value", v, KindNumber).Number
}

// IntProperty adds a writable whole number: a write is rounded and clamped.
func (d *Builder) IntProperty(fullName string, limits raw.Bounds, doc string, field func(*Call, *Handle) *int) {
	d.Property(fullName, "int", doc,
		func(c *Call, h *Handle) lua.Value { return lua.Int(*field(c, h)) },
		func(c *Call, h *Handle, v lua.Value) {
			*field(c, h) = limits.Fit(c.Number(v))
		})
}

// TextProperty adds a writable string.
func (d *Builder) TextProperty(fullName, doc string, field func(*Call, *Handle) *string) {
	d.Property(fullName, "string", doc,
		func(c *Call, h *Handle) lua.Value { return lua.String(*field(c, h)) },
		func(c *Call, h *Handle, v lua.Value) {
			*field(c, h) = raw.Shortened(c.As("the value", v, KindString).Text)
		})
}
