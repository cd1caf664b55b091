package engine

import (
	"errors"
	"fmt"
	"slices"

	"drl/engine/arena"
	"drl/engine/grid"
)

// Arena is the state of a level that is one. Saves store it under these names.
type Arena struct {
	// Plan never changes, so copies of a game share it.
	Plan *ArenaPlan

	Elapsed  int64 // thousandths of a tick of the arena's clock
	Changed  int   // how many of Plan.Changes have come about
	Schedule arena.Schedule
	Bearers  []Bearer // the living spawns
	Hand     arena.Hand
	HandItem UID // the loose item that stands for the hand in hooks
	Dimmed   int // vision taken from the player

	Completed   bool
	CompletedAt int
	Fired       bool // in the player's present action
	Adrift      bool // the player has outlived a fall, and had no floor to go to
	Fell        bool // to its death
	Recorded    bool // in the history
}

// ArenaPlan is all of an arena that is settled when it is built.
type ArenaPlan struct {
	arena.Rules
	ArenaStock
	Box     grid.Area
	Dagger  grid.Coord
	Changes []arena.Change
}

// ArenaStock is what the stock content gives every arena.
type ArenaStock struct {
	Cells                       [arena.Surfaces]CellID
	Wall                        CellID
	HandID, GemID, DaggerID     string // items
	Enemies                     [arena.Types]arena.Enemy
	MostAlive, SpawnDistance    int
	DaggerDamage, HomingDamage  int
	FireTime, JumpSteps, DarkAt int // tenths of a second; steps' time; brightness
}

// Bearer is a spawn, with the gems that it will drop.
type Bearer struct {
	UID  UID
	Gems int
}

const wholeTick = 1000

// Clock returns the ticks that have passed by the arena's clock.
func (a *Arena) Clock() int { return int(min(a.Elapsed/wholeTick, arena.Never-1)) }

// arenaPace is how far the arena's clock moves in a tick.
func (g *Game) arenaPace() int64 {
	if g.Campaign == nil {
		return wholeTick
	}
	return int64(max(Scale(wholeTick, g.Campaign.Rules.Pace(g.Level.Ticks-1)), 1))
}

// BuildArena fills the level as an arena.
func (g *Game) BuildArena(spec *arena.Spec, stock ArenaStock) {
	g.closeArena()
	l, ground := &g.Level, spec.Lay()
	for kind, enemy := range spec.Enemies {
		stock.Enemies[kind] = enemy.Over(stock.Enemies[kind])
	}
	a := &Arena{
		Plan:     &ArenaPlan{spec.Rules, stock, ground.Box, ground.Dagger, ground.Changes()},
		Schedule: spec.Schedule(), Hand: spec.NewHand(spec.Hand, spec.ExtraGems),
	}
	for c := range grid.Full.Coords() {
		l.SetCell(c, stock.Wall)
		if grid.Inner.Contains(c) {
			l.SetCell(c, stock.Cells[ground.Fates[c.Index()].At(0)])
		}
		l.SetLight(c, Permanent|Explored, true)
	}
	if spec.Brightness < float64(stock.DarkAt) {
		a.Dimmed = g.hero.Vision - g.hero.Vision/2
		g.hero.Vision -= a.Dimmed
	}
	l.Arena, l.Start = a, ground.Start
	if spec.Mode == arena.Race {
		g.DropItem(g.scripts.NewItem(stock.DaggerID), ground.Dagger)
	}
}

// closeArena takes back what an arena has done to the player.
func (g *Game) closeArena() {
	if a := g.Level.Arena; a != nil {
		g.Level.Arena, g.hero.Vision = nil, g.hero.Vision+a.Dimmed
		if hand := g.items[a.HandItem]; hand != nil {
			g.DestroyItem(hand)
		}
	}
}

// Void reports whether c is an arena's void; false off the map.
func (l *Level) Void(c grid.Coord) bool {
	return l.Arena != nil && c.OnMap() && l.Cell(c) == l.Arena.Plan.Cells[arena.Void]
}

// runArena brings about what is due by the arena's clock.
func (g *Game) runArena(a *Arena) {
	l, changes := &g.Level, a.Plan.Changes
	for ; a.Changed < len(changes) && changes[a.Changed].Tick <= a.Clock(); a.Changed++ {
		change := changes[a.Changed]
		at := grid.At(change.Square)
		l.SetCell(at, a.Plan.Cells[change.To])
		if change.To == arena.Cracked && at == g.hero.Pos {
			g.Say("@RThe floor cracks under you!")
		}
		if it := l.ItemAt(at); change.To == arena.Void && it != nil && it.ID != a.Plan.GemID {
			if it.ID == a.Plan.DaggerID {
				g.Say("@RThe dagger drops into the void.")
			}
			g.DestroyItem(it)
		}
	}
	if g.Playing && l.Void(g.hero.Pos) {
		g.fall(a)
	} else {
		a.Adrift = false
	}
	g.spawnDue(a)
	g.checkGoal(a)
}

func (g *Game) fall(a *Arena) {
	if !a.Adrift {
		g.Say("@RThe floor gives way beneath you!")
		a.Fell = !g.Options.God && g.Kill(g.hero, true, Blow{})
		if a.Fell {
			return
		}
	}
	if g.Level.Void(g.hero.Pos) {
		at, found := g.nearest(g.hero.Pos, a.Plan.Box, NoBeings|NoBlock|NoHarm)
		a.Adrift = !found
		if found {
			g.putBeing(g.hero, at)
		}
	}
}

func (g *Game) spawnDue(a *Arena) {
	a.Bearers = slices.DeleteFunc(a.Bearers, func(b Bearer) bool { return g.beings[b.UID] == nil })
	// Scripts may remove each as it comes, so the count of a tick is bounded too.
	for range a.Plan.MostAlive {
		if !g.Playing || a.Schedule.Over || a.Schedule.Due.Tick > a.Clock() || g.Monsters() >= a.Plan.MostAlive {
			return
		}
		at, found := g.spawnSpot(a.Plan)
		if !found {
			return
		}
		enemy := a.Plan.Enemies[a.Schedule.Due.Type]
		a.Schedule.Advance(&a.Plan.Rules)
		if b := g.scripts.NewBeing(enemy.ID); g.DropBeing(b, at) {
			b.Corpse = 0
			if enemy.HP > 0 {
				b.HP, b.HPMax, b.HPNominal = enemy.HP, enemy.HP, enemy.HP
			}
			b.Flags.Set(BFNoDrop, true)
			b.Flags.Set(BFBoss, false)
			a.Bearers = append(a.Bearers, Bearer{b.UID, enemy.Gems})
		}
	}
}

func (g *Game) spawnSpot(plan *ArenaPlan) (grid.Coord, bool) {
	farthest := -1
	for c := range plan.Box.Clip().Coords() {
		if g.Empty(c, NoBeings|NoBlock) {
			farthest = max(farthest, c.Distance(g.hero.Pos))
		}
	}
	if farthest < 0 {
		return grid.Coord{}, false
	}
	return g.RandomWhere(plan.Box, func(c grid.Coord) bool {
		return g.Empty(c, NoBeings|NoBlock) && c.Distance(g.hero.Pos) >= min(farthest, plan.SpawnDistance)
	})
}

// joinArena makes a monster hunt, and float over the void.
func (b *Being) joinArena() {
	b.Flags.Set(BFHunting, true)
	b.Flags.Set(BFEnviroSafe, true)
}

// SpawnsLeft counts the spawns that are alive or still to come, where none loop.
func (a *Arena) SpawnsLeft() int {
	left := len(a.Bearers)
	for s := a.Schedule; !s.Over && s.Loop < 0; s.Advance(&a.Plan.Rules) {
		left++
	}
	return left
}

func (g *Game) checkGoal(a *Arena) {
	if a.Completed || !g.Playing {
		return
	}
	switch a.Plan.Mode {
	case arena.TimeAttack:
		a.Completed = a.Schedule.Over && len(a.Bearers) == 0
	case arena.Race:
		a.Completed = g.hero.Pos == a.Plan.Dagger && !g.Level.Void(a.Plan.Dagger)
		if it := g.Level.ItemAt(a.Plan.Dagger); a.Completed && it != nil && it.ID == a.Plan.DaggerID {
			g.DestroyItem(it)
		}
	default:
		a.Completed = a.Clock() >= arena.Tick(a.Plan.Goal)
	}
	if a.Completed {
		a.CompletedAt = a.Clock()
		g.Say("@GThe arena is won. You may descend from anywhere, or stay.")
	}
}

// Task words the goal as an order to the player.
func (p *ArenaPlan) Task() string {
	switch p.Mode {
	case arena.TimeAttack:
		return "kill all that comes"
	case arena.Race:
		return "reach the dagger"
	}
	return fmt.Sprintf("last %s seconds", Seconds(arena.Tick(p.Goal)))
}

// Seconds writes ticks as seconds, with a tenth only if there is one.
func Seconds(ticks int) string {
	if ticks%10 == 0 {
		return fmt.Sprint(ticks / 10)
	}
	return fmt.Sprintf("%d.%d", ticks/10, ticks%10)
}

func (g *Game) leaveArena(a *Arena) bool {
	if !a.Completed {
		return g.refuse(g.hero, "There is no way out yet: "+a.Plan.Task()+".")
	}
	g.Exit(Destination{Depth: g.Player.Depth + 1})
	return true
}

// recordArena adds the result to the history, as the player leaves or the game ends.
func (g *Game) recordArena() {
	a := g.Level.Arena
	if a == nil || a.Recorded {
		return
	}
	a.Recorded = true
	result := "lasted " + Seconds(a.Clock()) + " seconds"
	if medal := a.Plan.Medal(a.Clock()); medal != "" {
		result += ", for the " + medal + " medal"
	} else if a.Completed && a.Plan.Mode != arena.Survival {
		result = "finished the " + a.Plan.Mode.String() + " in " + Seconds(a.CompletedAt) + " seconds"
	}
	g.scripts.AddHistory(g.Level.Name + ": " + result + ".")
}

func (a *Arena) clone() *Arena {
	if a == nil {
		return nil
	}
	c := *a
	c.Bearers = slices.Clone(a.Bearers)
	return &c
}

func (g *Game) checkArena(a *Arena) error {
	if a == nil {
		return nil
	}
	if a.Plan == nil || g.Player.UID == 0 || a.Changed < 0 || a.Hand.Level < 1 || a.Hand.Level > arena.Hands ||
		!a.Schedule.Fits(&a.Plan.Rules) ||
		int(slices.Max(a.Plan.Cells[:])) >= len(g.Catalog.Cells) || slices.ContainsFunc(a.Plan.Changes, func(c arena.Change) bool {
		return c.Square < 0 || c.Square >= grid.Squares || c.To >= arena.Surfaces
	}) {
		return errors.New("the arena is broken")
	}
	return nil
}
