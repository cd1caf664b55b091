package api

import (
	"slices"
	"strings"
)

// EntryKind says what sort of name an [Entry] declares.
type EntryKind string

// The kinds of entry.
const (
	FunctionEntry EntryKind = "function" // Owner.Name(…), or a global function
	MethodEntry   EntryKind = "method"   // Owner:Name(…)
	PropertyEntry EntryKind = "property" // Owner.Name, or a global variable
	HookEntry     EntryKind = "hook"     // a function in a blueprint of kind Owner
	FieldEntry    EntryKind = "field"    // another member of such a blueprint
	ConstantEntry EntryKind = "constant" // Owner is its group
)

// Entry declares one name of the API.
type Entry struct {
	Kind        EntryKind
	Owner, Name string
	Params      []Param
	Type        string // of the value or the result
	Doc         string
	ReadOnly    bool   // a property
	Required    bool   // a field or hook
	Default     string // a field's, as Lua; a constant's value
}

// Param is one parameter of a function or hook. Types holds the names of the
// types it takes; see [Types].
type Param struct {
	Name     string // "..." for any number of further arguments
	Types    []string
	Optional bool
	Default  string
}

// FullName returns the name as a script writes it.
func (e *Entry) FullName() string {
	switch {
	case e.Owner == "" || e.Kind == ConstantEntry:
		return e.Name
	case e.Kind == MethodEntry:
		return e.Owner + ":" + e.Name
	}
	return e.Owner + "." + e.Name
}

// Registries gives the global table that each register_NOUN fills, by the noun.
// Those whose entries have no id are left out.
func Registries() map[string]string {
	globals := map[string]string{}
	for _, registry := range registries {
		if !registry.array {
			globals[registry.noun] = registry.global
		}
	}
	return globals
}

// Reference returns every declared name, sorted by owner and name.
func Reference() []Entry {
	entries := slices.Concat(propertyEntries, constantEntries(), blueprintEntries())
	for _, f := range functions {
		entries = append(entries, f.Entry)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		if a.Owner == b.Owner && a.Kind == ConstantEntry {
			return 0
		}
		return strings.Compare(a.Owner+" "+a.Name, b.Owner+" "+b.Name)
	})
	return entries
}

// propertyEntries collects the declarations of properties and variables.
var propertyEntries []Entry

// variable declares a member of a table, or a global, that is not a function.
func variable(name, typ, doc string) {
	entry := Entry{Kind: PropertyEntry, Name: name, Type: typ, Doc: doc}
	if owner, member, found := strings.Cut(name, "."); found {
		entry.Owner, entry.Name = owner, member
	}
	propertyEntries = append(propertyEntries, entry)
}

// parseSignature reads "owner:name(a: type, b: type|type?, c: type = 1) -> result".
func parseSignature(signature string) Entry {
	head, rest, _ := strings.Cut(signature, "(")
	params, result, _ := strings.Cut(rest, ")")
	entry := Entry{Kind: FunctionEntry, Name: head, Type: strings.TrimPrefix(result, " -> ")}
	if i := strings.IndexAny(head, ".:"); i >= 0 {
		entry.Owner, entry.Name = head[:i], head[i+1:]
		if head[i] == ':' {
			entry.Kind = MethodEntry
		}
	}
	for text := range strings.SplitSeq(params, ", ") {
		if text == "" {
			continue
		}
		var p Param
		text, p.Default, p.Optional = strings.Cut(text, " = ")
		text, maybe := strings.CutSuffix(text, "?")
		name, types, typed := strings.Cut(text, ": ")
		if !typed {
			types = "any"
		}
		p.Name, p.Types, p.Optional = name, strings.Split(types, "|"), p.Optional || maybe || name == "..."
		entry.Params = append(entry.Params, p)
	}
	return entry
}
