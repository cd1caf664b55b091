package reference

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/api"
	"drl/engine/text"
)

// wrapped breaks a text into indented lines that fit a terminal.
func wrapped(indent, plain string) string {
	lines := text.Wrap(text.Escape(plain), 80-len(indent))
	return indent + strings.ReplaceAll(strings.Join(lines, "\n"+indent), "@@", "@") + "\n"
}

// Index lists what [Look] can be asked about.
func Index() string {
	names := map[section][]string{}
	for _, t := range topics() {
		names[t.section] = append(names[t.section], t.name())
	}
	var index strings.Builder
	for in, title := range [...]string{tables: "Tables and objects", blueprints: "Blueprints", constants: "Constants"} {
		fmt.Fprintf(&index, "%s:\n%s\n", title, wrapped("  ", strings.Join(names[section(in)], ", ")))
	}
	return index.String() +
		"Stock ids:\n  cells, beings, items and the other registries\n\nAsk for one of these, or for any name: drl api level:summon\n"
}

// Look returns the entries of a name with their docs: all those of an owner, or
// the constants of a prefix such as "BF_". For a registry it adds what stock has
// in it, and any other name is looked for among those ids and their names.
func Look(name string, stock *api.Runtime) (string, error) {
	var page strings.Builder
	var known []string
	for _, t := range topics() {
		var found []api.Entry
		for _, e := range t.entries {
			known = append(known, e.FullName(), e.Name)
			if name == t.heading() || answersTo(&e, name) {
				found = append(found, e)
			}
		}
		if len(found) > 0 {
			fmt.Fprintf(&page, "\n[%s]\n", t.heading())
		}
		for _, r := range rows(found) {
			page.WriteString(strings.Join(r.signatures, "\n") + "\n" + wrapped("    ", r.doc))
		}
	}
	for _, registry := range slices.Sorted(maps.Values(api.Registries())) {
		known = append(known, writeStock(&page, stock, registry, name)...)
	}
	if page.Len() > 0 {
		return page.String()[1:], nil
	}
	for prefix := range strings.FieldsSeq("hook. level. being. player. item. thing. generator. id.") {
		if code, what := api.Elsewhere(dotted(name), prefix+dotted(name)); code != "" {
			return "", fmt.Errorf("%q is %s", name, what)
		}
	}
	return "", fmt.Errorf("the API has no %q%s", name, text.DidYouMean(name, known))
}

// Names lists the topics, entries and registries that [Look] answers to.
func Names() []string {
	names := slices.Collect(maps.Values(api.Registries()))
	for _, t := range topics() {
		names = append(names, t.heading())
		for _, e := range t.entries {
			names = append(names, e.FullName())
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func dotted(name string) string { return strings.ReplaceAll(name, ":", ".") }

func answersTo(e *api.Entry, name string) bool {
	owner, member, _ := strings.Cut(dotted(name), ".")
	switch {
	case name == "":
		return false
	case name == e.Name, strings.EqualFold(name, e.Owner), strings.EqualFold(dotted(name), dotted(e.FullName())):
		return true
	case inBlueprint(e):
		return name == "register_"+e.Owner
	case e.Kind == api.ConstantEntry:
		return strings.HasSuffix(name, "_") && strings.HasPrefix(e.Name, name)
	}
	for parent := parents[owner]; parent != ""; parent = parents[parent] {
		if e.Owner == parent && e.Name == member {
			return true
		}
	}
	return false
}

// writeStock lists the entries of a registry that a name asks for, and returns all its ids.
func writeStock(page *strings.Builder, stock *api.Runtime, registry, name string) (ids []string) {
	var lines []string
	for _, proto := range stock.Prototypes(registry) {
		id, title := proto.Text("id"), text.Plain(proto.Text("name"))
		ids = append(ids, id)
		if name != "" && (name == registry || name == id || strings.EqualFold(name, title)) {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%-23s %s", id, title)))
		}
	}
	slices.Sort(lines)
	if len(lines) > 0 {
		fmt.Fprintf(page, "\n[stock %s]\n%s\n", registry, strings.Join(lines, "\n"))
	}
	return ids
}
