package api

import (
	"strings"

	"drl/lua"
)

type registryID int

// Saves hold these numbers: a new registry goes at the end.
const (
	cells registryID = iota
	beings
	items
	missiles
	shotguns
	levels
	medals
	badges
	awards
	ais
	affects
	itemSets
	beingGroups
	rooms
	events
	generators
	difficulties
	challenges
	assemblies
	traits
	classes
	requirements
	expRanks
	skillRanks
	registryCount
)

// registry is a built-in registry; its schema is named by its noun.
type registry struct {
	global, noun, doc string
	array             bool // its entries have no id
	// schema, if set, picks the schema by the definition.
	schema func(s *scope, proto *lua.Table) *schema
	// complete derives fields before an entry is stored, and stored follows.
	complete, stored func(s *scope, proto *lua.Table)
}

var registries [registryCount]registry

// maxEntries keeps numeric ids within a cell id's range.
const maxEntries = 60000

// defineRegistry declares a registry's table and its register_ function.
func defineRegistry(which registryID, r registry) {
	registries[which] = r
	variable(r.global, "table", "The registered "+strings.ReplaceAll(r.noun, "_", " ")+" prototypes, by id and by nid.")
	if r.array {
		bind("register_"+r.noun+"(fields: table) -> int", r.doc, func(c *call) {
			c.give(c.register(c.registry[which], "", c.args[0].table, lua.Nil))
		})
		return
	}
	bind("register_"+r.noun+"(id: string, fields: table?) -> string|function", r.doc, func(c *call) {
		c.give(c.registerOrCurry(c.registry[which], c.args[0].s, c.args[1].value, lua.Nil))
	})
}

func newRegistry(name string, blueprint lua.Value) *lua.Table {
	t := lua.NewTable(0, 0)
	t.RawSetString("__counter", lua.Int(0))
	t.RawSetString("__name", lua.String(name))
	t.RawSetString("__blueprint", blueprint)
	return t
}

func (r *Runtime) installRegistries() {
	for which, registry := range registries {
		r.registry[which] = newRegistry(registry.global, lua.String(registry.noun))
		r.vm.Globals().RawSetString(registry.global, r.registry[which])
	}
	r.registry[levels].RawSetString("default", lua.NewTable(0, 0))
}

// builtInRegistry returns nil for a script's own registry.
func (r *Runtime) builtInRegistry(t *lua.Table) *registry {
	for which := range r.registry {
		if r.registry[which] == t {
			return &registries[which]
		}
	}
	return nil
}

func (s *scope) registryNamed(global string) *lua.Table {
	t, isTable := s.vm.Globals().RawGetString(global).(*lua.Table)
	if !isTable {
		s.fail("unknown-id", "there is no registry %s", quoted(global))
	}
	return t
}

// finishRegistration is the second half of register_x "id" { … }. Its upvalues
// are the registry, the id and the function to run afterwards.
var finishRegistration *lua.Native

func (s *scope) registerOrCurry(into *lua.Table, id string, fields, after lua.Value) lua.Value {
	if id == "" || strings.HasPrefix(id, "__") || len(id) > 200 {
		s.fail("bad-argument", "%s cannot be an id: it must have 1 to 200 characters, and not begin with __", quoted(id))
	}
	if fields == lua.Nil {
		return finishRegistration.Closure(into, lua.String(id), after)
	}
	return s.register(into, id, s.as("the definition", fields, kindTable).table, after)
}

// register checks, completes and stores a prototype. It returns the id, or the
// nid of an entry without one.
func (s *scope) register(into *lua.Table, id string, proto *lua.Table, after lua.Value) lua.Value {
	builtIn, outer := s.builtInRegistry(into), s.what
	if builtIn == nil {
		builtIn = &registry{noun: stringField(into, "__name")}
	}
	s.what = "register_" + builtIn.noun
	if id != "" {
		s.what += " " + quoted(id)
		s.mustBeNew(into, id)
		proto.RawSetString("id", lua.String(id))
	}
	if builtIn.schema != nil {
		s.conform(proto, builtIn.schema(s, proto), "", 0)
	} else if name := stringField(into, "__blueprint"); name != "" {
		s.conform(proto, s.schemaNamed(name), "", 0)
	}
	if builtIn.complete != nil {
		builtIn.complete(s, proto)
	}
	nid := s.store(into, id, proto)
	if builtIn.stored != nil {
		builtIn.stored(s, proto)
	}
	if after != lua.Nil {
		s.call(after, proto)
	}
	s.what = outer
	if id == "" {
		return lua.Int(nid)
	}
	return lua.String(id)
}

func (s *scope) store(into *lua.Table, id string, proto *lua.Table) int {
	s.charge(500)
	// An entry that replaces a stock one takes its place in the order too.
	nid := intField(tableField(into, id), "nid")
	if nid > 0 && !s.ledger.StockDone {
		s.fail("duplicate-id", "the id is taken")
	}
	if nid <= 0 {
		nid = intField(into, "__counter") + 1
		into.RawSetString("__counter", lua.Int(nid))
	}
	if nid <= 0 || nid > maxEntries {
		s.fail("over-limit", "a registry holds %d entries at most", maxEntries)
	}
	proto.RawSetString("nid", lua.Int(nid))
	lua.SetAt(into, nid, proto)
	if id != "" {
		into.RawSetString(id, proto)
		if s.ledger.StockDone {
			s.noteOrigin(into, id)
		}
	}
	return nid
}

// lookUp returns the prototype with that id or nid, or nil.
func (r *Runtime) lookUp(which registryID, id lua.Value) *lua.Table {
	return entryOf(r.registry[which], id)
}

func entryOf(registry *lua.Table, id lua.Value) *lua.Table {
	if proto, found := registry.RawGet(id).(*lua.Table); found && proto.RawGetString("nid") != lua.Nil {
		return proto
	}
	return nil
}

// entry is lookUp that raises.
func (s *scope) entry(which registryID, id lua.Value) *lua.Table {
	return s.entryIn(s.registry[which], id)
}

func (s *scope) entryIn(registry *lua.Table, id lua.Value) *lua.Table {
	if proto := entryOf(registry, id); proto != nil {
		return proto
	}
	name, isName := id.(lua.String)
	if !isName {
		code, noun := s.kindOfEntry(registry)
		s.fail(code, "there is no %s number %s", noun, s.vm.ToString(id))
	}
	s.charge(20 * len(entries(registry)))
	var at lua.Position
	if s.registryWith(string(name)) == "" { // otherwise most lines that have the id are right
		at = s.locateString(string(name))
	}
	code, message := s.unknownID(registry, string(name))
	s.failAt(at, code, "%s", message)
	return nil
}

// entries lists a registry's prototypes in the order of their registration.
func entries(registry *lua.Table) (list []*lua.Table) {
	for nid := 1; nid <= min(intField(registry, "__counter"), maxEntries); nid++ {
		if proto, found := lua.At(registry, nid).(*lua.Table); found {
			list = append(list, proto)
		}
	}
	return list
}

func idsIn(registry *lua.Table) (ids []string) {
	for _, proto := range entries(registry) {
		ids = append(ids, stringField(proto, "id"))
	}
	return ids
}

func init() {
	finishRegistration = lua.NewNative("core.finish_registration", func(L *lua.State) int {
		s, into := enter(L, "registering"), orEmpty(lua.Upvalue(L, 0))
		if into == emptyTable {
			return 0
		}
		return one(L, s.register(into, s.vm.ToString(lua.Upvalue(L, 1)), s.as("the definition", L.Get(1), kindTable).table,
			lua.Upvalue(L, 2)))
	})
}

// put sets an element of one of the catalog's lists, which it lengthens if need be.
func put[T any](list *[]T, proto *lua.Table, element T) {
	nid := intField(proto, "nid")
	for len(*list) <= nid {
		*list = append(*list, (*list)[0])
	}
	(*list)[nid] = element
}
