package engine

import (
	"strconv"
	"strings"

	"drl/engine/dice"
	"drl/engine/grid"
)

// Floor is one entry of the episode.
type Floor struct {
	Script, Name, Special string
	Style, Number, Danger int
}

// Build makes a level and places the player on it; [Game.Enter] is next. If it
// reports false, the game has ended as [Failed].
func (g *Game) Build(to Destination) bool {
	if g.Player.NukeTime > 0 {
		g.Player.NukeTime = 0
		g.award(1000)
		g.Statistics["levels_nuked"]++
		g.Say("The ceiling shudders as the level above is wiped away.")
	}
	g.Player.Depth, g.Next = to.Depth, Destination{}
	g.entered(depthChosen, g.hero)
	floor, built := g.scripts.Floor(to.Depth)
	if built {
		if to.Special != "" {
			g.Statistics["bonus_levels_visited"]++
			floor.Script = to.Special
		}
		built = g.build(floor, to.Special != "")
		if !built && floor.Script != "" && !g.Options.OneLevel {
			// The campaign outlives a broken level.
			floor.Script, floor.Special, floor.Danger = "", "", max(floor.Danger, to.Depth)
			built = g.build(floor, false)
		}
	}
	if !built || !g.placePlayer() {
		g.Outcome = Failed
		return false
	}
	g.UpdateSight()
	g.Emit(Event{Kind: EventLevel})
	return true
}

func (g *Game) build(floor Floor, special bool) bool {
	g.Blank()
	l := &g.Level
	l.ID = "level" + strconv.Itoa(g.Player.Depth)
	l.Name, l.Number, l.Style, l.Danger, l.SpecialExit = floor.Name, floor.Number, floor.Style, floor.Danger, floor.Special
	l.Flags, l.Feeling, l.Hint, l.Ticks = Flags{}, "", "", 0
	l.Flags.Set(LFRespawn, g.Difficulty.Respawn)
	l.Flags.Set(LFBonus, special)
	g.Hooks[OwnerLevel], g.LaterHooks[OwnerLevel] = 0, LaterHooks{}
	if floor.Script != "" {
		l.ID, l.Status, l.Number = floor.Script, 0, 0
	}

	// A level's chance depends on nothing that happened before it.
	place := g.place()
	g.Rand = dice.Derive(g.Seed, place, g.Visits[place])
	g.Visits[place]++

	if floor.Script == "" && l.Number != 0 && !g.Options.OneLevel {
		g.Say("You enter " + strings.TrimPrefix(l.Name+", level ", ", ") + strconv.Itoa(l.Number) + ".")
	}
	built := g.scripts.Build(floor.Script)
	l.Flags.Set(LFScript, floor.Script != "")
	if g.floorsNameLevels() && floor.Name != "" && !special {
		l.Name = floor.Name
	}
	return built
}

// place is the present level's key in Visits.
func (g *Game) place() string { return g.Level.ID + "@" + strconv.Itoa(g.Player.Depth) }

func (g *Game) placePlayer() bool {
	start := g.Level.Start
	if start == (grid.Coord{}) {
		if g.hero.Placed {
			return true
		}
		start = grid.XY(2, 2)
	}
	if g.hero.Placed && g.hero.Pos == start {
		return true
	}
	at, found := g.DropSpot(start, NoBeings|NoBlock)
	if !found {
		at, found = g.nearest(start, grid.Full, NoBeings|NoBlock)
	}
	if !found {
		at, found = g.nearest(start, grid.Full, NoBeings)
	}
	if found {
		g.putBeing(g.hero, at)
	}
	return found
}

// Enter starts play on the level that [Game.Build] made.
func (g *Game) Enter() {
	g.entered(levelBuilt, g.hero)
	if g.OnArrival != nil {
		g.OnArrival()
	}
	g.EnterAgain()
}

// EnterAgain is [Game.Enter] for a level that a lost life has restarted.
func (g *Game) EnterAgain() {
	g.entered(beforeOnEnter, g.hero)
	l := &g.Level
	g.Turn, g.Playing = Turn{}, g.Ending == Undecided && g.Next == Destination{}
	g.Player.BeingsInView = g.countVisible()
	g.notify(nil, Call{Hook: OnEnter})
	g.Statistics["damage_on_level"], g.Statistics["entry_time"] = 0, g.Time
	g.Player.Tactic, g.hero.Chain = Cautious, 0
	if l.Flags.Has(LFUniqueItem) {
		g.Say("Something one of a kind lies on this level.")
	}
	for i, id := range &l.Cells {
		l.HP[i] = uint8(clamp(g.Catalog.Cells[id].HP, 0, 255))
	}
	g.entered(afterOnEnter, g.hero)
	g.UpdateSight()
}
