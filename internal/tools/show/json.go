// Package show prints a level that has been built. It plays nothing, and knows
// no command line.
package show

import (
	"cmp"
	"encoding/json"
	"io"

	"drl"
	"drl/api"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

type place struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type item struct {
	ID string `json:"id"`
	place
	Perks []perk `json:"perks,omitempty"`
}

type being struct {
	item
	HP int `json:"hp"`
}

type arrival struct {
	Name string `json:"name"`
	place
}

type vault struct {
	ID   string `json:"id"`
	From place  `json:"from"`
	To   place  `json:"to"`
}

// level is the JSON form; fields may be added to it, but not changed.
type level struct {
	ID            string     `json:"id"`
	Name          string     `json:"name"`
	Seed          uint64     `json:"seed"`
	Difficulty    int        `json:"difficulty"`
	ModDifficulty string     `json:"mod_difficulty,omitempty"`
	Depth         int        `json:"depth"`
	Rows          []string   `json:"rows"`
	Cells         [][]string `json:"cells"`
	Player        place      `json:"player"`
	Beings        []being    `json:"beings"`
	Items         []item     `json:"items"`
	Persistent    bool       `json:"persistent,omitempty"`
	Arrivals      []arrival  `json:"arrivals,omitempty"`
	Perks         []perk     `json:"perks,omitempty"`
	PlayerPerks   []perk     `json:"player_perks,omitempty"`
	Vaults        []vault    `json:"vaults,omitempty"`
	Arena         *timeline  `json:"arena,omitempty"`
}

// describe leaves out the map and the arena.
func describe(game *drl.Game) level {
	g := game.Rules()
	name := g.Level.Name
	if module, running := game.Scripts().VM().Globals().RawGetString("module").(*lua.Table); running {
		name = cmp.Or(name, api.Prototype{Table: module}.Text("name"))
	}
	l := level{
		ID: text.Line(game.LevelID()), Name: text.Plain(name), Seed: g.Seed, Difficulty: g.Difficulty.Number,
		ModDifficulty: game.Setup().ModDifficulty, Depth: g.Player.Depth,
		Player: place(g.Hero().Pos), Beings: []being{}, Items: []item{},
	}
	for _, b := range g.Level.Beings {
		if !b.IsPlayer {
			l.Beings = append(l.Beings, being{item{text.Line(b.ID), place(b.Pos), perksOf(&b.Perks)}, b.HP})
		}
	}
	for _, it := range g.Level.Items {
		l.Items = append(l.Items, item{text.Line(it.ID), place(it.Pos), perksOf(&it.Perks)})
	}
	l.Persistent, l.Perks, l.PlayerPerks = g.Level.Persistent, perksOf(&g.Level.Perks), perksOf(&g.Hero().Perks)
	for _, a := range g.Level.Arrivals {
		l.Arrivals = append(l.Arrivals, arrival{text.Line(a.Name), place(a.At)})
	}
	for _, v := range g.Level.Vaults {
		l.Vaults = append(l.Vaults, vault{text.Line(v.ID), place(v.Area.A), place(v.Area.B)})
	}
	return l
}

// WriteJSON writes the level as one line of JSON.
func WriteJSON(w io.Writer, game *drl.Game) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	l := describe(game)
	l.Arena, l.Rows, l.Cells = timelineOf(game), game.Overview(), make([][]string, grid.Height)
	for c := range grid.Full.Coords() {
		l.Cells[c.Y-1] = append(l.Cells[c.Y-1], text.Line(game.Rules().Level.CellAt(c).ID))
	}
	return encoder.Encode(l)
}
