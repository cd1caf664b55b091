package generator

import (
	"slices"
	"unicode/utf8"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/gen"
	"drl/lua"
)

// plan is a vault's blueprint, as read for one placing.
type plan struct {
	proto    *lua.Table
	tile     *gen.Tile
	shuffles [][]rune
	meanings map[rune]*meaning
}

// meaning is what a character of a vault stands for: one of each list, for every square anew.
type meaning struct {
	entry                lua.Value
	cells, beings, items []lua.Value
	lights               engine.Light
}

// readPlan reads the drawing, and raises unless the legend has all its characters. It looks no id up.
func readPlan(c *host.Call, proto *lua.Table) *plan {
	p, source := &plan{proto: proto, meanings: map[rune]*meaning{}}, raw.String(proto, "map")
	entries := map[rune]lua.Value{}
	encoding := byCharacter(c, raw.Table(proto, "legend"), func(char rune, entry lua.Value) { entries[char] = entry })
	use := func(char rune) (engine.CellID, bool) {
		if char != ' ' && p.meanings[char] == nil && entries[char] != nil {
			p.meanings[char] = &meaning{entry: entries[char]}
		}
		return 0, char == ' ' || entries[char] != nil
	}
	c.Charge(20 + 4*len(source))
	var err error
	p.tile, err = gen.ParseDrawing(source, encoding)
	failInMap(c, err, "ragged-map", source, gen.DrawingRows)
	c.Charge(len(p.tile.Chars))
	failInMap(c, p.tile.Translate(use), "unmapped-character", source, gen.DrawingRows)
	for _, group := range raw.Texts(proto, "shuffle") {
		c.Charge(20 * len(group))
		chars, seen := gen.Characters(group, encoding == gen.UTF8 && utf8.ValidString(group)), map[rune]bool{}
		for _, char := range chars {
			if _, known := use(char); !known || char == ' ' {
				c.FailAt(c.LocateField("shuffle"), "unmapped-character", "shuffle has the character %q, which the legend lacks", string(char))
			} else if seen[char] {
				c.FailAt(c.LocateField("shuffle"), "bad-field", "shuffle has the character %q twice in %s", string(char), raw.Quoted(group))
			}
			seen[char] = true
		}
		p.shuffles = append(p.shuffles, chars)
	}
	return p
}

// alternatives lists the specs in an id, a function, false, or a list of them. A list's named fields go to each.
func alternatives(c *host.Call, v lua.Value, depth int) (specs []lua.Value) {
	list, isList := v.(*lua.Table)
	if !isList || depth == 2 {
		return []lua.Value{v}
	}
	c.IPairs(list, func(_ int, element lua.Value) {
		for _, spec := range alternatives(c, element, depth+1) {
			withFields, isTable := spec.(*lua.Table)
			if !isTable {
				withFields = raw.List(spec)
			}
			withFields = c.Copied(withFields)
			for _, key := range raw.StringKeys(list) {
				raw.SetDefault(withFields, key, list.RawGetString(key))
			}
			specs = append(specs, withFields)
		}
	})
	return specs
}

// readLegend raises for any mistake in the entries that are in use, whichever the dice would pick.
func (p *plan) readLegend(c *host.Call) {
	for _, char := range slices.Concat(append(p.shuffles, p.tile.Chars)...) {
		m := p.meanings[char]
		if m == nil || m.entry == nil {
			continue
		}
		m.cells = alternatives(c, m.entry, 0)
		var extras legendEntry
		if extras.extras, _ = m.entry.(*lua.Table); extras.extras != nil {
			m.beings, m.items = alternatives(c, extras.extras.RawGetString("being"), 0), alternatives(c, extras.extras.RawGetString("item"), 0)
			extras.extras = c.Copied(extras.extras)
			extras.extras.RawSetString("being", lua.Nil)
			extras.extras.RawSetString("item", lua.Nil)
			readExtras(c, char, &extras)
		}
		m.entry, m.lights = nil, extras.lights
		for _, spec := range slices.DeleteFunc(slices.Clone(m.cells), isComputed) {
			entryCell(c, char, spec)
		}
		for _, spec := range slices.DeleteFunc(slices.Clone(m.beings), isComputed) {
			entrySpec(c, char, host.Beings, host.KindBeingID, spec)
		}
		for _, spec := range slices.DeleteFunc(slices.Clone(m.items), isComputed) {
			entrySpec(c, char, host.Items, host.KindItemID, spec)
		}
	}
}

func isComputed(spec lua.Value) bool { return raw.Is[*lua.Function](entryID(spec)) }

// pick draws one of the specs, and asks it for its id if it is a function.
func pick(c *host.Call, specs []lua.Value) lua.Value {
	if len(specs) == 0 {
		return lua.Nil
	}
	spec := specs[0]
	if len(specs) > 1 {
		spec = specs[c.Game.Rand.Below(len(specs))]
	}
	if !isComputed(spec) {
		return spec
	}
	result := c.Call(entryID(spec))
	if fields, isTable := spec.(*lua.Table); isTable && raw.IsID(result) {
		fields = c.Copied(fields)
		lua.SetAt(fields, 1, result)
		return fields
	}
	return result
}

// roll shuffles the characters, and picks each square's cell.
func (p *plan) roll(c *host.Call) {
	for _, group := range p.shuffles {
		c.ChargeEach(len(p.tile.Chars), len(group))
		traded := shuffled(c, group)
		for i, char := range p.tile.Chars {
			if n := slices.Index(group, char); n >= 0 {
				p.tile.Chars[i] = traded[n]
			}
		}
	}
	c.ChargeEach(len(p.tile.Chars), 10)
	for i, char := range p.tile.Chars {
		if char != ' ' {
			p.tile.Cells[i] = entryCell(c, char, pick(c, p.meanings[char].cells))
		}
	}
}

func shuffled[T any](c *host.Call, list []T) []T {
	list = slices.Clone(list)
	for i := len(list) - 1; i > 0; i-- {
		j := c.Game.Rand.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}

// orientations returns the tile in each way that it may lie, in random order.
func (p *plan) orientations(c *host.Call) (all []*gen.Tile) {
	if !raw.Bool(p.proto, "turn") {
		return []*gen.Tile{p.tile}
	}
	for i := range 8 {
		t := wholeTile(c, p.tile).Clone()
		if t.Rotate(i); i >= 4 {
			t.FlipX()
		}
		all = append(all, t)
	}
	return shuffled(c, all)
}

// piece returns the shape of the plan's tile in one of its orientations.
func (p *plan) piece(c *host.Call, t *gen.Tile) *gen.Piece {
	c.ChargeEach(len(t.Cells), 30)
	isRift := func(spec lua.Value) bool {
		proto := c.LookUp(host.Items, entryID(spec))
		return proto != nil && raw.Int(proto, "type") == int(engine.Teleporter)
	}
	isThing := func(spec lua.Value) bool { return lua.Truthy(entryID(spec)) }
	return gen.NewPiece(t, func(i int) gen.Ground {
		m := p.meanings[t.Chars[i]]
		switch {
		case m == nil:
			return gen.Untouched
		case t.Cells[i] != 0:
			return groundOf(&c.Game.Catalog.Cells[t.Cells[i]], slices.ContainsFunc(m.items, isRift))
		case slices.ContainsFunc(m.items, isRift):
			return gen.Harmful
		case slices.ContainsFunc(m.beings, isThing) || slices.ContainsFunc(m.items, isThing):
			return gen.Borrowed
		}
		return gen.Untouched
	})
}

func groundOf(cell *engine.Cell, rift bool) gen.Ground {
	switch {
	case walkable(cell) && (rift || cell.Is(engine.CFHazard)):
		return gen.Harmful
	case walkable(cell):
		return gen.Open
	case cell.Is(engine.CFPushable) || cell.Hooks.Has(engine.OnCellAct):
		return gen.Barred
	}
	return gen.Solid
}

// blaming has the mistakes that read finds named after a vault, and looked for where it is registered.
func blaming(c *host.Call, proto *lua.Table, read func()) {
	what, checking := c.What, c.Checking
	defer func() { c.What, c.Checking = what, checking }()
	c.What, c.Checking = "vault "+raw.Quoted(raw.String(proto, "id")), whereIs(c.Runtime, proto)
	read()
}

func whereIs(r *host.Runtime, proto *lua.Table) lua.Position {
	origin, _ := r.Origin("vaults", raw.String(proto, "id"))
	return lua.Position{File: origin.File, Line: origin.Line}
}

func hasTag(proto *lua.Table, tag string) bool { return slices.Contains(raw.Texts(proto, "tags"), tag) }
