package api

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"drl/engine"
	"drl/engine/data"
	"drl/engine/shop"
	"drl/engine/text"
	"drl/lua"
)

// tradeRows are the item fields that a manifest sets, and that a copy does not take from its base.
var tradeRows = []string{
	"name_plural: string", "What several are called.",
	"price: number", "What a shop asks for it, in coins.",
	"sell_percent: number", "The percentage of its price that a shop pays; with none it does not buy.",
	"limit: number", "The most that the player may carry.",
	"stacks: boolean", "Whether copies share one slot.",
	"locked: boolean", "Whether shops list it but do not sell it.",
	"heading: string", "What shops list it under.",
	"removed: any", "",
}

func goodsOf(p *lua.Table) engine.Goods {
	amount := bounds{0, shop.MaxPrice}
	return engine.Goods{
		Price: limited(p, "price", amount), SellPercent: limited(p, "sell_percent", amount), Limit: limited(p, "limit", amount),
		Uses: limited(p, "uses", amount), Stacks: boolField(p, "stacks"), Keepsake: boolField(p, "keepsake"),
		Removed: boolField(p, "removed"),
	}
}

var keepKeepsake = lua.NewNative("item.keepsake", func(L *lua.State) int {
	s := enter(L, "")
	s.say("It is only good for keeping.")
	return one(L, lua.False)
})

// HasItem reports whether an item of that id is registered.
func (r *Runtime) HasItem(id string) bool { return r.lookUp(items, lua.String(id)) != nil }

// RemoveItem keeps a registered item from being generated, sold or dropped.
func (r *Runtime) RemoveItem(id string) {
	p := r.lookUp(items, lua.String(id))
	p.RawSetString("removed", lua.True)
	p.RawSetString("weight", lua.Int(0))
}

// DefineItem registers a manifest's item in the place of any of its id. Its base must exist.
func (r *Runtime) DefineItem(file string, e *shop.Entry) {
	r.define(Place{File: file, Line: e.Line, Fields: e.Attributes}, func(s *scope) {
		replaced := s.lookUp(items, lua.String(e.ID))
		p := s.copyOfItem(cmp.Or(s.lookUp(items, lua.String(e.Base.Text)), replaced))
		p.RawSetString("weight", lua.Number(0))
		if replaced != nil {
			p.RawSetString("weight", replaced.RawGetString("weight"))
			p.RawSetString("name", replaced.RawGetString("name"))
			s.forgetOrigin("items", e.ID)
		}
		describeItem(p, e)
		s.setAttributes(p, e.Attributes)
		s.register(s.registry[items], e.ID, p, lua.Nil)
	})
}

// copyOfItem returns the blueprint of an item like base, or with nil of a keepsake.
func (s *scope) copyOfItem(base *lua.Table) *lua.Table {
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
	fields := itemSchema(s, base).byName
	s.pairs(base, func(key, value lua.Value) {
		if fields[s.vm.ToString(key)] != nil { // not what a script has added since
			p.RawSet(key, value)
		}
	})
	resist := lua.NewTable(0, 0)
	s.pairs(tableField(base, "resist"), resist.RawSet)
	p.RawSetString("resist", resist)
	for i := 0; i < len(tradeRows); i += 2 {
		name, _, _ := strings.Cut(tradeRows[i], ":")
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
func (s *scope) setAttributes(p *lua.Table, attributes data.Value) {
	fields := itemSchema(s, p).byName
	for _, a := range attributes.Items {
		f := fields[a.Key]
		if f == nil {
			s.warnOfAttribute(a, append(slices.Collect(maps.Keys(fields)), "base"))
		}
		if f == nil || f.derived || a.Key == "type" {
			continue
		}
		var value lua.Value = lua.String(a.Text)
		switch f.typ.name {
		case "number":
			if n, err := strconv.ParseFloat(a.Text, 64); err == nil && math.Abs(n) <= math.MaxFloat64 {
				value = lua.Number(n)
			} else if constant, found := constantValue(a.Text); found {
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
func (s *scope) warnOfAttribute(a data.Value, known []string) {
	at := Place{File: s.defining.File, Line: a.Line}
	if types := itemTypesWith(a.Key); types != "" {
		s.warnAt(at, "unknown-field", "%s sets nothing: it needs a base of %s", quoted(a.Key), types)
	} else if near := text.Misspelt(a.Key, known); near != "" {
		s.warnAt(at, "unknown-field", "%s sets nothing; did you mean %s?", quoted(a.Key), quoted(near))
	}
}

// DefineManifest shows scripts the elements of a mod's manifest that mean nothing to the game.
func (r *Runtime) DefineManifest(mod string, other data.Value) {
	ensureTable(r.vm.Globals(), "manifests").RawSetString(mod, dataTable(other))
}

func init() {
	variable("manifests", "table", "Once a manifest has elements besides items and stores: those, read-only, by the mod's name.")
}
