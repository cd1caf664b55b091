package api

import (
	"cmp"
	"slices"
	"strconv"

	"drl/engine"
	"drl/engine/data"
	"drl/engine/grid"
	"drl/engine/shop"
	"drl/engine/text"
	"drl/lua"
)

const counterID = "store_counter"

// stores returns the global of that name. It exists only once a manifest has a
// store, so that the name is free for a script that knows nothing of shops.
func (r *Runtime) stores() *lua.Table {
	if r.game.Shops {
		return tableField(r.vm.Globals(), "stores")
	}
	return emptyTable
}

func (r *Runtime) storeEntry(id int) *lua.Table { return orEmpty(r.stores().RawGet(lua.Int(id))) }

// DefineStore creates a store, or gives one the name and greeting that are not empty.
func (r *Runtime) DefineStore(at Place, store shop.Store) {
	r.define(at, func(s *scope) {
		if !s.game.Shops {
			s.openShops()
		}
		entry := s.storeEntry(store.ID)
		if entry == emptyTable {
			entry = lua.NewTable(0, 5)
			entry.RawSetString("id", lua.Int(store.ID))
			entry.RawSetString("name", lua.String("Store "+strconv.Itoa(store.ID)))
			entry.RawSetString("items", lua.NewTable(0, 0))
			entry.RawSetString("data", dataTable(data.OfObject()))
			s.L.RawSet(s.stores(), lua.Int(store.ID), entry)
		}
		setText(entry, "name", store.Name)
		setText(entry, "greeting", store.Greeting)
		if store.Data.Given() {
			entry.RawSetString("data", dataTable(store.Data))
		}
	})
}

// setText gives a field a data file's text, unless that is empty.
func setText(t *lua.Table, key, plain string) {
	if plain != "" {
		t.RawSetString(key, lua.String(shortened(text.Escape(plain))))
	}
}

func (s *scope) openShops() {
	s.game.Shops, s.game.Bounties = true, true
	s.vm.Globals().RawSetString("stores", lua.NewTable(0, 0))
	var flags engine.Flags
	flags.Set(engine.IFNoDestroy, true)
	counter := lua.NewTable(0, 16)
	for _, field := range [][2]string{{"name", "counter"}, {"ascii", "$"}, {"good", "beneficial"}, {"desc", "buys and sells"}} {
		counter.RawSetString(field[0], lua.String(field[1]))
	}
	counter.RawSetString("type", lua.Int(int(engine.Lever)))
	counter.RawSetString("color", lua.Int(engine.Yellow))
	counter.RawSetString("weight", lua.Int(0))
	counter.RawSetString("flags", flagTable(flags))
	s.register(s.registry[items], counterID, counter, lua.Nil)
}

// Stock lists an item in a store, unless it has been removed. It reports whether the item is known.
func (r *Runtime) Stock(store int, id string) bool {
	proto := r.lookUp(items, lua.String(id))
	if list := tableField(r.storeEntry(store), "items"); proto != nil && !boolField(proto, "removed") && list != emptyTable {
		lua.Append(list, lua.String(id))
	}
	return proto != nil
}

func (s scripts) Store(id int, only string) engine.Store {
	entry := s.storeEntry(id)
	store := engine.Store{Name: shortened(stringField(entry, "name")), Greeting: shortened(stringField(entry, "greeting"))}
	for _, listed := range elements(tableField(entry, "items")) {
		if only != "" && listed != lua.String(only) {
			continue
		}
		if p := s.lookUp(items, listed); p != nil && !boolField(p, "removed") {
			store.Wares = append(store.Wares, engine.Ware{
				Item: s.itemFrom(p), Locked: boolField(p, "locked"), Heading: shortened(stringField(p, "heading")),
				Description: shortened(stringField(p, "desc")),
			})
		}
	}
	return store
}

func (s scripts) Sample(id string) *engine.Item { return s.itemFrom(tableField(s.registry[items], id)) }

func (s scripts) Bounty(b *engine.Being) int {
	if proto := s.PrototypeOf(&b.Thing); !proto.Bool("data") {
		return limited(proto.Table, "danger", u16)
	}
	return 0 // it has money rules of its own
}

// dropCounter returns nil if there is no room.
func (r *Runtime) dropCounter(store int, at grid.Coord) *engine.Item {
	it := scripts{r}.NewItem(counterID)
	if it == nil {
		return nil
	}
	it.Goods.Counter, it.Goods.Store = true, store
	it.Name = shortened(cmp.Or(stringField(r.storeEntry(store), "name"), it.Name))
	it.Flags.Set(engine.IFPluralName, true)
	if !r.game.DropItem(it, at) {
		return nil
	}
	return it
}

// addCounter gives a generated level of even depth the store whose turn it is.
func (r *Runtime) addCounter() {
	depth := r.game.Player.Depth
	if !r.game.Shops || depth%2 != 0 {
		return
	}
	var stocked []int
	for id, store := range lua.Pairs(r.stores()) {
		if lua.Len(tableField(orEmpty(store), "items")) > 0 {
			number, _ := lua.ToNumber(id)
			stocked = append(stocked, int(wholeNumber(number)))
		}
	}
	slices.Sort(stocked)
	if len(stocked) == 0 {
		return
	}
	if at, found := r.game.CounterSpot(); found {
		r.dropCounter(stocked[(depth/2-1)%len(stocked)], at)
	}
}

func init() {
	variable("stores", "table", "Once a manifest has a store: each by its number, as { id, name, greeting, items, data }.")
	bind("level:drop_store(id: number, at: spot) -> item?", "Places the counter of a manifest's store at or near a square.", func(c *call) {
		c.makeRoom()
		if c.stores().RawGet(lua.Number(c.args[0].f)) == lua.Nil {
			c.fail("unknown-id", "no manifest has a store number %s", lua.FormatNumber(c.args[0].f))
		}
		c.giveItem(c.dropCounter(int(wholeNumber(c.args[0].f)), c.args[1].at))
	})
}
