package drl

import "drl/engine"

// arrive keeps the game as it is on entering a level, for a lost life to go back to.
func (g *Game) arrive() {
	g.entry = nil
	if p := g.Rules().Campaign; p != nil && p.Rules.CanRestart() {
		var err error
		if g.entry, err = g.scripts.Snapshot(); err != nil {
			g.lacksEntry(err)
		}
	}
}

func (g *Game) lacksEntry(cause error) {
	fault := &Fault{Code: "engine-bug"}
	fault.Message = "a lost life cannot go back to the level's entry, and builds it anew: " + cause.Error()
	g.scripts.OnFault(fault)
}

// restart begins the level again if the player has just lost a life, and reports whether it did.
func (g *Game) restart() bool {
	rules := g.Rules()
	if rules.Outcome != engine.Fallen {
		return false
	}
	err := g.scripts.Rewind(g.entry)
	if err != nil && g.entry != nil {
		g.lacksEntry(err)
	}
	if err == nil {
		rules.Emit(engine.Event{Kind: engine.EventLevel})
	} else if !rules.Rebuild() {
		return false
	}
	rules.EnterAgain()
	return true
}
