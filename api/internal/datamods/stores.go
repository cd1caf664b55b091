package datamods

import (
	"cmp"
	"slices"
	"strconv"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/data"
	"drl/engine/grid"
	"drl/engine/shop"
	"drl/engine/text"
	"drl/lua"
)

const counterID = "store_counter"

// storesTable returns the global of that name. It exists only once a manifest has a
// store, so that the name is free for a script that knows nothing of shops.
func storesTable(r *host.Runtime) *lua.Table {
	if r.Game.Shops {
		return raw.Table(r.VM.Globals(), "stores")
	}
	return raw.Empty
}

func storeEntry(r *host.Runtime, id int) *lua.Table {
	return raw.OrEmpty(storesTable(r).RawGet(lua.Int(id)))
}

// DefineStore creates a store, or gives one the name and greeting that are not empty.
func DefineStore(r *host.Runtime, at host.Place, store shop.Store) {
	r.Define(at, func(c *host.Call) {
		if !c.Game.Shops {
			openShops(c)
		}
		entry := storeEntry(c.Runtime, store.ID)
		if entry == raw.Empty {
			entry = lua.NewTable(0, 5)
			entry.RawSetString("id", lua.Int(store.ID))
			entry.RawSetString("name", lua.String("Store "+strconv.Itoa(store.ID)))
			entry.RawSetString("items", lua.NewTable(0, 0))
			entry.RawSetString("data", dataTable(data.OfObject()))
			c.L.RawSet(raw.EnsureTable(c.VM.Globals(), "stores"), lua.Int(store.ID), entry)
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
		t.RawSetString(key, lua.String(raw.Shortened(text.Escape(plain))))
	}
}

func openShops(c *host.Call) {
	c.Game.Shops, c.Game.Bounties = true, true
	c.VM.Globals().RawSetString("stores", lua.NewTable(0, 0))
	var flags engine.Flags
	flags.Set(engine.IFNoDestroy, true)
	counter := lua.NewTable(0, 16)
	for _, field := range [][2]string{{"name", "counter"}, {"ascii", "$"}, {"good", "beneficial"}, {"desc", "buys and sells"}} {
		counter.RawSetString(field[0], lua.String(field[1]))
	}
	counter.RawSetString("type", lua.Int(int(engine.Lever)))
	counter.RawSetString("color", lua.Int(engine.Yellow))
	counter.RawSetString("weight", lua.Int(0))
	counter.RawSetString("flags", raw.FlagTable(flags))
	c.Register(c.Registry[host.Items], counterID, counter, lua.Nil)
}

// Stock lists an item in a store, unless it has been removed. It reports whether the item is known.
func Stock(r *host.Runtime, store int, id string) bool {
	proto := r.LookUp(host.Items, lua.String(id))
	if list := raw.Table(storeEntry(r, store), "items"); proto != nil && !raw.Bool(proto, "removed") && list != raw.Empty {
		lua.Append(list, lua.String(id))
	}
	return proto != nil
}

// Store returns a store with its wares; with only, just the item of that id.
func (s Broker) Store(id int, only string) engine.Store {
	entry := storeEntry(s.Runtime, id)
	store := engine.Store{Name: raw.Shortened(raw.String(entry, "name")), Greeting: raw.Shortened(raw.String(entry, "greeting"))}
	for _, listed := range raw.Elements(raw.Table(entry, "items")) {
		if only != "" && listed != lua.String(only) {
			continue
		}
		if p := s.LookUp(host.Items, listed); p != nil && !raw.Bool(p, "removed") {
			store.Wares = append(store.Wares, engine.Ware{
				Item: things.ItemFrom(s.Runtime, p), Locked: raw.Bool(p, "locked"), Heading: raw.Shortened(raw.String(p, "heading")),
				Description: raw.Shortened(raw.String(p, "desc")),
			})
		}
	}
	return store
}

// Sample returns an item that the game does not know of, to be looked at.
func (s Broker) Sample(id string) *engine.Item {
	return things.ItemFrom(s.Runtime, raw.Table(s.Registry[host.Items], id))
}

// Bounty returns the coins that a being from a script is worth.
func (s Broker) Bounty(b *engine.Being) int {
	if proto := s.ProtoOf(&b.Thing); !raw.Bool(proto, "data") {
		return raw.Limited(proto, "danger", raw.U16)
	}
	return 0 // it has money rules of its own
}

// dropCounter returns nil if there is no room.
func dropCounter(r *host.Runtime, store int, at grid.Coord) *engine.Item {
	it := r.Scripts.NewItem(counterID)
	if it == nil {
		return nil
	}
	it.Goods.Counter, it.Goods.Store = true, store
	it.Name = raw.Shortened(cmp.Or(raw.String(storeEntry(r, store), "name"), it.Name))
	it.Flags.Set(engine.IFPluralName, true)
	if !r.Game.DropItem(it, at) {
		return nil
	}
	return it
}

// AddCounter gives a generated level of even depth the store whose turn it is.
func AddCounter(r *host.Runtime) {
	depth := r.Game.Player.Depth
	if !r.Game.Shops || depth%2 != 0 {
		return
	}
	var stocked []int
	for id, store := range lua.Pairs(storesTable(r)) {
		if lua.Len(raw.Table(raw.OrEmpty(store), "items")) > 0 {
			number, _ := lua.ToNumber(id)
			stocked = append(stocked, int(raw.WholeNumber(number)))
		}
	}
	slices.Sort(stocked)
	if len(stocked) == 0 {
		return
	}
	if at, found := r.Game.CounterSpot(); found {
		dropCounter(r, stocked[(depth/2-1)%len(stocked)], at)
	}
}

func declareStores(d *host.Builder) {
	d.Variable("stores", "table", "Once a manifest has a store: each by its number, as { id, name, greeting, items, data }.")
	host.Bind2(d, "level:drop_store(id: number, at: spot) -> item?", "Places the counter of a manifest's store at or near a square.",
		func(c *host.Call, id float64, at grid.Coord) {
			things.MakeRoom(c)
			if storesTable(c.Runtime).RawGet(lua.Number(id)) == lua.Nil {
				c.Fail("unknown-id", "no manifest has a store number %s", lua.FormatNumber(id))
			}
			c.GiveItem(dropCounter(c.Runtime, int(raw.WholeNumber(id)), at))
		})
}
