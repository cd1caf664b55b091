// Package checksum sums up the parts of a game that every release must play alike. Recordings hold
// these sums, so what goes into each is fixed for good: it is named field by field, and takes no
// wording and no numeric id, which an addition could change. A new part goes at the end.
package checksum

import (
	"encoding/binary"
	"hash/crc32"

	"drl/engine"
	"drl/engine/grid"
)

var parts = [...]struct {
	differs string
	note    func(*facts, *engine.Game)
}{
	{"the player's place, health, gains or belongings are not the same", (*facts).player},
	{"the monsters are not the same", (*facts).monsters},
	{"the items on the floor are not the same", (*facts).items},
	{"the level's terrain or status is not the same", (*facts).level},
}

// Of returns a sum for each part of a game that has a player.
func Of(g *engine.Game) []uint32 {
	sums, f := make([]uint32, len(parts)), make(facts, 0, 4<<10)
	for i, part := range parts {
		f = f[:0]
		part.note(&f, g)
		sums[i] = crc32.ChecksumIEEE(f)
	}
	return sums
}

// Differs names the first part of a game that does not have its recorded sum, or returns "".
// It skips the parts that only one of the two knows.
func Differs(g *engine.Game, recorded []uint32) string {
	for i, sum := range Of(g) {
		if i < len(recorded) && sum != recorded[i] {
			return parts[i].differs
		}
	}
	return ""
}

// facts are the bytes that one sum is taken of.
type facts []byte

func (f *facts) add(id string, numbers ...int) {
	*f = append(append(*f, id...), 0)
	for _, n := range numbers {
		*f = binary.AppendVarint(*f, int64(n))
	}
}

func (f *facts) being(b *engine.Being) {
	f.add(b.ID, b.Pos.X, b.Pos.Y, b.HP, b.HPMax, b.SCount)
	for _, it := range b.Inventory {
		f.item(it)
	}
	for slot, it := range b.Equipment {
		if it != nil {
			f.add("", slot)
			f.item(it)
		}
	}
}

func (f *facts) item(it *engine.Item) { f.add(it.ID, it.Ammo, it.Durability) }

func (f *facts) player(g *engine.Game) {
	p := &g.Player
	f.add(string(g.Outcome), p.Depth, p.Exp, p.ExpLevel, p.Score, p.Coins)
	f.being(g.Hero())
}

func (f *facts) monsters(g *engine.Game) {
	for _, b := range g.Level.Beings {
		if !b.IsPlayer {
			f.being(b)
		}
	}
}

func (f *facts) items(g *engine.Game) {
	for _, it := range g.Level.Items {
		f.add("", it.Pos.X, it.Pos.Y)
		f.item(it)
	}
}

func (f *facts) level(g *engine.Game) {
	level := &g.Level
	f.add(level.ID, level.Status)
	for i, cell := range &level.Cells {
		if i == 0 || cell != level.Cells[i-1] {
			f.add(level.CellAt(grid.At(i)).ID, i)
		}
	}
	*f = append(*f, level.HP[:]...)
}
