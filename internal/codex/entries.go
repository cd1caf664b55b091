// Package codex words what a game's registries hold, and its rules, for players and for authors' editors.
// It knows no screen, and changes nothing.
package codex

import (
	"cmp"
	"fmt"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// Entry is a page about one thing. Its texts may hold colour codes, and are not yet safe to print.
type Entry struct {
	Title string
	// Sign has its glyph, or 0, and its colour.
	Sign  engine.Thing
	Facts []Fact
	Text  string
}

// Fact is one labelled figure.
type Fact struct{ Label, Value string }

func (e *Entry) add(label, format string, args ...any) {
	if value := fmt.Sprintf(format, args...); value != "" {
		e.Facts = append(e.Facts, Fact{label, value})
	}
}

// addUnlessZero is add for one number.
func (e *Entry) addUnlessZero(label, format string, n int) {
	if n != 0 {
		e.add(label, format, n)
	}
}

// Describe returns the entry of a prototype in the registry with that global name.
func Describe(r *api.Runtime, registry string, p api.Prototype) Entry {
	e := Entry{Title: cmp.Or(p.Text("name"), p.Text("id")), Text: cmp.Or(p.Text("full"), p.Text("desc"), p.Text("description"))}
	if glyph := p.Text("ascii"); glyph != "" {
		e.Sign = engine.Thing{Glyph: text.GlyphCode(glyph), Color: p.Int("color")}
	}
	switch registry {
	case "beings":
		e.being(r, p)
	case "items":
		e.item(r, p)
	case "cells":
		e.addUnlessZero("Armour", "%d", p.Int("armor"))
		e.add("Nature", "%s", flagWords(p, cellWords))
	case "chal":
		e.add("Rating", "%s", strings.ToLower(p.Text("rating")))
	case "mod_arrays":
		e.assembly(r, p)
	case "traits":
		e.trait(r, p)
	}
	return e
}

type flagWord struct {
	flag engine.Flag
	word string
}

var (
	cellWords = []flagWord{
		{engine.CFBlockMove, "blocks the way"}, {engine.CFBlockLOS, "blocks sight"}, {engine.CFHazard, "hurts"},
		{engine.CFPushable, "can be pushed"}, {engine.CFOpenable, "opens"}, {engine.CFLiquid, "liquid"},
	}
	beingWords = []flagWord{
		{engine.BFOpenDoors, "opens doors"}, {engine.BFEnviroSafe, "wades in lava"},
		{engine.BFKnockImmune, "no knockback"}, {engine.BFInvulnerable, "cannot be hurt"},
	}
)

func table(p api.Prototype, key string) api.Prototype {
	t, isTable := p.RawGetString(key).(*lua.Table)
	if !isTable {
		t = lua.NewTable(0, 0)
	}
	return api.Prototype{Table: t}
}

func flagWords(p api.Prototype, all []flagWord) string {
	var words []string
	for _, w := range all {
		if lua.Truthy(lua.At(table(p, "flags").Table, int(w.flag))) {
			words = append(words, w.word)
		}
	}
	return strings.Join(words, ", ")
}

func (e *Entry) resistances(p api.Prototype) {
	var all []string
	for _, name := range engine.AllResistances {
		if percent := cmp.Or(table(p, "resist").Int(name), p.Int("res_"+name)); percent != 0 {
			all = append(all, fmt.Sprintf("%s %d%%", name, percent))
		}
	}
	e.add("Resists", "%s", strings.Join(all, ", "))
}

func (e *Entry) being(r *api.Runtime, p api.Prototype) {
	e.add("Health", "%d", p.Int("hp"))
	e.addUnlessZero("Armour", "%d", p.Int("armor"))
	e.add("Speed", "%d%%", p.Int("speed"))
	e.add("Blow", "%s", engine.Dice{Count: 1, Sides: 3, Bonus: p.Int("todam")})
	if weapon := r.Prototype("items", "nat_"+p.Text("id")); weapon.Text("id") != "" {
		e.add("Shot", "%s", damage(weapon))
	}
	e.addUnlessZero("Accuracy", "%+d", p.Int("tohit"))
	e.resistances(p)
	e.add("Nature", "%s", flagWords(p, beingWords))
	e.addUnlessZero("Experience", "%d", p.Int("xp"))
	if p.Int("weight") > 0 {
		e.add("Found", "from depth %d", max(p.Int("min_lev"), 1))
	}
}

func damage(p api.Prototype) string {
	words := p.Text("damage") + " " + engine.DamageType(p.Int("damagetype")).Noun()
	if shots := p.Int("shots"); shots > 1 {
		words += fmt.Sprintf(", %d shots", shots)
	}
	if radius := p.Int("radius"); radius > 0 {
		words += fmt.Sprintf(", a blast of radius %d", radius)
	}
	return words
}

func (e *Entry) item(r *api.Runtime, p api.Prototype) {
	if p.Text("damage") != "" {
		e.add("Damage", "%s", damage(p))
		e.addUnlessZero("Accuracy", "%+d", p.Int("acc"))
		e.add("Attack", "%s s", engine.Seconds(p.Int("fire")))
	}
	if ammo := r.Lookup("items", p.RawGetString("ammo_id")).Text("name"); ammo != "" && p.Int("ammomax") > 0 {
		e.add("Holds", "%d × %s", p.Int("ammomax"), ammo)
		if p.Text("damage") != "" {
			e.add("Reload", "%s s", engine.Seconds(p.Int("reload")))
		}
	}
	e.addUnlessZero("Armour", "%d", p.Int("armor"))
	e.addUnlessZero("Movement", "%+d%%", p.Int("movemod"))
	e.addUnlessZero("Knockback", "%+d%%", p.Int("knockmod"))
	e.addUnlessZero("Dodging", "%+d%%", p.Int("dodgemod"))
	e.resistances(p)
	if p.Int("weight") > 0 {
		e.add("Found", "from depth %d", max(p.Int("level"), 1))
	}
}

func (e *Entry) assembly(r *api.Runtime, p api.Prototype) {
	var mods []string
	for _, mod := range r.Prototypes("items") {
		if count := table(p, "mods").Int(mod.Text("mod_letter")); count > 0 {
			mods = append(mods, fmt.Sprintf("%d × %s", count, mod.Text("name")))
		}
	}
	e.add("Mods", "%s", strings.Join(mods, ", "))
	e.add("Made of", "%s", r.Lookup("items", p.RawGetString("request_id")).Text("name"))
	e.addUnlessZero("Whizkid", "%d", p.Int("level"))
}

// trait lists the classes that can learn one, with what they must have first.
func (e *Entry) trait(r *api.Runtime, p api.Prototype) {
	for _, class := range r.Prototypes("klasses") {
		for _, v := range lua.Pairs(table(class, "traits").Table) {
			offer, isTable := v.(*lua.Table)
			if !isTable || r.Lookup("traits", offer.RawGetString("id")) != p {
				continue
			}
			var needs []string
			for _, v := range lua.Pairs(table(api.Prototype{Table: offer}, "requires").Table) {
				if need, isTable := v.(*lua.Table); isTable {
					needs = append(needs, r.Lookup("traits", lua.At(need, 1)).Text("name")+" "+lua.At(need, 2).String())
				}
			}
			e.add(class.Text("name"), "%s", cmp.Or(strings.Join(needs, ", "), "from the start"))
		}
	}
}
