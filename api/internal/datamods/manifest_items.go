package datamods

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"drl/api/internal/content"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/data"
	"drl/engine/shop"
	"drl/engine/text"
	"drl/lua"
)

var keepKeepsake = lua.NewNative("item.keepsake", func(L *lua.State) int {
	c := host.Enter(L, "")
	c.Say("It is only good for keeping.")
	return raw.One(L, lua.False)
})

// HasItem reports whether an item of that id is registered.
func HasItem(r *host.Runtime, id string) bool { return r.LookUp(host.Items, lua.String(id)) != nil }

// RemoveItem keeps a registered item from being generated, sold or dropped.
func RemoveItem(r *host.Runtime, id string) {
	p := r.LookUp(host.Items, lua.String(id))
	p.RawSetString("removed", lua.True)
	p.RawSetString("weight", lua.Int(0))
}

// DefineItem registers a manifest's item in the place of any of its id. Its base must exist.
func DefineItem(r *host.Runtime, file string, e *shop.Entry) {
	r.Define(host.Place{File: file, Line: e.Line, Fields: e.Attributes}, func(c *host.Call) {
		replaced := c.LookUp(host.Items, lua.String(e.ID))
		p := copyOfItem(c, cmp.Or(c.LookUp(host.Items, lua.String(e.Base.Text)), replaced))
		p.RawSetString("weight", lua.Number(0))
		if replaced != nil {
			p.RawSetString("weight", replaced.RawGetString("weight"))
			p.RawSetString("name", replaced.RawGetString("name"))
			c.ForgetOrigin("items", e.ID)
		}
		describeItem(p, e)
		setAttributes(c, p, e.Attributes)
		c.Register(c.Registry[host.Items], e.ID, p, lua.Nil)
	})
}

// copyOfItem returns the blueprint of an item like base, or with nil of a keepsake.
func copyOfItem(c *host.Call, base *lua.Table) *lua.Table {
	p := lua.NewTable(0, 24)
	if base == nil {
		p.RawSetString("type", lua.Int(int(engine.Pack)))
		p.RawSetString("ascii", lua.String("*"))
		p.RawSetString("color", lua.Int(engine.Yellow))
		p.RawSetString("desc", lua.String("A keepsake: it adds its price to your score."))
		p.RawSetString("keepsake", lua.True)
		p.RawSetString("OnUseCheck", keepKeepsake.Function())
		p.RawSetString("OnUse", keepKeepsake.Function())
		return p
	}
	fields := host.ItemSchema(c, base).ByName
	c.Pairs(base, func(key, value lua.Value) {
		if fields[c.VM.ToString(key)] != nil { // not what a script has added since
			p.RawSet(key, value)
		}
	})
	resist := lua.NewTable(0, 0)
	c.Pairs(raw.Table(base, "resist"), resist.RawSet)
	p.RawSetString("resist", resist)
	for i := 0; i < len(content.TradeRows); i += 2 {
		name, _, _ := strings.Cut(content.TradeRows[i], ":")
		p.RawSetString(name, lua.Nil)
	}
	return p
}

func describeItem(p *lua.Table, e *shop.Entry) {
	setText(p, "name", e.Name)
	setText(p, "name_plural", e.Plural)
	setText(p, "desc", e.Description)
	setText(p, "heading", e.Heading)
	p.RawSetString("price", lua.Int(e.Price))
	p.RawSetString("sell_percent", lua.Int(e.SellPercent))
	p.RawSetString("limit", lua.Int(e.Limit))
	p.RawSetString("stacks", lua.Bool(e.Stacks))
	p.RawSetString("locked", lua.Bool(e.Locked))
	p.RawSetString("data", dataTable(e.Data))
	if e.Uses > 0 {
		p.RawSetString("uses", lua.Int(e.Uses))
	}
}

// setAttributes sets the plain fields that attributes name; the type is the base's.
// What does not convert stays a string, for registering to refuse.
func setAttributes(c *host.Call, p *lua.Table, attributes data.Value) {
	fields := host.ItemSchema(c, p).ByName
	for _, a := range attributes.Items {
		f := fields[a.Key]
		if f == nil {
			warnOfAttribute(c, a, append(slices.Collect(maps.Keys(fields)), "base"))
		}
		if f == nil || f.Derived || a.Key == "type" {
			continue
		}
		var value lua.Value = lua.String(a.Text)
		switch f.Shape.Name {
		case "number":
			if n, err := strconv.ParseFloat(a.Text, 64); err == nil && math.Abs(n) <= math.MaxFloat64 {
				value = lua.Number(n)
			} else if constant, found := decl.ConstantValue(a.Text); found {
				value = lua.Int(constant)
			}
		case "boolean":
			if b, err := strconv.ParseBool(a.Text); err == nil {
				value = lua.Bool(b)
			}
		case "string":
			if a.Key != "ascii" {
				setText(p, a.Key, a.Text)
				continue
			}
		case "id", "any":
		default:
			continue
		}
		p.RawSetString(a.Key, value)
	}
}

// warnOfAttribute tells of a key that sets nothing, if it looks as though it was meant to.
func warnOfAttribute(c *host.Call, a data.Value, known []string) {
	at := host.Place{File: c.Defining.File, Line: a.Line}
	if types := c.API.ItemTypesWith(a.Key); types != "" {
		c.WarnAt(at, "unknown-field", "%s sets nothing: it needs a base of %s", raw.Quoted(a.Key), types)
	} else if near := text.Misspelt(a.Key, known); near != "" {
		c.WarnAt(at, "unknown-field", "%s sets nothing; did you mean %s?", raw.Quoted(a.Key), raw.Quoted(near))
	}
}

// DefineManifest shows scripts the elements of a mod's manifest that mean nothing to the game.
func DefineManifest(r *host.Runtime, mod string, other data.Value) {
	raw.EnsureTable(r.VM.Globals(), "manifests").RawSetString(mod, dataTable(other))
}

func declareManifests(d *host.Builder) {
	d.Variable("manifests", "table", "Once a manifest has elements besides items and stores: those, read-only, by the mod's name.")
}
