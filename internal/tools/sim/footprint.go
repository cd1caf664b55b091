package sim

import (
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// Squares is a set of squares: a bit for each in reading order, the lowest
// first. As JSON it is base64.
type Squares []byte

func (s *Squares) add(c grid.Coord) {
	if *s == nil {
		*s = make(Squares, (grid.Squares+7)/8)
	}
	(*s)[c.Index()/8] |= 1 << (c.Index() % 8)
}

func (s Squares) has(index int) bool { return index/8 < len(s) && s[index/8]&(1<<(index%8)) != 0 }

// Footprint is what a report needs to know of a game besides how it ended.
type Footprint struct {
	// Beings counts by id the monsters seen on a level between two commands,
	// and Items the items that lay on one when it was entered.
	Beings map[string]int `json:"beings,omitempty"`
	Items  map[string]int `json:"items,omitempty"`
	// A game of one level also has its map on entry, and where the player stood.
	Walls   Squares `json:"walls,omitempty"`
	Hazards Squares `json:"hazards,omitempty"`
	Trail   Squares `json:"trail,omitempty"`
}

// tracker builds a footprint by looking at the game between commands.
type tracker struct {
	Footprint
	entered   int // the player's Order, which each level renews
	lastOrder int
}

func (t *tracker) note(g *engine.Game) {
	l := &g.Level
	if t.Beings == nil {
		t.Beings, t.Items = map[string]int{}, map[string]int{}
		for c := range grid.Full.Coords() {
			if cell := l.CellAt(c); cell.Is(engine.CFHazard) {
				t.Hazards.add(c)
			} else if cell.Is(engine.CFBlockMove) && !cell.Is(engine.CFOpenable) {
				t.Walls.add(c)
			}
		}
	}
	if g.Hero().Order != t.entered {
		t.entered = g.Hero().Order
		for _, it := range l.Items {
			t.Items[text.Line(it.ID)]++
		}
	}
	for i := len(l.Beings) - 1; i >= 0 && l.Beings[i].Order > t.lastOrder; i-- {
		if !l.Beings[i].IsPlayer {
			t.Beings[text.Line(l.Beings[i].ID)]++
		}
	}
	t.lastOrder = g.LastOrder
	t.Trail.add(g.Hero().Pos)
}

func (t *tracker) footprint(g *engine.Game) Footprint {
	if g.Options.OneLevel {
		return t.Footprint
	}
	return Footprint{Beings: t.Beings, Items: t.Items}
}
