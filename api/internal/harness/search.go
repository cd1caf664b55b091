package harness

import (
	"drl/api/internal/host"
	"drl/lua"
)

func search(c *host.Call, ask func(host.Searcher) error) {
	settle(c)
	searcher, can := c.Harness.(host.Searcher)
	if !can {
		c.Fail("test", "this test runner cannot search")
	}
	outside(c, func() error { return ask(searcher) })
}

func declareSearches(d *host.Builder) {
	host.Bind2(d, "t:solve(goal: function?, states: int?)",
		"Finds a route to where goal() is true, by default out of the level, and plays it; fails if there is none.",
		func(c *host.Call, goal *lua.Function, states int) {
			search(c, func(s host.Searcher) error { return s.Solve(goal, states) })
		})
	host.Bind2(d, "t:never(bad: function, states: int?)", "Fails, with the route, if bad() is true in any state that can be reached.",
		func(c *host.Call, bad *lua.Function, states int) {
			search(c, func(s host.Searcher) error { return s.Never(bad, states) })
		})
	host.Bind1(d, "t:no_dead_ends(states: int?)", "Fails, with the route, if the player can get stuck.", func(c *host.Call, states int) {
		search(c, func(s host.Searcher) error { return s.NoDeadEnds(states) })
	})
}
