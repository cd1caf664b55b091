package generator

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/source"
	"drl/lua"
)

// spot is where a vault may go: anywhere in an area, or with its top left square on one.
type spot struct {
	area  grid.Area
	at    host.Arg
	aside bool // as a floor places it by itself: clear of the player, of special rooms and of every route
}

// elbowRoom is how far from the player a floor keeps its vaults.
const elbowRoom = 3

func survey(c *host.Call, where spot) *gen.Site {
	l := &c.Game.Level
	site := &gen.Site{Area: where.area, Start: l.Start, Aside: where.aside, Spend: c.Charge}
	if hero := c.Game.Hero(); hero.Placed && (c.Game.Playing || !site.Start.OnMap()) {
		site.Start = hero.Pos
	}
	for at := range grid.Full.Coords() {
		i, cell, it := at.Index(), l.CellAt(at), l.ItemAt(at)
		if site.Ground[i] = groundOf(cell, it != nil && it.Type == engine.Teleporter); l.Cell(at) == 0 {
			site.Ground[i] = gen.Solid
		}
		site.Taken[i] = it != nil || l.BeingAt(at) != nil || cell.IsExit() || cell.Is(engine.CFStairs) || cell.Is(engine.CFCritical) ||
			at == site.Start || where.aside && (l.Lit(at, engine.NoSpawn) || grid.Square(site.Start, elbowRoom).Contains(at))
	}
	for _, arrival := range l.Arrivals {
		site.Taken[arrival.At.Index()] = true
	}
	for _, v := range l.Vaults {
		site.Others = append(site.Others, v.Area)
	}
	site.Survey()
	return site
}

// place puts a vault on the map, unless there is no room, and runs its OnPlace.
func place(c *host.Call, proto *lua.Table, where spot) (engine.Vault, bool) {
	var p *plan
	blaming(c, proto, func() {
		p = readPlan(c, proto)
		p.readLegend(c)
	})
	if size := p.tile.Size; max(size.X, size.Y) > grid.Width || min(size.X, size.Y) > grid.Height {
		return engine.Vault{}, false
	}
	p.roll(c)
	site := survey(c, where)
	for _, t := range p.orientations(c) {
		piece, corner, fits := p.piece(c, t), where.at.At, false
		if where.at.Given() {
			fits = site.Fits(piece, corner)
		} else {
			corner, fits = site.Find(&c.Game.Rand, piece)
		}
		if fits {
			return p.stamp(c, t, corner), true
		}
	}
	return engine.Vault{}, false
}

func (p *plan) stamp(c *host.Call, t *gen.Tile, corner grid.Coord) engine.Vault {
	l := &c.Game.Level
	v := engine.Vault{
		ID: raw.String(p.proto, "id"), Area: grid.Area{A: corner, B: corner.Add(t.Size).Sub(grid.XY(1, 1))}, Chars: string(t.Chars),
		Welcome: raw.Shortened(raw.String(p.proto, "welcome")),
	}
	l.Vaults = append(l.Vaults, v)
	placeCells(c, t, corner)
	for at, char := range t.Squares(corner) {
		if i, _ := t.Index(at.Sub(corner).Add(grid.XY(1, 1))); t.Cells[i] != 0 {
			l.SetLight(at, engine.Permanent|engine.Blood, false)
			l.HP[at.Index()] = uint8(min(l.CellAt(at).HP, 255))
		}
		if m := p.meanings[char]; m != nil {
			l.SetLight(at, m.lights, true)
			world.DropBeingExt(c, pick(c, m.beings), at)
			world.DropItemExt(c, pick(c, m.items), at)
		}
	}
	if fn := raw.Function(p.proto, "OnPlace"); fn != nil {
		defer c.Traced("vault", v.ID, "OnPlace", fn)()
		c.Call(fn, host.NewArea(v.Area), marksOf(c, v))
	}
	return v
}

func marksOf(c *host.Call, v engine.Vault) *lua.Table {
	c.ChargeEach(len(v.Chars), 5)
	marks, chars := lua.NewTable(0, 0), []rune(v.Chars)
	legend := raw.Table(raw.Table(c.Registry[host.Vaults], v.ID), "legend")
	for at := range v.Area.Coords() {
		key := string(chars[0])
		if asByte := string([]byte{byte(chars[0])}); chars[0] < 256 && legend.RawGetString(asByte) != lua.Nil {
			key = asByte
		}
		if chars = chars[1:]; key != " " {
			lua.Append(raw.EnsureTable(marks, key), host.NewCoord(at))
		}
	}
	return marks
}

func giveVault(c *host.Call, v engine.Vault) {
	c.GiveArea(v.Area)
	c.Give(marksOf(c, v))
	c.GiveString(v.ID)
}

// tagged lists the vaults that have all the tags.
func tagged(r *host.Runtime, tags ...string) []*lua.Table {
	return slices.DeleteFunc(host.Entries(r.Registry[host.Vaults]), func(proto *lua.Table) bool {
		return slices.ContainsFunc(tags, func(tag string) bool { return !hasTag(proto, tag) })
	})
}

// dueWeight is 0 for a vault of other depths.
func dueWeight(r *host.Runtime, proto *lua.Table) float64 {
	lo, hi, limited := raw.RangeOf(proto.RawGetString("depth"))
	if weight := raw.Number(proto, "weight"); weight > 0 && (!limited || lo <= r.Game.Player.Depth && r.Game.Player.Depth <= hi) {
		return min(weight, engine.MaxNumber)
	}
	return 0
}

// placeOneOf draws vaults by weight until one has room.
func placeOneOf(c *host.Call, protos []*lua.Table, weigh func(*lua.Table) float64, where spot) (engine.Vault, bool) {
	protos = slices.DeleteFunc(protos, func(proto *lua.Table) bool { return weigh(proto) == 0 })
	for len(protos) > 0 {
		c.ChargeEach(len(protos), 20)
		drawn, total := 0, 0.0
		for i, proto := range protos {
			weight := weigh(proto)
			if total += weight; c.Game.Rand.Float()*total < weight {
				drawn = i
			}
		}
		if v, placed := place(c, protos[drawn], where); placed {
			return v, true
		}
		protos = slices.Delete(protos, drawn, drawn+1)
	}
	return engine.Vault{}, false
}

var vaultOptions = []string{"id", "tags", "area", "at"}

func readTags(c *host.Call, options *lua.Table) (tags []string) {
	given := c.Option(options, "tags", host.KindString, host.KindTable)
	if given.Kind == host.KindString {
		given.Table = raw.List(given.Value)
	} else if !given.Given() {
		return nil
	}
	c.IPairs(given.Table, func(_ int, v lua.Value) {
		tag := c.As("each tag", v, host.KindString).Text
		c.ChargeEach(raw.Int(c.Registry[host.Vaults], "__counter"), 10)
		if tags = append(tags, tag); len(tagged(c.Runtime, tag)) == 0 {
			var known []string
			for _, proto := range tagged(c.Runtime) {
				known = append(known, raw.Texts(proto, "tags")...)
			}
			c.WarnOf(source.UnknownName(tag), "unknown-tag", "no vault has the tag %s%s", raw.Quoted(tag), text.DidYouMean(tag, known))
		}
	})
	return tags
}

func placeVault(c *host.Call, given host.Optional[*lua.Table]) {
	options := given.Or(raw.Empty)
	c.Pairs(options, func(key, _ lua.Value) {
		if name, named := key.(lua.String); !named {
			c.Fail("unknown-field", `the options have names, as in { id = "shrine" }`)
		} else if !slices.Contains(vaultOptions, string(name)) {
			c.Fail("unknown-field", "unknown option %s%s", raw.Quoted(string(name)), text.DidYouMean(string(name), vaultOptions))
		}
	})
	where := spot{area: grid.Full, at: c.Option(options, "at", host.KindCoord)}
	if area := c.Option(options, "area", host.KindArea); area.Given() {
		where.area = c.Clipped(area.Area)
	}
	c.ChargeEach(raw.Int(c.Registry[host.Vaults], "__counter"), 10)
	protos, weigh := tagged(c.Runtime, readTags(c, options)...), func(proto *lua.Table) float64 { return dueWeight(c.Runtime, proto) }
	if id := c.Option(options, "id", host.KindString); id.Given() {
		named := c.Entry(host.Vaults, id.Value)
		protos, weigh = slices.DeleteFunc(protos, func(proto *lua.Table) bool { return proto != named }), func(*lua.Table) float64 { return 1 }
	}
	var due []string
	for _, proto := range protos {
		if weigh(proto) > 0 {
			due = append(due, raw.String(proto, "id"))
		}
	}
	if v, placed := placeOneOf(c, protos, weigh, where); placed {
		giveVault(c, v)
		return
	}
	if len(due) > 0 && !slices.ContainsFunc(c.Game.Level.Vaults, func(v engine.Vault) bool { return slices.Contains(due, v.ID) }) {
		c.Warn("never-fits", "there is no room for the vault %s", raw.Quoted(due[0]))
	}
	c.Give(lua.Nil)
}

func getVault(c *host.Call, which *host.Arg) {
	for _, v := range c.Game.Level.Vaults {
		c.Charge(2)
		if which.Kind == host.KindString && v.ID == which.Text || which.Kind != host.KindString && v.Area.Contains(which.At) {
			giveVault(c, v)
			return
		}
	}
	if which.Kind == host.KindString {
		c.Entry(host.Vaults, which.Value)
	}
	c.Give(lua.Nil)
}

func declareVaults(d *host.Builder) {
	schema := d.Schema("vault",
		"map*: string", "Its drawing. A space leaves the square alone; indentation that all rows share does not count.",
		"legend*: table", "A translation, in which any id may be a list to pick from, or a function that gives one.",
		"tags: list(string)", `What place_vault can ask for. With "floor", generated floors place it by themselves.`,
		"weight: number = 10", "How often it is drawn.",
		"depth: range", "The depth, or the range of depths, at which it is drawn; by default any.",
		"shuffle: list(string)", "Groups of characters that trade places, the same way all over the vault.",
		"turn: boolean = true", "Whether it may be mirrored and turned by quarters.",
		"welcome: string", "Said when the player first sees more than its walls. Exploring then leaves the vault to the player.",
		"OnPlace: function", "Runs once it is placed, with its area and, for each character, the list of its coords.")
	d.Registry(host.Vaults, host.Registry{
		Global: "vaults", Noun: "vault", Doc: "Defines a hand-drawn piece for generators to place.", Schema: schema.Reserved(),
		Complete: func(c *host.Call, proto *lua.Table) { readPlan(c, proto) },
	})
	host.Bind1(d.Needing("the map"), "generator.place_vault(options: table?) -> area?, table?, string?",
		"Places a vault, { id, tags, area, at }, and gives its area, marks and id; nil if there is no room.", placeVault)
	host.Bind1(d, "level:get_vault(which: string|point) -> area?, table?, string?",
		"The area, marks and id of the vault of that id, or around that square; nil if there is none.", getVault)
}
