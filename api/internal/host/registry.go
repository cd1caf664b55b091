package host

import (
	"strings"

	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// RegistryID names a built-in registry.
type RegistryID int

// Saves name a registry by its global. A new one goes at the end, among those that an old save may lack: see [Runtime.mayLack].
const (
	Cells RegistryID = iota
	Beings
	Items
	Missiles
	Shotguns
	Levels
	Medals
	Badges
	Awards
	AIs
	Affects
	ItemSets
	BeingGroups
	Rooms
	Events
	Generators
	Difficulties
	Challenges
	Assemblies
	Traits
	Classes
	Requirements
	ExpRanks
	SkillRanks
	Perks
	Vaults
	registryCount
)

// Registry is a built-in registry; its schema is named by its noun.
type Registry struct {
	Global, Noun, Doc string
	Array             bool // its entries have no id
	// Schema, if set, picks the schema by the definition.
	Schema func(c *Call, proto *lua.Table) *schema
	// Complete derives fields before an entry is stored, and Stored follows.
	Complete, Stored func(c *Call, proto *lua.Table)
}

// maxEntries keeps numeric ids within a cell id's range.
const maxEntries = 60000

// Registry declares a registry's table and its register_ function.
func (d *Builder) Registry(which RegistryID, r Registry) {
	d.api.Registries[which] = r
	d.Variable(r.Global, "table", "The registered "+strings.ReplaceAll(r.Noun, "_", " ")+" prototypes, by id and by nid.")
	if r.Array {
		Bind1(d, "register_"+r.Noun+"(fields: table) -> int", r.Doc, func(c *Call, fields *lua.Table) {
			c.Give(c.Register(c.Registry[which], "", fields, lua.Nil))
		})
		return
	}
	Bind2(d, "register_"+r.Noun+"(id: string, fields: table?) -> string|function", r.Doc, func(c *Call, id string, fields lua.Value) {
		c.Give(c.RegisterOrCurry(c.Registry[which], id, fields, lua.Nil))
	})
}

// NewRegistry returns an empty registry whose entries must conform to a blueprint, unless that is nil.
func NewRegistry(name string, blueprint lua.Value) *lua.Table {
	t := lua.NewTable(0, 0)
	lua.SetField(t, "__counter", lua.Int(0))
	lua.SetField(t, "__name", lua.String(name))
	lua.SetField(t, "__blueprint", blueprint)
	return t
}

// EnsureRegistry returns a built-in registry to write to. It makes one that the game lacks, as an old save may.
func (r *Runtime) EnsureRegistry(which RegistryID) *lua.Table {
	if r.Registry[which] == nil || r.Registry[which] == raw.Empty {
		registry := &r.API.Registries[which]
		r.Registry[which] = NewRegistry(registry.Global, lua.String(registry.Noun))
	}
	return r.Registry[which]
}

func (r *Runtime) installRegistries() {
	for which, registry := range r.API.Registries {
		r.VM.Globals().RawSetString(registry.Global, r.EnsureRegistry(RegistryID(which)))
	}
	r.Registry[Levels].RawSetString("default", lua.NewTable(0, 0))
}

// builtInRegistry returns nil for a script's own registry.
func (r *Runtime) builtInRegistry(t *lua.Table) *Registry {
	for which := range r.Registry {
		if r.Registry[which] == t {
			return &r.API.Registries[which]
		}
	}
	return nil
}

// RegistryNamed returns the registry with that global name, or raises.
func (c *Call) RegistryNamed(global string) *lua.Table {
	t, isTable := c.VM.Globals().RawGetString(global).(*lua.Table)
	if !isTable {
		c.Fail("unknown-id", "there is no registry %s", raw.Quoted(global))
	}
	return t
}

// finishRegistration is the second half of register_x "id" { … }. Its upvalues
// are the registry, the id and the function to run afterwards.
var finishRegistration = lua.NewNative("core.finish_registration", func(L *lua.State) int {
	c, into := Enter(L, "registering"), raw.OrEmpty(lua.Upvalue(L, 0))
	if into == raw.Empty {
		return 0
	}
	return raw.One(L, c.Register(into, c.VM.ToString(lua.Upvalue(L, 1)), c.As("the definition", L.Get(1), KindTable).Table,
		lua.Upvalue(L, 2)))
})

// RegisterOrCurry is [Call.Register] or, with nil for the fields, returns a function that takes them.
func (c *Call) RegisterOrCurry(into *lua.Table, id string, fields, after lua.Value) lua.Value {
	if id == "" || strings.HasPrefix(id, "__") || len(id) > 200 {
		c.Fail("bad-argument", "%s cannot be an id: it must have 1 to 200 characters, and not begin with __", raw.Quoted(id))
	}
	if fields == lua.Nil {
		return finishRegistration.Closure(into, lua.String(id), after)
	}
	return c.Register(into, id, c.As("the definition", fields, KindTable).Table, after)
}

// Register checks, completes and stores a prototype. It returns the id, or the
// nid of an entry without one.
func (c *Call) Register(into *lua.Table, id string, proto *lua.Table, after lua.Value) lua.Value {
	c.VM.TouchAll()
	builtIn, outer := c.builtInRegistry(into), c.What
	if builtIn == nil {
		builtIn = &Registry{Noun: raw.String(into, "__name")}
	}
	c.What = "register_" + builtIn.Noun
	if id != "" {
		c.What += " " + raw.Quoted(id)
		c.mustBeNew(into, id)
		lua.SetField(proto, "id", lua.String(id))
	}
	adapts := builtIn.Global != "" && (c.Ledger.StockDone || c.Ledger.HasLater)
	if adapts {
		c.API.dialect.Adapt(c, builtIn.Noun, proto)
	}
	if builtIn.Schema != nil {
		c.Conform(proto, builtIn.Schema(c, proto), "", 0)
	} else if name := raw.String(into, "__blueprint"); name != "" {
		c.Conform(proto, c.SchemaNamed(name), "", 0)
	}
	if builtIn.Complete != nil {
		builtIn.Complete(c, proto)
	}
	nid := c.store(into, id, proto)
	if builtIn.Stored != nil {
		builtIn.Stored(c, proto)
	}
	if adapts {
		c.API.dialect.Stored(c, builtIn.Noun, proto)
	}
	if after != lua.Nil {
		c.Call(after, proto)
	}
	c.What = outer
	if id == "" {
		return lua.Int(nid)
	}
	return lua.String(id)
}

func (c *Call) store(into *lua.Table, id string, proto *lua.Table) int {
	c.Charge(500)
	// An entry that replaces a stock one takes its place in the order too.
	nid := raw.Int(raw.Table(into, id), "nid")
	if nid > 0 && !c.Ledger.StockDone {
		c.Fail("duplicate-id", "the id is taken")
	}
	if nid <= 0 {
		nid = raw.Int(into, "__counter") + 1
		lua.SetField(into, "__counter", lua.Int(nid))
	}
	if nid <= 0 || nid > maxEntries {
		c.Fail("over-limit", "a registry holds %d entries at most", maxEntries)
	}
	lua.SetField(proto, "nid", lua.Int(nid))
	lua.SetAt(into, nid, proto)
	if id != "" {
		lua.SetField(into, id, proto)
		if c.Ledger.StockDone {
			c.noteOrigin(into, id)
		}
	}
	return nid
}

// LookUp returns the prototype with that id or nid, or nil.
func (r *Runtime) LookUp(which RegistryID, id lua.Value) *lua.Table {
	return entryOf(r.Registry[which], id)
}

func entryOf(registry *lua.Table, id lua.Value) *lua.Table {
	if proto, found := registry.RawGet(id).(*lua.Table); found && proto.RawGetString("nid") != lua.Nil {
		return proto
	}
	return nil
}

// Entry is [Runtime.LookUp] that raises.
func (c *Call) Entry(which RegistryID, id lua.Value) *lua.Table {
	return c.entryIn(c.Registry[which], id)
}

func (c *Call) entryIn(registry *lua.Table, id lua.Value) *lua.Table {
	if proto := entryOf(registry, id); proto != nil {
		return proto
	} else if proto := c.laterEntry(registry, id); proto != nil {
		return proto
	}
	name, isName := id.(lua.String)
	if !isName {
		code, noun := c.kindOfEntry(registry)
		c.Fail(code, "there is no %s number %s", noun, c.VM.ToString(id))
	}
	c.Charge(20 * len(Entries(registry)))
	var at lua.Position
	if c.registryWith(string(name)) == "" { // otherwise most lines that have the id are right
		at = c.locateString(string(name))
	}
	code, message := c.UnknownIn(registry, string(name))
	c.FailOnUnknown(string(name), at, code, "%s", message)
	return nil
}

// Entries lists a registry's prototypes in the order of their registration.
func Entries(registry *lua.Table) (list []*lua.Table) {
	for nid := 1; nid <= min(raw.Int(registry, "__counter"), maxEntries); nid++ {
		if proto, found := lua.At(registry, nid).(*lua.Table); found {
			list = append(list, proto)
		}
	}
	return list
}

// IDsIn lists a registry's ids in the order of their registration.
func IDsIn(registry *lua.Table) (ids []string) {
	for _, proto := range Entries(registry) {
		ids = append(ids, raw.String(proto, "id"))
	}
	return ids
}

// NIDOf returns the nid of the entry that a field names, or 0.
func (r *Runtime) NIDOf(which RegistryID, t *lua.Table, key string) int {
	if proto := r.LookUp(which, t.RawGetString(key)); proto != nil {
		return raw.Int(proto, "nid")
	}
	return 0
}

// CellIn returns the cell that a field names, or 0.
func (r *Runtime) CellIn(t *lua.Table, key string) engine.CellID {
	if nid := r.NIDOf(Cells, t, key); nid > 0 && nid < len(r.Game.Catalog.Cells) {
		return engine.CellID(nid)
	}
	return 0
}

// CellRead is what reading the map gives the running script: a cell's id or, in DRL 0.10, its nid.
func (r *Runtime) CellRead(at grid.Coord) lua.Value {
	if r.Later() {
		return lua.Int(int(r.Game.Level.Ground(at)))
	}
	return r.CellValue(r.Game.Level.Ground(at))
}

// CellValue gives a cell's id; nil for a square that nothing has filled.
func (r *Runtime) CellValue(id engine.CellID) lua.Value {
	if id == 0 {
		return lua.Nil
	}
	if name, ok := raw.OrEmpty(lua.At(r.Registry[Cells], int(id))).RawGetString("id").(lua.String); ok {
		return name
	}
	return lua.String(r.Game.Catalog.Cells[id].ID)
}
