package world

import (
	"slices"

	"drl/api/internal/content"
	"drl/api/internal/host"
	"drl/api/internal/library"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// accepted lists what a requirement allows: itself, or a list's or set's members.
func accepted(requirement lua.Value) []lua.Value {
	if t, isTable := requirement.(*lua.Table); isTable {
		return raw.Members(t)
	}
	return []lua.Value{requirement}
}

func meets(c *host.Call, proto, reqs *lua.Table) bool {
	for name, requirement := range lua.Pairs(reqs) {
		value, options := proto.RawGet(name), accepted(requirement)
		if c.Charge(5 + len(options)); name == lua.String("group") {
			value = content.Group(proto, c.Later())
		}
		set, isSet := value.(*lua.Table)
		met := isSet
		for _, option := range options {
			if isSet {
				met = met && lua.Truthy(set.RawGet(option))
			} else {
				met = met || option == value
			}
		}
		if !met {
			return false
		}
	}
	return true
}

func weigh(c *host.Call, proto, weights *lua.Table, firstOnly bool) float64 {
	weight := raw.Number(proto, "weight")
	for key, factor := range lua.Pairs(weights) {
		c.Charge(5)
		if lua.Truthy(raw.Table(proto, "flags").RawGet(key)) || lua.Truthy(proto.RawGet(key)) || proto.RawGetString("id") == key ||
			raw.Is[lua.String](key) && raw.Table(proto, "tags").RawGet(key) == lua.True {
			weight *= c.As("each weight", factor, host.KindNumber).Number
			if firstOnly {
				break
			}
		}
	}
	return weight
}

// query is what a selection is asked for.
type query struct {
	danger        int
	weights, reqs *lua.Table
}

func queryOf(c *host.Call, danger, weights, reqs host.Arg) query {
	if !danger.Given() {
		danger.Int = c.Game.Level.Danger
	}
	return query{danger.Int, raw.OrEmpty(weights.Value), raw.OrEmpty(reqs.Value)}
}

func queryIn(c *host.Call, options *lua.Table) query {
	return queryOf(c, c.Option(options, "level", host.KindInt), c.Option(options, "weights", host.KindTable),
		c.Option(options, "reqs", host.KindTable))
}

func hasFlag(proto *lua.Table, flag engine.Flag) bool {
	return lua.Truthy(lua.At(raw.Table(proto, "flags"), int(flag)))
}

// itemTable weighs the eligible items; factor, unless nil, scales each.
func itemTable(c *host.Call, q query, factor func(proto *lua.Table) float64) library.WeightTable {
	w, margin, found := library.NewWeightTable(), c.Game.Level.Danger-library.Difficulty(c), things.Record(c.Runtime, "items_found")
	all := host.Entries(c.Registry[host.Items])
	c.ChargeEach(len(all), 10)
	for _, p := range all {
		if raw.Number(p, "weight") <= 0 || raw.Number(p, "level") > float64(q.danger) || hasFlag(p, engine.IFExotic) && margin <= 0 ||
			hasFlag(p, engine.IFUnique) && (margin <= 3 || raw.Bool(found, raw.String(p, "id"))) || !meets(c, p, q.reqs) ||
			raw.Bool(p, "__max_level") && q.danger > raw.Int(p, "__max_level") {
			continue
		}
		weight := weigh(c, p, q.weights, false)
		if factor != nil {
			weight *= factor(p)
		}
		w.Add(p, weight)
	}
	return w
}

// rollItem draws from the table that the options describe, with one unique to a
// level. It reuses the table that it returns, if given it back.
func rollItem(c *host.Call, options *lua.Table, w library.WeightTable) (*lua.Table, library.WeightTable) {
	flags := &c.Game.Level.Flags
	if w.Table == nil {
		types := options.RawGetString("type")
		mod := func(key string) float64 {
			return c.As(key, raw.First(options.RawGetString(key), lua.Int(1)), host.KindNumber).Number
		}
		unique, exotic, special := mod("unique_mod"), mod("exotic_mod"), mod("special_mod")
		if flags.Has(engine.LFUniqueItem) {
			unique = 0
		}
		ofType := lua.NewTable(0, 1)
		ofType.RawSetString("type", types)
		w = itemTable(c, queryIn(c, options), func(p *lua.Table) float64 {
			switch {
			case !meets(c, p, ofType):
				return 0
			case hasFlag(p, engine.IFUnique):
				return unique * special
			case hasFlag(p, engine.IFExotic):
				return exotic * special
			}
			return 1
		})
	}
	proto, _ := library.Roll(c, w).(*lua.Table)
	if proto != nil && hasFlag(proto, engine.IFUnique) {
		flags.Set(engine.LFUniqueItem, true)
		return proto, library.WeightTable{}
	}
	return proto, w
}

func beingTable(c *host.Call, q query, mod host.Arg, groups bool) library.WeightTable {
	if !mod.Given() {
		mod.Int = min(max(3*(library.Difficulty(c)-2), 0), 6)
	}
	w, all, fits := library.NewWeightTable(), host.Entries(c.Registry[host.Beings]), BiomeTest(c.Runtime)
	if groups {
		all = append(all, host.Entries(c.Registry[host.BeingGroups])...)
	}
	c.ChargeEach(len(all), 10)
	unregistered := func(member lua.Value) bool {
		c.Charge(5)
		return c.LookUp(host.Beings, raw.OrEmpty(member).RawGetString("being")) == nil
	}
	for _, p := range all {
		switch {
		case raw.Number(p, "weight") <= 0, raw.Int(p, "min_lev") > q.danger+mod.Int, q.danger > raw.Int(p, "max_lev"), !meets(c, p, q.reqs),
			!fits(p):
		case raw.Bool(p, "is_group"):
			if !slices.ContainsFunc(raw.Elements(raw.Table(p, "beings")), unregistered) {
				w.Add(p, raw.Number(p, "weight"))
			}
		default:
			w.Add(p, weigh(c, p, q.weights, false))
		}
	}
	return w
}

// beingChoices reads the options of roll_being and flood_monsters.
func beingChoices(c *host.Call, options *lua.Table, groups bool) library.WeightTable {
	list := c.Option(options, "list", host.KindTable)
	if !list.Given() {
		return beingTable(c, queryIn(c, options), c.Option(options, "diffmod", host.KindInt), groups)
	}
	if list.Table.Metatable == library.WeightMeta {
		return library.WeightTable{Table: list.Table}
	}
	w := library.NewWeightTable()
	c.Pairs(list.Table, func(id, weight lua.Value) {
		if raw.Is[lua.Number](id) {
			id, weight = weight, lua.Nil
		}
		library.AddWeighted(c, w, c.As("each entry of list", id, host.KindBeingID).Table, weight)
	})
	return w
}

// rollBeing returns a being's or a group's prototype.
func rollBeing(c *host.Call, w library.WeightTable) *lua.Table {
	if w.Size() == 0 {
		c.Fail("nothing-to-roll", "no being fits: check level, reqs and list")
	}
	rolled := c.As("each choice", library.Roll(c, w), host.KindTable, host.KindBeingID)
	return rolled.Table
}

// floodMonsters drops what next gives until a budget is spent.
func floodMonsters(c *host.Call, options *lua.Table, next func() *lua.Table) {
	danger, amount := c.Option(options, "danger", host.KindNumber), c.Option(options, "amount", host.KindNumber)
	if !danger.Given() && !amount.Given() {
		c.Fail("bad-argument", "it needs danger or amount")
	}
	area, empty := areaOr(c.Option(options, "area", host.KindArea), grid.Full), c.Option(options, "flags", host.KindEmptiness)
	drop := func(p *lua.Table, at grid.Coord) bool {
		danger.Number -= raw.Number(p, "danger")
		return dropBeing(c, things.CreateBeing(c, p), at) != nil
	}
	for (!danger.Given() || danger.Number > 0) && (!amount.Given() || amount.Number > 0) {
		at, found := randomSquare(c, area, empty.Emptiness(engine.SpawnEmpty), nil)
		if !found {
			return
		}
		p := next()
		if !raw.Bool(p, "is_group") {
			amount.Number--
			if !drop(p, at) {
				return
			}
			continue
		}
		for _, member := range raw.Elements(raw.Table(p, "beings")) {
			for range c.ResolveRange(raw.First(raw.OrEmpty(member).RawGetString("amount"), lua.Int(1))) {
				drop(c.Entry(host.Beings, raw.OrEmpty(member).RawGetString("being")), at)
			}
		}
	}
}

func declareSelection(d *host.Builder) {
	host.Bind2(d, "core.proto_reqs_met(proto: table, reqs: table?) -> boolean",
		"Whether a prototype meets the requirements, as the level's rolls read them.",
		func(c *host.Call, proto *lua.Table, reqs host.Optional[*lua.Table]) {
			c.GiveBool(meets(c, proto, reqs.Or(raw.Empty)))
		})
	host.Bind3(d, "core.proto_weight(proto: table, weights: table?, first_only: boolean?) -> number",
		"A prototype's weight times the factors for its flags, fields and id.",
		func(c *host.Call, proto *lua.Table, weights host.Optional[*lua.Table], firstOnly bool) {
			c.Give(lua.Number(weigh(c, proto, weights.Or(raw.Empty), firstOnly)))
		})
	host.Bind1(d, "level:flood_items(options: table)", "Drops { amount } random items; it takes the options of roll_item too.",
		func(c *host.Call, options *lua.Table) {
			var w library.WeightTable
			for range c.As("amount", options.RawGetString("amount"), host.KindInt).Int {
				var proto *lua.Table
				at, found := randomSquare(c, grid.Full, engine.LootEmpty, nil)
				proto, w = rollItem(c, options, w)
				if !found || proto == nil {
					return
				}
				DropItem(c, things.CreateItem(c, proto, true), at)
			}
		})
	host.Bind1(d, "level:flood_monster(options: table)",
		"Drops one kind of monster until a budget is spent: { id, danger, amount, area, flags }.",
		func(c *host.Call, options *lua.Table) {
			proto := c.As("id", options.RawGetString("id"), host.KindBeingID).Table
			floodMonsters(c, options, func() *lua.Table { return proto })
		})
	host.Bind1(d, "level:flood_monsters(options: table)",
		"Drops random monsters: { danger, amount, area, flags, no_groups } and the options of roll_being.",
		func(c *host.Call, options *lua.Table) {
			w := beingChoices(c, options, !raw.Bool(options, "no_groups"))
			floodMonsters(c, options, func() *lua.Table { return rollBeing(c, w) })
		})
	host.Bind4(d, "level:get_being_table(danger: int?, weights: table?, reqs: table?, mod: int?) -> weight_table",
		"The beings and groups that fit a danger level.", func(c *host.Call, danger, weights, reqs, mod *host.Arg) {
			c.Give(beingTable(c, queryOf(c, *danger, *weights, *reqs), *mod, true).Table)
		})
	host.Bind3(d, "level:get_item_table(danger: int?, weights: table?, reqs: table?) -> weight_table", "The items that fit a danger level.",
		func(c *host.Call, danger, weights, reqs *host.Arg) {
			c.Give(itemTable(c, queryOf(c, *danger, *weights, *reqs), nil).Table)
		})
	host.Bind1(d, "level:roll_being(options: table?) -> string", "Draws a being's id: { level, weights, reqs, diffmod, list }.",
		func(c *host.Call, options host.Optional[*lua.Table]) {
			c.Give(rollBeing(c, beingChoices(c, options.Or(raw.Empty), false)).RawGetString("id"))
		})
	host.Bind1(d, "level:roll_item(options: table?) -> string?",
		"Draws an item's id, or nil: { level, type, reqs, weights, unique_mod, exotic_mod, special_mod }.",
		func(c *host.Call, options host.Optional[*lua.Table]) {
			if proto, _ := rollItem(c, options.Or(raw.Empty), library.WeightTable{}); proto != nil {
				c.Give(proto.RawGetString("id"))
			} else {
				c.Give(lua.Nil)
			}
		})
}
