package spawnset

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"drl/engine/arena"
	"drl/engine/data"
	"drl/internal/mods"
)

const (
	deepest  = 10000
	mostHP   = 65535
	mostGems = 65535
)

// readSettings applies an arena's JSON.
func (p *parser) readSettings(a *Arena, root data.Value) {
	f := a.Settings
	f.Object(root, "name", "entry", "welcome", "level", "goal", "enemies", "extensions", "_extends")
	a.Name, a.Entry, a.Welcome = f.Line(root.Get("name"), a.Name), f.Text(root.Get("entry"), ""), f.Text(root.Get("welcome"), "")
	p.spec.Goal = f.Number(root.Get("goal"), 0, p.spec.Goal)
	a.Depths = depths(f, root.Get("level"))
	if enemies := root.Get("enemies"); f.Object(enemies) {
		for _, enemy := range enemies.Items {
			p.readEnemy(a, enemy)
		}
	}
	for _, extension := range f.List(root.Get("extensions")) {
		if f.Object(f.Need(extension), "id", "values") {
			p.readExtension(f, extension)
		}
	}
}

func depths(f *mods.Document, v data.Value) []int {
	ends := v.Items
	if v.Kind == data.Number {
		ends = []data.Value{v, v}
	} else if !v.Given() {
		return nil
	} else if v.Kind != data.List || len(ends) != 2 {
		f.Wrong(v, "a list of two depths, [from, to]")
		return nil
	}
	from := f.Int(f.Need(ends[0].As("level's first depth")), 1, deepest, 1)
	return []int{from, f.Int(f.Need(ends[1].As("level's last depth")), from, deepest, from)}
}

func (p *parser) readEnemy(a *Arena, v data.Value) {
	f := a.Settings
	kind, err := strconv.Atoi(v.Key)
	if err != nil || kind < 0 || kind >= arena.Types {
		f.Errorf(v.Line, "bad-field", `the enemies' names must be types from "0" to "9", got %.40q`, v.Key)
		return
	}
	if !f.Object(v, "id", "hp", "gems") {
		return
	}
	id := f.Text(v.Get("id"), "")
	if strings.ContainsAny(id, `/\`) || mods.HasExtension(id, ".json") {
		id = mods.ID(id)
	}
	a.EnemyLines[kind] = v.Get("id").Line
	p.spec.Enemies[kind] = arena.Enemy{
		ID: id, HP: f.Int(v.Get("hp"), 1, mostHP, 0), Gems: f.Int(v.Get("gems"), 0, mostGems, 0), OwnsGems: v.Get("gems").Given(),
	}
}

// padded returns a list of at most n values as n, with the omitted ones absent.
func padded(f *mods.Document, list data.Value, n int) []data.Value {
	values := make([]data.Value, n)
	if given := f.List(list); copy(values, given) < len(given) {
		f.Errorf(list.Line, "bad-field", "this list takes %d values at most, got %d", n, len(given))
	}
	for i := range values {
		values[i].Key, values[i].Line = fmt.Sprint("value ", i+1), max(values[i].Line, list.Line)
	}
	return values
}

func (p *parser) readExtension(f *mods.Document, extension data.Value) {
	s, list, anyNumber := &p.spec, f.Need(extension.Get("values")), math.Inf(-1)
	switch id := f.Int(f.Need(extension.Get("id")), math.MinInt32, math.MaxInt32, playerID); id {
	case playerID:
		values := padded(f, list, 6)
		for i, on := range p.switches() {
			if values[i].Kind == data.Bool {
				*on = values[i].Bool
			} else if values[i].Given() {
				*on = f.Number(values[i], anyNumber, 0) != 0
			}
		}
		if values[4].Given() {
			p.startFrom = origin{file: f, line: values[4].Line}
		}
		s.Start = arena.Point{X: f.Number(values[4], anyNumber, s.Start.X), Z: f.Number(values[5], anyNumber, s.Start.Z)}
	case upgradeID:
		for i, v := range padded(f, list, len(s.Thresholds)) {
			s.Thresholds[i] = int64(f.Int(v, 0, math.MaxInt32, int(s.Thresholds[i])))
		}
	case shotID:
		counts := p.shotCounts()
		for i, v := range padded(f, list, len(counts)) {
			*counts[i] = f.Int(v, 0, math.MaxInt32, *counts[i])
		}
	case shrinkID:
		for _, row := range f.List(list) {
			v := padded(f, row, 5)
			tile := arena.Tile{X: f.Int(f.Need(v[0]), math.MinInt8, math.MaxInt8, 0), Z: f.Int(f.Need(v[1]), math.MinInt8, math.MaxInt8, 0)}
			t := p.sinking(tile, origin{file: f, line: row.Line})
			t.From, t.Falls, t.Speed = f.Number(v[2], anyNumber, t.From), f.Number(v[3], anyNumber, t.Falls), f.Number(v[4], 0, t.Speed)
		}
	default:
		f.Warnf(extension.Line, "unknown-extension", "extension %d has no layout, and is ignored; the ids are 1 to 4", id)
	}
}
