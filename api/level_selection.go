package api

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// accepted lists what a requirement allows: itself, or a list's or set's members.
func accepted(requirement lua.Value) []lua.Value {
	if t, isTable := requirement.(*lua.Table); isTable {
		return members(t)
	}
	return []lua.Value{requirement}
}

func (s *scope) meets(proto, reqs *lua.Table) bool {
	for name, requirement := range lua.Pairs(reqs) {
		value, options := proto.RawGet(name), accepted(requirement)
		s.charge(5 + len(options))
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

func (s *scope) weigh(proto, weights *lua.Table, firstOnly bool) float64 {
	weight := numberField(proto, "weight")
	for key, factor := range lua.Pairs(weights) {
		s.charge(5)
		if lua.Truthy(tableField(proto, "flags").RawGet(key)) || lua.Truthy(proto.RawGet(key)) || proto.RawGetString("id") == key {
			weight *= s.as("each weight", factor, kindNumber).f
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

func (s *scope) queryOf(danger, weights, reqs arg) query {
	if !danger.given() {
		danger.n = s.game.Level.Danger
	}
	return query{danger.n, orEmpty(weights.value), orEmpty(reqs.value)}
}

func (s *scope) queryIn(options *lua.Table) query {
	return s.queryOf(s.option(options, "level", kindInt), s.option(options, "weights", kindTable), s.option(options, "reqs", kindTable))
}

func hasFlag(proto *lua.Table, flag engine.Flag) bool {
	return lua.Truthy(lua.At(tableField(proto, "flags"), int(flag)))
}

// itemTable weighs the eligible items; factor, unless nil, scales each.
func (s *scope) itemTable(q query, factor func(proto *lua.Table) float64) weightTable {
	w, margin, found := newWeightTable(), s.game.Level.Danger-s.difficulty(), s.record("items_found")
	all := entries(s.registry[items])
	s.chargeEach(len(all), 10)
	for _, p := range all {
		if numberField(p, "weight") <= 0 || numberField(p, "level") > float64(q.danger) || hasFlag(p, engine.IFExotic) && margin <= 0 ||
			hasFlag(p, engine.IFUnique) && (margin <= 3 || boolField(found, stringField(p, "id"))) || !s.meets(p, q.reqs) {
			continue
		}
		weight := s.weigh(p, q.weights, false)
		if factor != nil {
			weight *= factor(p)
		}
		w.add(p, weight)
	}
	return w
}

// rollItem draws from the table that the options describe, with one unique to a
// level. It reuses the table that it returns, if given it back.
func (s *scope) rollItem(options *lua.Table, w weightTable) (*lua.Table, weightTable) {
	flags := &s.game.Level.Flags
	if w.Table == nil {
		types := options.RawGetString("type")
		mod := func(key string) float64 { return s.as(key, first(options.RawGetString(key), lua.Int(1)), kindNumber).f }
		unique, exotic, special := mod("unique_mod"), mod("exotic_mod"), mod("special_mod")
		if flags.Has(engine.LFUniqueItem) {
			unique = 0
		}
		ofType := lua.NewTable(0, 1)
		ofType.RawSetString("type", types)
		w = s.itemTable(s.queryIn(options), func(p *lua.Table) float64 {
			switch {
			case !s.meets(p, ofType):
				return 0
			case hasFlag(p, engine.IFUnique):
				return unique * special
			case hasFlag(p, engine.IFExotic):
				return exotic * special
			}
			return 1
		})
	}
	proto, _ := s.roll(w).(*lua.Table)
	if proto != nil && hasFlag(proto, engine.IFUnique) {
		flags.Set(engine.LFUniqueItem, true)
		return proto, weightTable{}
	}
	return proto, w
}

func (s *scope) beingTable(q query, mod arg, groups bool) weightTable {
	if !mod.given() {
		mod.n = min(max(3*(s.difficulty()-2), 0), 6)
	}
	w, all, fits := newWeightTable(), entries(s.registry[beings]), s.biomeTest()
	if groups {
		all = append(all, entries(s.registry[beingGroups])...)
	}
	s.chargeEach(len(all), 10)
	unregistered := func(member lua.Value) bool {
		s.charge(5)
		return s.lookUp(beings, orEmpty(member).RawGetString("being")) == nil
	}
	for _, p := range all {
		switch {
		case numberField(p, "weight") <= 0, intField(p, "min_lev") > q.danger+mod.n, q.danger > intField(p, "max_lev"), !s.meets(p, q.reqs),
			!fits(p):
		case boolField(p, "is_group"):
			if !slices.ContainsFunc(elements(tableField(p, "beings")), unregistered) {
				w.add(p, numberField(p, "weight"))
			}
		default:
			w.add(p, s.weigh(p, q.weights, false))
		}
	}
	return w
}

// beingChoices reads the options of roll_being and flood_monsters.
func (s *scope) beingChoices(options *lua.Table, groups bool) weightTable {
	list := s.option(options, "list", kindTable)
	if !list.given() {
		return s.beingTable(s.queryIn(options), s.option(options, "diffmod", kindInt), groups)
	}
	if list.table.Metatable == weightMeta {
		return weightTable{list.table}
	}
	w := newWeightTable()
	s.pairs(list.table, func(id, weight lua.Value) {
		if is[lua.Number](nil, id) {
			id, weight = weight, lua.Nil
		}
		s.addWeighted(w, s.as("each entry of list", id, kindBeingID).table, weight)
	})
	return w
}

// rollBeing returns a being's or a group's prototype.
func (s *scope) rollBeing(w weightTable) *lua.Table {
	if w.size() == 0 {
		s.fail("nothing-to-roll", "no being fits: check level, reqs and list")
	}
	rolled := s.as("each choice", s.roll(w), kindTable, kindBeingID)
	return rolled.table
}

// floodMonsters drops what next gives until a budget is spent.
func (c *call) floodMonsters(options *lua.Table, next func() *lua.Table) {
	danger, amount := c.option(options, "danger", kindNumber), c.option(options, "amount", kindNumber)
	if !danger.given() && !amount.given() {
		c.fail("bad-argument", "it needs danger or amount")
	}
	area, empty := areaOr(c.option(options, "area", kindArea), grid.Full), c.option(options, "flags", kindEmptiness)
	drop := func(p *lua.Table, at grid.Coord) bool {
		danger.f -= numberField(p, "danger")
		return c.dropBeing(c.createBeing(p), at) != nil
	}
	for (!danger.given() || danger.f > 0) && (!amount.given() || amount.f > 0) {
		at, found := c.randomSquare(area, empty.emptiness(engine.SpawnEmpty), nil)
		if !found {
			return
		}
		p := next()
		if !boolField(p, "is_group") {
			amount.f--
			if !drop(p, at) {
				return
			}
			continue
		}
		for _, member := range elements(tableField(p, "beings")) {
			for range c.resolveRange(first(orEmpty(member).RawGetString("amount"), lua.Int(1))) {
				drop(c.entry(beings, orEmpty(member).RawGetString("being")), at)
			}
		}
	}
}

func init() {
	bind("core.proto_reqs_met(proto: table, reqs: table?) -> boolean",
		"Whether a prototype meets the requirements, as the level's rolls read them.", func(c *call) {
			c.giveBool(c.meets(c.args[0].table, orEmpty(c.args[1].value)))
		})
	bind("core.proto_weight(proto: table, weights: table?, first_only: boolean?) -> number",
		"A prototype's weight times the factors for its flags, fields and id.", func(c *call) {
			c.give(lua.Number(c.weigh(c.args[0].table, orEmpty(c.args[1].value), c.args[2].truthy())))
		})
	bind("level:flood_items(options: table)", "Drops { amount } random items; it takes the options of roll_item too.", func(c *call) {
		options := c.args[0].table
		var w weightTable
		for range c.as("amount", options.RawGetString("amount"), kindInt).n {
			var proto *lua.Table
			at, found := c.randomSquare(grid.Full, engine.LootEmpty, nil)
			proto, w = c.rollItem(options, w)
			if !found || proto == nil {
				return
			}
			c.dropItem(c.createItem(proto, true), at)
		}
	})
	bind("level:flood_monster(options: table)", "Drops one kind of monster until a budget is spent: { id, danger, amount, area, flags }.",
		func(c *call) {
			proto := c.as("id", c.args[0].table.RawGetString("id"), kindBeingID).table
			c.floodMonsters(c.args[0].table, func() *lua.Table { return proto })
		})
	bind("level:flood_monsters(options: table)",
		"Drops random monsters: { danger, amount, area, flags, no_groups } and the options of roll_being.", func(c *call) {
			w := c.beingChoices(c.args[0].table, !boolField(c.args[0].table, "no_groups"))
			c.floodMonsters(c.args[0].table, func() *lua.Table { return c.rollBeing(w) })
		})
	bind("level:get_being_table(danger: int?, weights: table?, reqs: table?, mod: int?) -> weight_table",
		"The beings and groups that fit a danger level.", func(c *call) {
			c.give(c.beingTable(c.queryOf(c.args[0], c.args[1], c.args[2]), c.args[3], true).Table)
		})
	bind("level:get_item_table(danger: int?, weights: table?, reqs: table?) -> weight_table", "The items that fit a danger level.",
		func(c *call) {
			c.give(c.itemTable(c.queryOf(c.args[0], c.args[1], c.args[2]), nil).Table)
		})
	bind("level:roll_being(options: table?) -> string", "Draws a being's id: { level, weights, reqs, diffmod, list }.", func(c *call) {
		c.give(c.rollBeing(c.beingChoices(orEmpty(c.args[0].value), false)).RawGetString("id"))
	})
	bind("level:roll_item(options: table?) -> string?",
		"Draws an item's id, or nil: { level, type, reqs, weights, unique_mod, exotic_mod, special_mod }.", func(c *call) {
			if proto, _ := c.rollItem(orEmpty(c.args[0].value), weightTable{}); proto != nil {
				c.give(proto.RawGetString("id"))
			} else {
				c.give(lua.Nil)
			}
		})
}
