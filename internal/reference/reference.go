// Package reference words the API's declarations: for the command line, as the
// manual's page, and as stubs for editors. It adds no fact of its own.
package reference

import (
	"fmt"
	"slices"
	"strings"

	"drl/api"
	"drl/engine/text"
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
		if params[i] = p.Name; p.Types[0] != "any" {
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
	case e.ReadOnly:
		return e.Doc + " Read-only."
	}
	return e.Doc
}

// topic is the heading that an entry stands under.
func topic(e *api.Entry) string {
	switch {
	case e.Kind == api.ConstantEntry:
		return "constants: " + e.Owner
	case inBlueprint(e):
		return "blueprint: " + e.Owner
	case e.Owner == "":
		return "globals"
	}
	return e.Owner
}

// byTopic returns the topics in the manual's order, and each one's entries.
func byTopic() (topics []string, entries map[string][]api.Entry) {
	entries = map[string][]api.Entry{}
	for _, e := range api.Reference() {
		if entries[topic(&e)] == nil {
			topics = append(topics, topic(&e))
		}
		entries[topic(&e)] = append(entries[topic(&e)], e)
	}
	slices.SortStableFunc(topics, func(a, b string) int {
		kindA, _, qualifiedA := strings.Cut(a, ": ")
		kindB, _, qualifiedB := strings.Cut(b, ": ")
		if !qualifiedA {
			kindA = ""
		}
		if !qualifiedB {
			kindB = ""
		}
		return strings.Compare(kindA, kindB)
	})
	return topics, entries
}

// Index lists what [Look] can be asked about.
func Index() string {
	topics, _ := byTopic()
	groups := map[string][]string{}
	for _, name := range topics {
		kind, owner, qualified := strings.Cut(name, ": ")
		if !qualified {
			kind, owner = "", name
		}
		groups[kind] = append(groups[kind], owner)
	}
	var index strings.Builder
	for _, group := range [][2]string{{"", "Tables and objects"}, {"blueprint", "Blueprints"}, {"constants", "Constants"}} {
		fmt.Fprintf(&index, "%s:\n  %s\n\n", group[1], strings.Join(text.Wrap(strings.Join(groups[group[0]], ", "), 76), "\n  "))
	}
	return index.String() + "Ask for one of these, or for any name: drl api level:summon\n"
}

// Look returns the entries of a name, or all those of an owner, with their docs.
func Look(name string) (string, error) {
	topics, entries := byTopic()
	same := func(a, b string) bool {
		return strings.EqualFold(strings.ReplaceAll(a, ":", "."), strings.ReplaceAll(b, ":", "."))
	}
	owner, member, _ := strings.Cut(strings.ReplaceAll(name, ":", "."), ".")
	inherited := map[string][]string{"player": {"being", "thing", "game_object"}, "being": {"thing", "game_object"}, "item": {"thing", "game_object"}, "level": {"game_object"}}[owner]
	var page strings.Builder
	var known []string
	for _, heading := range topics {
		titled := false
		for _, e := range entries[heading] {
			known = append(known, e.FullName(), e.Name)
			if !same(name, e.FullName()) && name != e.Name && !same(name, e.Owner) && name != heading &&
				(!inBlueprint(&e) || name != "register_"+e.Owner) && (e.Name != member || inBlueprint(&e) || !slices.Contains(inherited, e.Owner)) {
				continue
			}
			if !titled {
				fmt.Fprintf(&page, "\n[%s]\n", heading)
			}
			fmt.Fprintf(&page, "%s\n    %s\n", signature(&e), strings.Join(text.Wrap(text.Escape(doc(&e)), 76), "\n    "))
			titled = true
		}
	}
	for _, old := range []string{name, "hook." + name, "level." + name, owner + "." + member} {
		if now := api.Renamed[old]; page.Len() == 0 && now != "" {
			return "", fmt.Errorf("%q is another version's name: use %s", name, now)
		}
	}
	if page.Len() == 0 {
		return "", fmt.Errorf("the API has no %q%s", name, text.DidYouMean(name, known))
	}
	return strings.ReplaceAll(page.String()[1:], "@@", "@"), nil
}
