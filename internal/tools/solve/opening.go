package solve

import (
	"context"
	"maps"
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// An Opening is a level as it has been built, without what never bears on progress. Games that open alike share a search.
type Opening struct {
	fixed  uint64 // the map, the start, and the scripts' data
	things []placed
}

// placed is an item on its square, or a monster in its room, or an item that such a monster carries.
type placed struct {
	id      string
	where   int
	marks   uint64
	monster bool
	// vital is set if it matters whatever the scripts read.
	vital bool
}

// Open describes a game that has begun since the mark was made. Only openings from one mark can be compared.
func Open(game *drl.Game, blank *drl.Mark) (*Opening, error) {
	now, err := game.Mark()
	if err != nil {
		return nil, err
	}
	s := newSearch(context.Background(), game, Options{})
	s.start, s.site = blank.Heap(), s.survey(nil)
	d, l, o := s.digest(true), &s.g.Level, &Opening{}
	d.opening, s.k.readsAffects = true, true // it is not yet known which perks scripts ask for
	for object := range now.Heap().Since(s.start) {
		number, _ := s.start.Number(object)
		note(d, "object", mix(d.whole(object), number))
	}
	var looks [grid.Squares]uint16
	for i, id := range &l.Cells {
		looks[i] = uint16(s.look(id))<<8 ^ uint16(l.Lights[i]&(engine.Permanent|markers)) ^ uint16(l.RawStyle(grid.At(i)))<<4
	}
	note(d, "map", looks)
	note(d, "start", s.g.Hero().Pos)
	note(d, "level", mix(mix(d.properties(0, true), l.Status), l.Flags))
	note(d, "data", d.value("", s.r.LevelData()))
	note(d, "perks", mix(d.perks(&l.Perks, true), d.perks(&s.g.Hero().Perks, true)))
	d.timers()
	o.fixed = d.key()
	item := func(it *engine.Item, where int) {
		o.things = append(o.things, placed{it.ID, where, d.properties(it.UID, true) + d.perks(&it.Perks, true), false, s.matters(it, false) || it.Type == engine.Teleporter})
	}
	for _, it := range l.Items {
		item(it, it.Pos.Index())
	}
	for _, b := range l.Beings {
		room := -1 - int(s.site.rooms[b.Pos.Index()])
		for _, it := range b.Belongings() {
			item(it, room)
		}
		if t := d.troopOf(b); !b.IsPlayer {
			if b.Speed == 0 || b.Is(engine.BFSessile) {
				room = b.Pos.Index()
			}
			o.things = append(o.things, placed{b.ID, room, t.marks, true, t.id != ""})
		}
	}
	return o, nil
}

// Covers reports whether the result, which was found from [Options.Opening], holds for a game that opens in that way too.
func (r *Result) Covers(other *Opening) bool {
	if r.cares == nil || r.opening.fixed != other.fixed {
		return false
	}
	census := func(o *Opening) map[placed]int {
		counts := map[placed]int{}
		for _, thing := range o.things {
			if thing, matters := r.cares(thing); matters {
				counts[thing]++
			}
		}
		return counts
	}
	return maps.Equal(census(r.opening), census(other))
}

// cares returns a function that says what the search has needed to know of a thing, or nil if chance had a part.
func (s *search) cares(first *site, kills bool) func(placed) (placed, bool) {
	if s.chance || s.Opening == nil {
		return nil
	}
	named, inventory, asked := s.k.named, s.k.readsEquipment || s.k.weighsPack, first.asked
	return func(thing placed) (placed, bool) {
		switch {
		case thing.vital || named[thing.id]:
			return thing, true
		case thing.monster:
			return placed{where: thing.where, monster: true}, kills
		}
		return thing, thing.where >= 0 && (inventory || slices.Contains(asked, grid.At(thing.where)))
	}
}

// thing digests a being or an item that scripts hold on to.
func (d *digest) thing(id string, value lua.Value) uint64 {
	switch b, it := d.r.Thing(value); {
	case !d.opening:
	case b != nil && b.Placed:
		return mix(hash(id), d.site.rooms[b.Pos.Index()])
	case it != nil:
		return mix(hash(id), it.Pos)
	}
	return hash(id)
}
