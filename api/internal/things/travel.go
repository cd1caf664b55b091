package things

import (
	"cmp"
	"fmt"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

const mostArrivals = 200

// UnknownArrival says that a level lacks an arrival, and which it has.
func UnknownArrival(l *engine.Level, name string) string {
	var names, quoted []string
	for _, a := range l.Arrivals {
		names, quoted = append(names, a.Name), append(quoted, raw.Quoted(a.Name))
	}
	advice := "; its builder must call level:set_arrival"
	if len(names) > 0 {
		advice = cmp.Or(text.DidYouMean(name, names), "; it has "+raw.Shortened(strings.Join(quoted, ", ")))
	}
	return fmt.Sprintf("the level %s has no arrival %s%s", raw.Quoted(l.ID), raw.Quoted(name), advice)
}

// nextDepth is where stairs lead: to the next floor or, as DRL 0.10 has it, to the exit of the level's entry in the episode.
func nextDepth(c *host.Call) int {
	episode, depth := Record(c.Runtime, "episode"), c.Game.Player.Depth
	entry := raw.OrEmpty(lua.At(episode, depth))
	if c.Game.Level.Special {
		entry = raw.OrEmpty(lua.At(episode, raw.Int(entry, "special")))
	}
	if exit := raw.Int(entry, "exit"); exit > 0 && c.Ledger.HasLater {
		return exit
	}
	return depth + 1
}

func exit(c *host.Call, where *host.Arg, arrival lua.Value) {
	to := engine.Destination{Depth: c.Game.Player.Depth}
	switch {
	case !where.Given():
		to.Depth = nextDepth(c)
	case where.Kind != host.KindInt:
		to.Special = where.Text
	case where.Int < 1:
		c.Fail("bad-argument", "depths begin at 1, got %d", where.Int)
	default:
		to.Depth = where.Int
	}
	if name, isName := arrival.(lua.String); isName {
		to.Arrival = raw.Shortened(string(name))
	} else if lua.Truthy(arrival) && !raw.Is[lua.Number](arrival) { // DRL 0.10 has the length of a fade there
		c.Warn("bad-argument", "arrival is ignored unless it is a name given to level:set_arrival, got %s", c.Describe(arrival))
	}
	// A level that is yet to be built can be asked only then.
	script := raw.String(raw.OrEmpty(lua.At(Record(c.Runtime, "episode"), to.Depth)), "script")
	if a := c.Game.AwayAt(to, script); a != nil && to.Arrival != "" {
		if _, found := a.Level.Arrival(to.Arrival); !found {
			c.Fail("unknown-arrival", "%s", UnknownArrival(&a.Level, to.Arrival))
		}
	}
	c.ExitFrom = c.VM.Where()
	c.Game.Exit(to)
}

func declareTravel(d *host.Builder) {
	host.Bind2(d, "player:exit(where: level_id|int?, arrival?)",
		"Leaves when the tick ends: for the next floor, the floor of that depth, or that special level; arrival names a place there.", exit)
	host.Bind2(d, "level:set_arrival(name: string, at: position)", "Names a square that player:exit can lead to.",
		func(c *host.Call, name string, at grid.Coord) {
			l := &c.Game.Level
			c.Charge(len(l.Arrivals))
			if name == "" || name != raw.Shortened(name) {
				c.Fail("bad-argument", "name must have 1 to %d bytes", engine.MaxText)
			} else if _, known := l.Arrival(name); !known && len(l.Arrivals) >= mostArrivals {
				c.Fail("over-limit", "a level can have %d arrivals at most", mostArrivals)
			}
			l.SetArrival(name, at)
		})
	d.Property("level.visits", "int", "How often the player has entered it: 1 on the first visit.",
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.Int(c.Game.VisitsHere()) }, nil)
	host.Bind1(d, "thing:is_away() -> boolean", "Whether it is on a persistent level that the player has left, and so can only be read.",
		func(c *host.Call, h *host.Handle) { c.GiveBool(h.Away != nil) })
}
