package api

import (
	"drl/api/internal/decl"
)

// Entry declares one name of the API.
type Entry = decl.Entry

// Param is one parameter of a function or hook. Types holds the names of the
// types it takes; see [Types].
type Param = decl.Param

// EntryKind says what sort of name an [Entry] declares.
type EntryKind = decl.EntryKind

// The kinds of entry.
const (
	FunctionEntry = decl.FunctionEntry // Owner.Name(…), or a global function
	MethodEntry   = decl.MethodEntry   // Owner:Name(…)
	PropertyEntry = decl.PropertyEntry // Owner.Name, or a global variable
	HookEntry     = decl.HookEntry     // a function in a blueprint of kind Owner
	FieldEntry    = decl.FieldEntry    // another member of such a blueprint
	ConstantEntry = decl.ConstantEntry // Owner is its group
)

// Reference returns every declared name, sorted by owner and name.
func Reference() []Entry { return standard.Reference() }

// Types returns what each parameter type takes, in words, by the type's name.
func Types() map[string]string {
	nouns := map[string]string{}
	for name, k := range standard.Kinds {
		nouns[name] = k.Noun
	}
	return nouns
}

// Registries gives the global table that each register_NOUN fills, by the noun.
// Those whose entries have no id are left out.
func Registries() map[string]string {
	globals := map[string]string{}
	for _, registry := range standard.Registries {
		if !registry.Array {
			globals[registry.Noun] = registry.Global
		}
	}
	return globals
}

// Yields gives the type of what each iterator gives, by its full name.
var Yields = decl.Yields
