// Package reference words the API's declarations: for the command line, as the
// manual's page, and as stubs for editors. It adds no fact of its own, and knows no files.
package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl/api"
)

func callable(e *api.Entry) bool {
	return e.Kind == api.FunctionEntry || e.Kind == api.MethodEntry || e.Kind == api.HookEntry
}

func inBlueprint(e *api.Entry) bool { return e.Kind == api.FieldEntry || e.Kind == api.HookEntry }

// signature returns an entry as it is called, read or written.
func signature(e *api.Entry) string {
	name := e.FullName()
	if inBlueprint(e) {
		name = e.Name
	}
	switch {
	case e.Kind == api.ConstantEntry:
		return name + " = " + e.Default
	case !callable(e) && e.Default != "":
		return name + ": " + e.Type + " = " + e.Default
	case !callable(e):
		return name + ": " + e.Type
	}
	params := make([]string, len(e.Params))
	for i, p := range e.Params {
		params[i] = p.Name
		if p.Types[0] != "any" {
			params[i] += ": " + strings.Join(p.Types, "|")
		}
		if p.Default != "" {
			params[i] += " = " + p.Default
		} else if p.Optional && p.Name != "..." {
			params[i] += "?"
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("%s(%s) -> %s", name, strings.Join(params, ", "), e.Type), " -> ")
}

func doc(e *api.Entry) string {
	switch {
	case e.Required:
		return "Required. " + e.Doc
	case e.ReadOnly && slices.Contains([]string{"table", "inv", "eq"}, e.Type):
		return e.Doc + " It cannot be replaced."
	case e.ReadOnly:
		return e.Doc + " Read-only."
	}
	return e.Doc
}

// section is a part of the manual.
type section int

const (
	tables section = iota
	blueprints
	constants
)

// topic is the entries that stand under one heading.
type topic struct {
	section section
	owner   string // "" for the globals
	entries []api.Entry
}

func (t *topic) name() string { return cmp.Or(t.owner, "globals") }

func (t *topic) heading() string {
	return [...]string{blueprints: "blueprint: ", constants: "constants: "}[t.section] + t.name()
}

// topics returns them in the manual's order. A blueprint's required fields come first.
func topics() (all []*topic) {
	for _, e := range api.Reference() {
		in := tables
		if inBlueprint(&e) {
			in = blueprints
		} else if e.Kind == api.ConstantEntry {
			in = constants
		}
		i := slices.IndexFunc(all, func(t *topic) bool { return t.section == in && t.owner == e.Owner })
		if i < 0 {
			i, all = len(all), append(all, &topic{section: in, owner: e.Owner})
		}
		place := len(all[i].entries)
		for e.Required && place > 0 && !all[i].entries[place-1].Required {
			place--
		}
		all[i].entries = slices.Insert(all[i].entries, place, e)
	}
	slices.SortStableFunc(all, func(a, b *topic) int { return cmp.Compare(a.section, b.section) })
	return all
}

// row is the entries that share a doc, each as its signature.
type row struct {
	signatures []string
	doc        string
}

// rows joins the constants, and the fields, that have the same doc.
func rows(entries []api.Entry) (list []row) {
	for _, e := range entries {
		i := slices.IndexFunc(list, func(r row) bool { return r.doc == doc(&e) })
		if i < 0 || e.Kind != api.ConstantEntry && e.Kind != api.FieldEntry {
			i, list = len(list), append(list, row{doc: doc(&e)})
		}
		list[i].signatures = append(list[i].signatures, signature(&e))
		for _, form := range e.Forms {
			if form.Dialect != "" {
				form.Doc = "In " + form.Dialect + ": " + form.Doc
			}
			list = append(list, row{[]string{signature(&form)}, form.Doc})
		}
	}
	return list
}
