package api

import (
	"cmp"
	"maps"
	"slices"

	"drl/engine"
	"drl/engine/data"
	"drl/engine/enemy"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

// Enemy is a being that a data file defines.
type Enemy struct {
	File                  string
	ID, Name, Description string
	Glyph                 rune
	Color                 int
	Stats                 enemy.Stats
	Biomes                []string
	Art                   *enemy.Art
	Data                  data.Value
}

const enemiesFile = "base/enemies.lua"

// AddEnemy registers an enemy as a being. Its prototype's enemy table holds its
// stats, its packed art, and as own the set of the fields that its file overrides.
func (r *Runtime) AddEnemy(e Enemy) {
	overrides := e.Data.Get("drl")
	r.define(Place{File: e.File, Line: e.Data.Line, Fields: overrides}, func(s *scope) {
		p, stock := lua.NewTable(0, 32), s.stockTable(enemiesFile)
		s.pairs(tableField(stock, "being"), p.RawSet)
		p.RawSetString("name", lua.String(text.Escape(e.Name)))
		p.RawSetString("desc", lua.String(text.Escape(e.Description)))
		p.RawSetString("ascii", lua.String(e.Glyph))
		p.RawSetString("color", lua.Int(e.Color))
		p.RawSetString("max_lev", lua.Int(engine.MaxNumber))
		p.RawSetString("biomes", valueOf(data.OfList(e.Biomes, data.OfText), false))
		p.RawSetString("data", dataTable(e.Data))
		if e.Stats.Boss {
			p.RawSetString("weight", lua.Int(0))
		}
		record := ensureTable(p, "enemy")
		record.RawSetString("art", pack(e.Art))
		s.override(p, ensureTable(record, "own"), overrides)
		setStats(p, stock, e.Stats)
		s.register(s.registry[beings], e.ID, p, lua.Nil)
	})
}

// override sets the blueprint fields that a data file gives, and notes their names in own.
func (s *scope) override(p, own *lua.Table, fields data.Value) {
	known := s.schemaNamed("being").byName
	for _, v := range fields.Items {
		f := known[v.Key]
		if f == nil || f.derived || v.Key == "data" {
			if hint := text.DidYouMean(v.Key, slices.Collect(maps.Keys(known))); f == nil && hint != "" {
				s.warnAt(Place{File: s.defining.File, Line: v.Line}, "unknown-field", "unknown field %s%s", quoted(v.Key), hint)
			}
			continue
		}
		if v.Given() {
			p.RawSetString(v.Key, valueOf(withConstants(v, f.typ.name == "number" || f.typ.name == "flags"), false))
			own.RawSetString(v.Key, lua.True)
		}
	}
}

// withConstants cleans a field's strings and, if it is numeric, reads them as names such as "RED".
func withConstants(v data.Value, numeric bool) data.Value {
	if n, found := constantValue(v.Text); found && numeric {
		return data.Of(n)
	}
	v.Text = text.Clean(v.Text)
	if v.Kind == data.List {
		return data.OfList(v.Items, func(item data.Value) data.Value { return withConstants(item, numeric) })
	}
	return v
}

func statsOf(p *lua.Table) enemy.Stats {
	record := tableField(p, "enemy")
	return enemy.Stats{
		Boss: boolField(record, "boss"), MinHP: limited(record, "min_hp", u16), Worth: limited(record, "worth", bounds{0, enemy.MostCoins}),
		Chance: limited(record, "chance", anyChance), Range: limited(record, "range", anyChance),
	}
}

var anyChance = bounds{0, 1<<31 - 1}

// strength returns the hit points and the melee bonus of an enemy with that hp.
func strength(stock *lua.Table, stats enemy.Stats, hp int) (health, todam int) {
	each := "health"
	if stats.Boss {
		each = "boss_health"
	}
	return u16.fit(float64(hp) * numberField(stock, each)), min(hp, intField(stock, "most_todam"))
}

// setStats stores an enemy's stats, and the fields that follow from them unless its file gives those.
func setStats(p, stock *lua.Table, stats enemy.Stats) {
	record := ensureTable(p, "enemy")
	set := func(t *lua.Table, key string, n int) {
		if t == record || !boolField(tableField(record, "own"), key) {
			t.RawSetString(key, lua.Int(n))
		}
	}
	record.RawSetString("boss", lua.Bool(stats.Boss))
	set(record, "min_hp", stats.MinHP)
	set(record, "chance", stats.Chance)
	set(record, "range", stats.Range)
	set(record, "worth", stats.Worth)
	health, todam := strength(stock, stats, stats.MinHP)
	set(p, "hp", health)
	set(p, "todam", todam)
	set(p, "min_lev", stats.MinLevel())
	set(p, "danger", min(limited(stock, "danger", u8)*stats.MinHP, intField(stock, "most_danger")))
	if !boolField(tableField(record, "own"), "xp") {
		p.RawSetString("xp", experienceFor(p))
	}
}

// enemyStock returns the table of base/enemies.lua, which is empty until an enemy has been added.
func (r *Runtime) enemyStock() *lua.Table { return tableField(r.tables.required, "0:"+enemiesFile) }

// Enemies lists the beings that come from data files.
func (r *Runtime) Enemies() (list []Prototype) {
	if r.enemyStock() == emptyTable {
		return nil
	}
	for _, p := range entries(r.registry[beings]) {
		if statsOf(p).MinHP > 0 {
			list = append(list, Prototype{p})
		}
	}
	return list
}

// Stats returns the numbers of a being from a data file; MinHP is 0 for any other.
func (p Prototype) Stats() enemy.Stats { return statsOf(p.Table) }

// Art unpacks the pictures of a being from a data file; nil for any other.
func (p Prototype) Art() *enemy.Art {
	art, _ := unpack[*enemy.Art](tableField(p.Table, "enemy").RawGetString("art")) // without it, the glyph shows
	return art
}

// Texts returns a field that is a list of strings.
func (p Prototype) Texts(key string) (list []string) {
	for _, v := range elements(tableField(p.Table, key)) {
		if s, isText := v.(lua.String); isText {
			list = append(list, string(s))
		}
	}
	return list
}

func (r *Runtime) spreadEnemies() {
	all, stats := r.Enemies(), map[string]enemy.Stats{}
	for _, p := range all {
		stats[p.Text("id")] = p.Stats()
	}
	enemy.Spread(stats, r.game.Seed)
	for _, p := range all {
		if spread := stats[p.Text("id")]; spread != p.Stats() {
			setStats(p.Table, r.enemyStock(), spread)
		}
	}
}

// strengthen gives a new being from a data file its bounty, and what the depth adds to it.
func (r *Runtime) strengthen(b *engine.Being, p *lua.Table) {
	if p.RawGetString("enemy") == lua.Nil {
		return
	}
	stats, own := statsOf(p), tableField(tableField(p, "enemy"), "own")
	b.Bounty = enemy.Bounty{Stats: stats, HP: min(stats.HP(r.game.Player.Depth-limited(p, "min_lev", anyInt)), u16.hi)}
	leastHealth, leastToDam := strength(r.enemyStock(), stats, stats.MinHP)
	health, todam := strength(r.enemyStock(), stats, b.Bounty.HP)
	if !boolField(own, "hp") {
		b.HP = u16.fit(float64(b.HP + health - leastHealth))
	}
	if !boolField(own, "todam") {
		b.ToDam = s8.fit(float64(b.ToDam + todam - leastToDam))
	}
}

// placeBoss gives a generated level its boss from a data file, if one is due.
func (r *Runtime) placeBoss() {
	g, fits := r.game, r.biomeTest()
	if every := intField(r.enemyStock(), "boss_every"); every <= 0 || g.Player.Depth%every != 0 {
		return
	}
	bosses := slices.DeleteFunc(r.Enemies(), func(p Prototype) bool {
		return !p.Stats().Boss || p.Int("min_lev") > g.Player.Depth || p.Int("max_lev") < g.Player.Depth || !fits(p.Table)
	})
	if len(bosses) == 0 {
		return
	}
	start := cmp.Or(g.Level.Start, g.Hero().Pos)
	for _, away := range []int{baseVision, 0} {
		if at, found := g.RandomWhere(grid.Inner, func(c grid.Coord) bool {
			return c.Distance(start) > away && g.Empty(c, engine.StandardEmpty)
		}); found {
			g.DropBeing(scripts{r}.NewBeing(bosses[g.Rand.Below(len(bosses))].Text("id")), at)
			return
		}
	}
}
