package datamods

import (
	"cmp"
	"maps"
	"slices"

	"drl/api/internal/content"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/api/internal/world"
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

// AddEnemy registers an enemy as a being. Its prototype's enemy table holds its
// stats, its packed art, and as own the set of the fields that its file overrides.
func AddEnemy(r *host.Runtime, e Enemy) {
	overrides := e.Data.Get("drl")
	r.Define(host.Place{File: e.File, Line: e.Data.Line, Fields: overrides}, func(c *host.Call) {
		p, stock := lua.NewTable(0, 32), c.StockTable(things.EnemiesFile)
		c.Pairs(raw.Table(stock, "being"), p.RawSet)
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
		record := raw.EnsureTable(p, "enemy")
		record.RawSetString("art", lua.String(pack(e.Art)))
		override(c, p, raw.EnsureTable(record, "own"), overrides)
		setStats(p, stock, e.Stats)
		c.Register(c.Registry[host.Beings], e.ID, p, lua.Nil)
	})
}

// override sets the blueprint fields that a data file gives, and notes their names in own.
func override(c *host.Call, p, own *lua.Table, fields data.Value) {
	known := c.SchemaNamed("being").ByName
	for _, v := range fields.Items {
		f := known[v.Key]
		if f == nil || f.Derived || v.Key == "data" {
			if hint := text.DidYouMean(v.Key, slices.Collect(maps.Keys(known))); f == nil && hint != "" {
				c.WarnAt(host.Place{File: c.Defining.File, Line: v.Line}, "unknown-field", "unknown field %s%s", raw.Quoted(v.Key), hint)
			}
			continue
		}
		if v.Given() {
			p.RawSetString(v.Key, valueOf(withConstants(v, f.Shape.Name == "number" || f.Shape.Name == "flags"), false))
			own.RawSetString(v.Key, lua.True)
		}
	}
}

// withConstants cleans a field's strings and, if it is numeric, reads them as names such as "RED".
func withConstants(v data.Value, numeric bool) data.Value {
	if n, found := decl.ConstantValue(v.Text); found && numeric {
		return data.Of(n)
	}
	v.Text = text.Clean(v.Text)
	if v.Kind == data.List {
		return data.OfList(v.Items, func(item data.Value) data.Value { return withConstants(item, numeric) })
	}
	return v
}

// setStats stores an enemy's stats, and the fields that follow from them unless its file gives those.
func setStats(p, stock *lua.Table, stats enemy.Stats) {
	record := raw.EnsureTable(p, "enemy")
	set := func(t *lua.Table, key string, n int) {
		if t == record || !raw.Bool(raw.Table(record, "own"), key) {
			t.RawSetString(key, lua.Int(n))
		}
	}
	record.RawSetString("boss", lua.Bool(stats.Boss))
	set(record, "min_hp", stats.MinHP)
	set(record, "chance", stats.Chance)
	set(record, "range", stats.Range)
	set(record, "worth", stats.Worth)
	health, todam := things.Strength(stock, stats, stats.MinHP)
	set(p, "hp", health)
	set(p, "todam", todam)
	set(p, "min_lev", stats.MinLevel())
	set(p, "danger", min(raw.Limited(stock, "danger", raw.U8)*stats.MinHP, raw.Int(stock, "most_danger")))
	if !raw.Bool(raw.Table(record, "own"), "xp") {
		p.RawSetString("xp", content.ExperienceFor(p))
	}
}

// Enemies lists the beings that come from data files.
func Enemies(r *host.Runtime) (list []*lua.Table) {
	if things.EnemyStock(r) == raw.Empty {
		return nil
	}
	for _, p := range host.Entries(r.Registry[host.Beings]) {
		if things.StatsOf(p).MinHP > 0 {
			list = append(list, p)
		}
	}
	return list
}

// ArtOf unpacks the pictures of a being from a data file; nil for any other.
func ArtOf(p *lua.Table) *enemy.Art {
	art, _ := unpack[*enemy.Art](raw.Table(p, "enemy").RawGetString("art")) // without it, the glyph shows
	return art
}

// SpreadEnemies settles the stats of data files' enemies for the game's seed.
func SpreadEnemies(r *host.Runtime) {
	all, stats := Enemies(r), map[string]enemy.Stats{}
	for _, p := range all {
		stats[raw.String(p, "id")] = things.StatsOf(p)
	}
	enemy.Spread(stats, r.Game.Seed)
	for _, p := range all {
		if spread := stats[raw.String(p, "id")]; spread != things.StatsOf(p) {
			setStats(p, things.EnemyStock(r), spread)
		}
	}
}

// PlaceBoss gives a generated level its boss from a data file, if one is due.
func PlaceBoss(r *host.Runtime) {
	g, fits := r.Game, world.BiomeTest(r)
	if every := raw.Int(things.EnemyStock(r), "boss_every"); every <= 0 || g.Player.Depth%every != 0 {
		return
	}
	bosses := slices.DeleteFunc(Enemies(r), func(p *lua.Table) bool {
		return !things.StatsOf(p).Boss || raw.Int(p, "min_lev") > g.Player.Depth || raw.Int(p, "max_lev") < g.Player.Depth || !fits(p)
	})
	if len(bosses) == 0 {
		return
	}
	start := cmp.Or(g.Level.Start, g.Hero().Pos)
	for _, away := range []int{things.BaseVision, 0} {
		if at, found := g.RandomWhere(grid.Inner, func(c grid.Coord) bool {
			return c.Distance(start) > away && g.Empty(c, engine.StandardEmpty)
		}); found {
			g.DropBeing(r.Scripts.NewBeing(raw.String(bosses[g.Rand.Below(len(bosses))], "id")), at)
			return
		}
	}
}
