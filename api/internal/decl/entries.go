// Package decl holds the declarations that need no Lua: entries and their signatures, constants, hooks, and the names that scripts lack.
package decl

import (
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
	// Forms are the other ways to call a function, and the other meanings of a name. One with a Dialect holds only in its files.
	Forms   []Entry
	Dialect string
}

// In returns the entry as a file of a dialect has it.
func (e *Entry) In(dialect string) *Entry {
	for i := range e.Forms {
		if dialect != "" && e.Forms[i].Dialect == dialect {
			return &e.Forms[i]
		}
	}
	return e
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

// ParseSignature reads "owner:name(a: type, b: type|type?, c: type = 1) -> result".
func ParseSignature(signature string) Entry {
	head, rest, _ := strings.Cut(signature, "(")
	params, result, _ := strings.Cut(rest, ")")
	entry := Entry{Kind: FunctionEntry, Name: head, Type: strings.TrimPrefix(result, " -> ")}
	if i := strings.IndexAny(head, ".:"); i >= 0 {
		entry.Owner, entry.Name = head[:i], head[i+1:]
		if head[i] == ':' {
			entry.Kind = MethodEntry
		}
	}
	if params == "" {
		return entry
	}
	entry.Params = make([]Param, 0, strings.Count(params, ", ")+1)
	for text := range strings.SplitSeq(params, ", ") {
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

// Yields gives the type of what each iterator gives.
var Yields = map[string]string{
	"level:each":   "coord",
	"level:beings": "being", "level:beings_in_range": "being", "level:items": "item", "level:items_in_range": "item",
	"inv:items": "item", "eq:items": "item", "being:inv_items": "item", "being:items": "item", "generator.each": "coord",
	"area:coords": "coord", "area:edges": "coord", "area:corners": "coord", "coord:around_coords": "coord", "coord:cross_coords": "coord",
	"game_object:children": "thing", "level:children_in_range": "thing", "thing:siblings_in_range": "thing",
}
