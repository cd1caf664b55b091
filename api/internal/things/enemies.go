package things

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/enemy"
	"drl/lua"
)

// EnemiesFile is the stock file that says how strong data files' enemies are.
const EnemiesFile = "base/enemies.lua"

// StatsOf returns the numbers of a being from a data file; MinHP is 0 for any other.
func StatsOf(p *lua.Table) enemy.Stats {
	record := raw.Table(p, "enemy")
	return enemy.Stats{
		Boss: raw.Bool(record, "boss"), MinHP: raw.Limited(record, "min_hp", raw.U16),
		Worth:  raw.Limited(record, "worth", raw.Bounds{Lo: 0, Hi: enemy.MostCoins}),
		Chance: raw.Limited(record, "chance", anyChance), Range: raw.Limited(record, "range", anyChance),
	}
}

var anyChance = raw.Bounds{Lo: 0, Hi: 1<<31 - 1}

// Strength returns the hit points and the melee bonus of an enemy with that hp.
func Strength(stock *lua.Table, stats enemy.Stats, hp int) (health, todam int) {
	each := "health"
	if stats.Boss {
		each = "boss_health"
	}
	return raw.U16.Fit(float64(hp) * raw.Number(stock, each)), min(hp, raw.Int(stock, "most_todam"))
}

// EnemyStock returns the table of base/enemies.lua, which is empty until an enemy has been added.
func EnemyStock(r *host.Runtime) *lua.Table { return r.LoadedStockTable(EnemiesFile) }

// strengthen gives a new being from a data file its bounty, and what the depth adds to it.
func strengthen(r *host.Runtime, b *engine.Being, p *lua.Table) {
	if p.RawGetString("enemy") == lua.Nil {
		return
	}
	stats, own := StatsOf(p), raw.Table(raw.Table(p, "enemy"), "own")
	b.Bounty = enemy.Bounty{Stats: stats, HP: min(stats.HP(r.Game.Player.Depth-raw.Limited(p, "min_lev", raw.AnyInt)), raw.U16.Hi)}
	leastHealth, leastToDam := Strength(EnemyStock(r), stats, stats.MinHP)
	health, todam := Strength(EnemyStock(r), stats, b.Bounty.HP)
	if !raw.Bool(own, "hp") {
		b.HP = raw.U16.Fit(float64(b.HP + health - leastHealth))
	}
	if !raw.Bool(own, "todam") {
		b.ToDam = raw.S8.Fit(float64(b.ToDam + todam - leastToDam))
	}
}
