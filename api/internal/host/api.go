// Package host is the kit that bindings are made with: declarations, arguments, handles, registries, dispatch and
// snapshots. It binds no function itself; [Build] makes an API of the sets that other packages export.
package host

import (
	"slices"
	"strings"

	"drl/api/internal/decl"
	"drl/engine"
	"drl/lua"
)

// API is all that scripts can name. It never changes once it is built, and every runtime of a process shares it.
type API struct {
	functions   []*function  // by name, which is the order of their keys in a runtime's tables
	variables   []decl.Entry // properties too
	Kinds       map[string]*Kind
	Methods     map[string]map[string]*lua.Function // the natives, by owner and name
	properties  map[string]map[string]*property     // by owner and name
	views       [viewCount]viewAccess
	Registries  [registryCount]Registry
	Schemas     map[string]*schema
	itemSchemas map[engine.ItemType]*schema
	joinedHooks [len(decl.Hooks)]*lua.Native
	setups      []func(*Runtime)
	dialect     Dialect
	scripts     func(*Runtime) engine.Scripts

	levelClass, playerClass, beingClass, itemClass class
	objectMeta, GoneMeta                           *lua.Table
}

// Set is one subject's part of the API.
type Set struct {
	// Kinds are the parameter types that it adds; any set may use them.
	Kinds []*Kind
	// Parts each declare some of its names.
	Parts []func(*Builder)
}

// Builder takes the declarations of an API. It panics at one that is wrong, so no test or game gets past that.
type Builder struct {
	api  *API
	need string

	applies func(*Call) bool // see When
	dialect string
	yields  bool
}

// Needing returns a builder whose functions raise, about the thing of that name, until a game has started.
func (d *Builder) Needing(name string) *Builder {
	needing := *d
	needing.need = name
	return &needing
}

// Build makes the API of some sets; scripts gives the engine its view of a runtime. A process can
// call it only once, as saves know natives and metatables by names that must be unique.
func Build(scripts func(*Runtime) engine.Scripts, sets ...Set) *API {
	d := newBuilder(sets)
	declareGlobals(d)
	for _, set := range sets {
		for _, declare := range set.Parts {
			declare(d)
		}
	}
	a := d.api
	slices.SortStableFunc(a.functions, func(f, other *function) int { return strings.Compare(f.Name, other.Name) })
	a.levelClass = class{"level", a.properties["level"], a.Methods["level"]}
	a.playerClass = class{"player", a.properties["player"], a.Methods["player"]}
	a.beingClass = class{"being", a.properties["being"], nil}
	a.itemClass = class{"item", a.properties["item"], nil}
	a.objectMeta, a.GoneMeta = newObjectMetatables()
	a.scripts = scripts
	return a
}

func newBuilder(sets []Set) *Builder {
	a := &API{
		Kinds: map[string]*Kind{}, Methods: map[string]map[string]*lua.Function{},
		properties: map[string]map[string]*property{"thing": {}, "being": {}, "player": {}, "item": {}, "level": {}},
		Schemas:    map[string]*schema{}, itemSchemas: map[engine.ItemType]*schema{},
	}
	for _, set := range append([]Set{{Kinds: commonKinds}}, sets...) {
		for _, k := range set.Kinds {
			a.Kinds[k.Name] = k
		}
	}
	return &Builder{api: a}
}

func (d *Builder) kindNamed(name string) *Kind {
	if d.api.Kinds[name] == nil {
		panic("api: no set has the parameter type " + name)
	}
	return d.api.Kinds[name]
}

// SetUp has a function run on each new runtime once its functions are in place, after those declared before it.
func (d *Builder) SetUp(setup func(*Runtime)) { d.api.setups = append(d.api.setups, setup) }

// Reference returns every declared name, sorted by owner and name.
func (a *API) Reference() []decl.Entry {
	entries := slices.Concat(a.variables, decl.ConstantEntries(), a.blueprintEntries())
	for _, f := range a.functions {
		entries = append(entries, f.Entry)
	}
	slices.SortStableFunc(entries, func(e, other decl.Entry) int {
		if e.Owner == other.Owner && e.Kind == decl.ConstantEntry {
			return 0
		}
		return strings.Compare(e.Owner+" "+e.Name, other.Owner+" "+other.Name)
	})
	return entries
}

// Variable declares a member of a table, or a global, that is not a function.
func (d *Builder) Variable(name, typ, doc string) {
	entry := decl.Entry{Kind: decl.PropertyEntry, Name: name, Type: typ, Doc: doc}
	if owner, member, found := strings.Cut(name, "."); found {
		entry.Owner, entry.Name = owner, member
	}
	d.api.variables = append(d.api.variables, entry)
}
