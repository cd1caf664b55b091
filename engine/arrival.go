package engine

import (
	"cmp"
	"strconv"
	"strings"

	"drl/engine/dice"
	"drl/engine/grid"
)

// Floor is one entry of the episode.
type Floor struct {
	Script, Name, Special string
	Style, Number, Danger int
	Persistent            bool
}

// Build makes a level, or brings it back, and places the player on it; [Game.Enter]
// is next. If it reports false, the game has ended as [Failed].
func (g *Game) Build(to Destination) bool {
	party := g.callCompanions()
	if g.Level.Persistent && g.hero.Placed {
		g.putAway()
	}
	if g.Player.NukeTime > 0 {
		g.Player.NukeTime = 0
		g.award(1000)
		g.Statistics["levels_nuked"]++
		g.Say("The ceiling shudders as the level above is wiped away.")
	}
	if to.Special != "" {
		if a := g.AwayAt(to, ""); a != nil && !a.Level.Special { // a floor, called by its script's id
			to.Depth = a.Depth
		}
	}
	g.Player.Depth, g.Next = to.Depth, Destination{}
	g.entered(depthChosen, g.hero)
	floor, built := g.scripts.Floor(to.Depth)
	if a := g.AwayAt(to, floor.Script); built && a != nil {
		g.bringBack(a)
	} else if built {
		if to.Special != "" {
			g.Statistics["bonus_levels_visited"]++
			floor.Script, floor.Persistent = to.Special, false
		}
		built = g.build(floor, to.Special != "")
		if !built && floor.Script != "" && !g.Options.OneLevel {
			// The campaign outlives a broken level.
			floor.Script, floor.Special, floor.Danger, floor.Persistent = "", "", max(floor.Danger, to.Depth), false
			built, to.Arrival = g.build(floor, false), ""
		}
	}
	if !built || !g.placePlayer(g.landing(to.Arrival)) {
		g.Outcome = Failed
		return false
	}
	g.placeCompanions(party)
	g.UpdateSight()
	g.Emit(Event{Kind: EventLevel})
	return true
}

func (g *Game) build(floor Floor, special bool) bool {
	g.Blank()
	l := &g.Level
	l.ID = floorID(g.Player.Depth)
	l.Name, l.Number, l.Style, l.Danger, l.SpecialExit = floor.Name, floor.Number, floor.Style, floor.Danger, floor.Special
	l.Flags, l.Feeling, l.Hint, l.Ticks, l.Perks = Flags{}, "", "", 0, Perks{}
	l.Special, l.Persistent, l.Returns, l.Completed, l.Beaten, l.Later = special, floor.Persistent, 0, false, false, false
	l.Flags.Set(LFRespawn, g.Difficulty.Respawn)
	l.Flags.Set(LFBonus, special)
	g.Hooks[OwnerLevel], g.LaterHooks[OwnerLevel] = 0, LaterHooks{}
	if floor.Script != "" {
		l.ID, l.Status, l.Number = floor.Script, 0, 0
	}
	g.rollForVisit()
	if floor.Script == "" && l.Number != 0 && !g.Options.OneLevel {
		g.Say("You enter " + l.title() + ".")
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

// rollForVisit counts a visit, and gives it dice that depend on nothing that happened before.
func (g *Game) rollForVisit() {
	place := g.place()
	g.Rand = dice.Derive(g.Seed, place, g.Visits[place])
	g.Visits[place]++
}

// VisitsHere counts the player's visits to the present level, this one too.
func (g *Game) VisitsHere() (count int) {
	l := &g.Level
	switch {
	case l.Persistent:
		return l.Returns + 1
	case !l.Special:
		return g.Visits[g.place()]
	}
	for place, n := range g.Visits { // from whichever floor
		if strings.HasPrefix(place, l.ID+"@") {
			count += n
		}
	}
	return count
}

func floorID(depth int) string { return "level" + strconv.Itoa(depth) }

func (l *Level) title() string {
	if l.Number == 0 {
		return cmp.Or(l.Name, "where you have been before")
	}
	return strings.TrimPrefix(l.Name+", level ", ", ") + strconv.Itoa(l.Number)
}

func (g *Game) placePlayer(start grid.Coord) bool {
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
	g.poll(OnPerkEnterLevel).tell(g.hero, numberArg(g.Player.Depth), textArg(l.ID))
	g.Statistics["damage_on_level"], g.Statistics["entry_time"] = 0, g.Time
	g.Player.Tactic, g.hero.Chain = Cautious, 0
	if l.Returns == 0 {
		if l.Flags.Has(LFUniqueItem) {
			g.Say("Something one of a kind lies on this level.")
		}
		for i, id := range &l.Cells {
			l.HP[i] = uint8(clamp(g.Catalog.Cells[id].HP, 0, 255))
		}
	}
	g.entered(afterOnEnter, g.hero)
	g.UpdateSight()
}
