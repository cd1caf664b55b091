package drl

import (
	"drl/api"
	"drl/engine"
)

// arrive keeps the game as it is on entering a level, for a lost life to go back to.
func (g *Game) arrive() {
	g.entry = nil
	if p := g.Rules().Campaign; p != nil && p.Rules.CanRestart() {
		g.entry, _ = g.scripts.Snapshot() // without one, the level is built again
	}
}

// snapshot copies the game, with the level's entry.
func (g *Game) snapshot() (*api.Snapshot, error) {
	snapshot, err := g.scripts.Snapshot()
	if err == nil {
		snapshot.Entry = g.entry
	}
	return snapshot, err
}

// restart begins the level again if the player has just lost a life, and reports whether it did.
func (g *Game) restart() bool {
	rules := g.Rules()
	if rules.Outcome != engine.Fallen {
		return false
	}
	if g.scripts.Rewind(g.entry) == nil {
		rules.Emit(engine.Event{Kind: engine.EventLevel})
	} else if !rules.Rebuild() {
		return false
	}
	rules.EnterAgain()
	return true
}
