package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// AwayLevel is a persistent level that the player has left. It never changes, nor do its beings
// and items, so all copies of a game share it. Saves store it under these names.
type AwayLevel struct {
	// Level is without the player, and its Start is where that left. Read its fields: its
	// methods are for the present level.
	Level      Level
	Depth      int
	NukeTime   int        `cbor:",omitempty"`
	Hooks      HookSet    // the level's own
	LaterHooks LaterHooks `cbor:",omitzero"`
}

// Keeper is what [Scripts] must have too, for their side of a level to stay with it.
type Keeper interface {
	// PutAway follows the adding of a level to [State.Away], while its beings and items are still in the game.
	PutAway(*AwayLevel)
	// BringBack follows a return to the level that had that index in [State.Away].
	BringBack(index int)
	// NoArrival reports that the present level lacks the arrival that an exit has named.
	NoArrival(name string)
}

// AwayThing is a being or an item of a level that is away. It must not be changed.
type AwayThing struct {
	On    *AwayLevel
	Being *Being
	Item  *Item
}

// awayIndex finds the things of the levels that are away.
type awayIndex struct {
	levels []*AwayLevel
	things map[UID]AwayThing
}

// AwayThing returns the thing with that uid, if it is on a level that is away.
func (g *Game) AwayThing(uid UID) (AwayThing, bool) {
	thing, found := g.away.things[uid]
	return thing, found
}

// AwayPopulation counts the beings and items that [Game.Population] leaves out, as their levels are away.
func (g *Game) AwayPopulation() int { return len(g.away.things) }

// Things yields the level's beings, each followed by what it carries, and then the items on its floor.
func (a *AwayLevel) Things(yield func(UID, AwayThing) bool) {
	items := func(list []*Item) bool {
		return !slices.ContainsFunc(list, func(it *Item) bool { return !yield(it.UID, AwayThing{On: a, Item: it}) })
	}
	for _, b := range a.Level.Beings {
		if !yield(b.UID, AwayThing{On: a, Being: b}) || !items(b.Belongings()) {
			return
		}
	}
	items(a.Level.Items)
}

// AwayAt returns the level that a destination leads back to, or nil; script is that of the floor at its depth.
// A level is known by its id wherever it was entered from, but two floors with one script are two levels.
func (g *Game) AwayAt(to Destination, script string) (found *AwayLevel) {
	id := cmp.Or(to.Special, script, floorID(to.Depth))
	for _, a := range g.Away {
		switch {
		case a.Level.ID != id:
		case a.Depth == to.Depth:
			return a
		case found == nil && (to.Special != "" || a.Level.Special):
			found = a
		}
	}
	return found
}

// putAway keeps a copy of the present level, and blanks it.
func (g *Game) putAway() {
	l := &g.Level
	a := &AwayLevel{Depth: g.Player.Depth, NukeTime: g.Player.NukeTime, Hooks: g.Hooks[OwnerLevel], LaterHooks: g.LaterHooks[OwnerLevel]}
	a.Level = l.copied()
	a.Level.Beings = slices.DeleteFunc(a.Level.Beings, func(b *Being) bool { return b.IsPlayer })
	a.Level.Start, a.Level.catalog, a.Level.Timers.LastID = g.hero.Pos, nil, 0
	g.Player.NukeTime, l.Timers.Queue, l.Persistent = 0, nil, false // scripts keep the timers' functions
	g.Away = append(slices.Clip(g.Away), a)
	g.away.follow(g.Away)
	if keeper, keeps := g.scripts.(Keeper); keeps {
		keeper.PutAway(a)
	}
	g.Blank()
}

// bringBack makes a copy of a level that is away the present one.
func (g *Game) bringBack(a *AwayLevel) {
	g.Blank()
	l, index := &g.Level, slices.Index(g.Away, a)
	g.Away = slices.Concat(g.Away[:index], g.Away[index+1:])
	g.away.follow(g.Away)

	back := a.Level.copied()
	back.catalog, back.occupants, back.terrain, back.Timers.LastID = l.catalog, l.occupants, l.terrain, l.Timers.LastID
	*l = back
	l.Returns++
	l.RefreshTerrain()
	for _, b := range l.Beings {
		g.beings[b.UID], l.beingAt[b.Pos.Index()] = b, b
		for _, it := range b.Belongings() {
			g.items[it.UID] = it
		}
	}
	for _, it := range l.Items {
		g.items[it.UID], l.itemAt[it.Pos.Index()] = it, it
	}
	if l.Arena != nil {
		l.Arena.Dimmed = min(l.Arena.Dimmed, g.hero.Vision)
		g.hero.Vision -= l.Arena.Dimmed
	}
	g.Player.NukeTime, g.Hooks[OwnerLevel], g.LaterHooks[OwnerLevel] = a.NukeTime, a.Hooks, a.LaterHooks
	g.rollForVisit()
	g.Say("You return to " + l.title() + ".")
	if keeper, keeps := g.scripts.(Keeper); keeps {
		keeper.BringBack(index)
	}
}

// follow brings the index up to date, at a cost only for the levels that have come or gone.
// It reports false if a uid is on two of them.
func (x *awayIndex) follow(levels []*AwayLevel) bool {
	if x.things == nil && len(levels) > 0 {
		x.things = map[UID]AwayThing{}
	}
	for _, a := range lacking(levels, x.levels) {
		for uid := range a.Things {
			delete(x.things, uid)
		}
	}
	distinct := true
	for _, a := range lacking(x.levels, levels) {
		for uid, thing := range a.Things {
			distinct = distinct && x.things[uid].On == nil
			x.things[uid] = thing
		}
	}
	x.levels = levels
	return distinct
}

// lacking returns those of others that a list lacks.
func lacking(list, others []*AwayLevel) []*AwayLevel {
	if slices.Equal(list, others) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(others), func(a *AwayLevel) bool { return slices.Contains(list, a) })
}

// indexAway checks each level that is new to the game as if it were the present one.
func (g *Game) indexAway() error {
	for _, a := range lacking(g.away.levels, g.Away) {
		if a == nil || !a.Level.Start.OnMap() {
			return errors.New("a level that is away is missing, or has no way in")
		}
		trial := &Game{beings: map[UID]*Being{}, items: map[UID]*Item{}}
		trial.Catalog, trial.LastUID, trial.LastOrder, trial.Level = g.Catalog, g.LastUID, g.LastOrder, a.Level
		trial.Level.occupants, trial.Level.Arena = &occupants{}, nil
		if err := cmp.Or(trial.index(), g.checkArena(a.Level.Arena)); err != nil {
			return fmt.Errorf("on %s, which is away: %w", a.Level.ID, err)
		}
	}
	if !g.away.follow(g.Away) {
		return errors.New("a uid is on two levels")
	}
	return nil
}
