package ai

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// withMind runs a stock routine on a being whose own AI may keep what that
// reads and writes in added properties.
func withMind(r *host.Runtime, b *engine.Being, routine func()) {
	h := r.Handles[b.UID]
	if h == nil || h.Props == nil {
		routine()
		return
	}
	for _, name := range host.StockMindNames {
		if v := h.Props.RawGetString(name); v != lua.Nil {
			host.SetStockMindProperty(&b.Mind, name, v)
		}
	}
	routine()
	for _, name := range host.StockMindNames {
		if h.Props.RawGetString(name) != lua.Nil {
			h.Props.RawSetString(name, host.StockMindProperty(&b.Mind, name))
		}
	}
}

// Tuning returns a stock AI's setting, which a script may have given the being as a property.
func (s Thinker) Tuning(b *engine.Being, name string, otherwise int) int {
	if n, given := s.Handles[b.UID].Added(lua.String(name)).(lua.Number); given {
		return raw.U16.Fit(float64(n))
	}
	return otherwise
}

// Brood draws what a spawner brings forth, and how many.
func (s Thinker) Brood(b *engine.Being) (string, int) {
	list := raw.OrEmpty(s.Handles[b.UID].Added(lua.String("spawnlist")))
	if n := lua.Len(list); n > 0 {
		list = raw.OrEmpty(lua.At(list, 1+s.Game.Rand.Below(n)))
	}
	if id := raw.String(list, "name"); id != "" {
		return id, max(raw.Limited(list, "amt", raw.U8), 1)
	}
	return "lostsoul", 3
}

func declareMindProperties(d *host.Builder) {
	d.Variable("being.ai_type", "string", "The id of the AI whose states it runs, if it has one.")
	d.Variable("being.ai_state", "string", "Its AI's present state.")
	d.Variable("being.assigned", "boolean", "With a stock AI: false makes it pick a new place to wander to.")
	d.Variable("being.attackchance", "int", "With a stock AI: the percentage with which it fires when it can.")
	d.Variable("being.boredom", "int", "With a stock AI: decisions since it saw the player or was wounded.")
	d.Variable("being.move_to", "coord", "With a stock AI: where it is wandering to.")
}
