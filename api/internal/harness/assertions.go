package harness

import (
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// settle lets the tick end if the test's own code has ended play on the level.
func settle(c *host.Call) {
	mustBePlaying(c)
	if !c.Game.Playing && !c.Game.Over() {
		do(c, engine.Command{Verb: engine.PassTicks, Ticks: 1})
	}
}

// same compares by ==, and plain tables by their contents. It looks into two tables once, so a cycle ends.
func same(c *host.Call, got, want lua.Value) bool {
	type pair struct{ a, b lua.Value }
	seen := map[pair]bool{}
	for open := []pair{{got, want}}; len(open) > 0; {
		next := open[len(open)-1]
		open = open[:len(open)-1]
		if seen[next] || c.L.Equal(next.a, next.b) {
			continue
		}
		a, b := c.Readable(next.a), c.Readable(next.b)
		if !c.IsPlainTable(a) || !c.IsPlainTable(b) {
			return false
		}
		seen[next] = true
		for key, value := range lua.Pairs(raw.OrEmpty(a)) {
			c.Charge(5)
			open = append(open, pair{value, raw.OrEmpty(b).RawGet(key)})
		}
		for key := range lua.Pairs(raw.OrEmpty(b)) {
			if raw.OrEmpty(a).RawGet(key) == lua.Nil {
				return false
			}
		}
	}
	return true
}

func giveLines(c *host.Call, lines []string) {
	list := lua.NewTable(0, 0)
	for i, line := range lines {
		lua.SetAt(list, i+1, lua.String(line))
	}
	c.Give(list)
}

func labelled(label host.Optional[string]) string {
	if label.Given {
		return label.Value + ": "
	}
	return ""
}

func declareAssertions(d *host.Builder) {
	host.Bind3(d, "t:eq(got, want, label: string?)", "Fails unless two values are equal; plain tables are compared by content.",
		func(c *host.Call, got, want lua.Value, label host.Optional[string]) {
			if !same(c, got, want) {
				c.Fail("test", "%sgot %s, want %s", labelled(label), c.Show(got), c.Show(want))
			}
		})
	host.Bind2(d, "t:ok(value, label: string?)", "Fails if the value is false or nil.",
		func(c *host.Call, value lua.Value, label host.Optional[string]) {
			if !lua.Truthy(value) {
				c.Fail("test", "%sgot %s, want a true value", labelled(label), c.Show(value))
			}
		})
	host.Bind2(d, "t:fails(f: function, part: string?)", "Fails unless f raises an error whose message holds that text.",
		func(c *host.Call, f *lua.Function, part string) {
			if _, err := c.VM.Call(f, lua.HookBudget); err == nil {
				c.Fail("test", "got no error, want one with %s", raw.Quoted(part))
			} else if err.Internal {
				c.VM.Rethrow(c.L, err)
			} else if !strings.Contains(err.Message, part) {
				c.Fail("test", `got the error "%s", want one with %s`, err.Message, raw.Quoted(part))
			} else if err.Limit {
				c.VM.Detached(func() {}) // the rest of the test needs a budget again
			}
		})
	host.Bind1(d, "t:saw(part: string)", "Fails unless some message so far holds that text.", func(c *host.Call, part string) {
		settle(c)
		if !slices.ContainsFunc(c.Harness.Messages(), func(m string) bool { return strings.Contains(m, part) }) {
			c.Fail("test", "no message holds %s", raw.Quoted(part))
		}
	})
	d.Bind("t:messages() -> table", "Lists the messages so far, without their colours.", func(c *host.Call) {
		settle(c)
		giveLines(c, c.Harness.Messages())
	})
	d.Bind("t:hooks() -> table", `Lists the hook calls so far: the level's as "OnTick", and others as "imp.OnDie".`, func(c *host.Call) {
		giveLines(c, c.Harness.Hooks())
	})
	d.Bind("t:screen() -> string", "The messages, map and status that the player sees, as lines of text.", func(c *host.Call) {
		settle(c)
		c.GiveString(c.Harness.Screen())
	})
	d.Bind("t:outcome() -> string?", `How the game has ended: "won", "left" or "died"; nil while it goes on.`, func(c *host.Call) {
		settle(c)
		if c.Game.Over() {
			c.GiveString(string(c.Game.Outcome))
		} else {
			c.Give(lua.Nil)
		}
	})
	d.Bind("t:mortem() -> string", `The mortem's text; "" while the game goes on.`, func(c *host.Call) {
		settle(c)
		c.GiveString(strings.Join(c.Game.Mortem, "\n"))
	})
}
