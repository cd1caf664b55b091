package engine

// Destination is a level to go to: the floor at Depth or, with Special, that
// registered level beside it.
type Destination struct {
	Depth   int
	Special string
	Arrival string `cbor:",omitempty"` // the name of a place there, or ""
}

// Exit ends play on this level; the player goes on when the tick ends.
func (g *Game) Exit(to Destination) {
	if g.Ending == Undecided {
		g.Playing, g.Next, g.hero.SCount = false, to, ActAt-actionCost
	}
}

// Win ends the game as won when the tick ends, unless the player is dead.
func (g *Game) Win() {
	if g.Ending != Died && !g.Over() {
		g.Playing, g.Ending, g.Player.Won = false, Won, true
	}
}

// Continue takes back an exit or a win that has not taken effect yet.
func (g *Game) Continue() {
	if g.Ending == Won || g.Ending == Undecided && g.Next != (Destination{}) {
		g.Playing, g.Ending, g.Next = !g.Over(), Undecided, Destination{}
	}
}

// moveOn follows the tick in which play on a level ended.
func (g *Game) moveOn() {
	to := g.Next
	g.Next = Destination{}
	if g.Ending == Undecided {
		g.leave()
	}
	if g.Next != (Destination{}) {
		to = g.Next // OnExit has named another way
	}
	g.left(playEnded, to)
	switch {
	case g.Outcome == Fallen:
	case g.Ending != Undecided:
		g.finish(g.Ending)
	case g.Options.OneLevel:
		g.finish(Left)
	case g.Build(to):
		g.Enter()
	}
}

func (g *Game) leave() {
	l := &g.Level
	g.notify(nil, Call{Hook: OnExit})
	g.left(afterOnExit, Destination{})
	switch {
	case l.Completed, l.Later && l.Flags.Has(LFBonus):
	case l.Flags.Has(LFBonus):
		completed := g.goalReached()
		if g.HasHook(OwnerLevel, OnCompletedCheck) {
			completed = g.scripts.Call(OwnerLevel, Call{Hook: OnCompletedCheck}) != Refused
		}
		if completed {
			g.Statistics["bonus_levels_completed"]++
			l.Completed = l.Persistent
		}
	case l.Ticks < 100 && !g.hasOwnGoal() && !l.Persistent:
		g.scripts.AddHistory("Level @1 was left behind in under ten seconds.")
	}
	g.endLevelPerks()
	if l.Returns == 0 {
		g.award(100)
	}
}
