package api

import (
	"slices"
	"strings"

	"drl/engine"
	"drl/lua"
)

// settle lets the tick end if the test's own code has ended play on the level.
func (c *call) settle() {
	c.mustBePlaying()
	if !c.game.Playing && !c.game.Over() {
		c.do(engine.Command{Verb: engine.PassTicks, Ticks: 1})
	}
}

// same compares by ==, and plain tables by their contents. It looks into two tables once, so a cycle ends.
func (s *scope) same(got, want lua.Value) bool {
	type pair struct{ a, b lua.Value }
	seen := map[pair]bool{}
	for open := []pair{{got, want}}; len(open) > 0; {
		next := open[len(open)-1]
		open = open[:len(open)-1]
		if seen[next] || s.L.Equal(next.a, next.b) {
			continue
		}
		a, b := s.readable(next.a), s.readable(next.b)
		if !isPlainTable(nil, a) || !isPlainTable(nil, b) {
			return false
		}
		seen[next] = true
		for key, value := range lua.Pairs(orEmpty(a)) {
			s.charge(5)
			open = append(open, pair{value, orEmpty(b).RawGet(key)})
		}
		for key := range lua.Pairs(orEmpty(b)) {
			if orEmpty(a).RawGet(key) == lua.Nil {
				return false
			}
		}
	}
	return true
}

func (c *call) giveLines(lines []string) {
	list := lua.NewTable(0, 0)
	for i, line := range lines {
		lua.SetAt(list, i+1, lua.String(line))
	}
	c.give(list)
}

func labelled(label *arg) string {
	if label.given() {
		return label.s + ": "
	}
	return ""
}

func init() {
	bind("t:eq(got, want, label: string?)", "Fails unless two values are equal; plain tables are compared by content.", func(c *call) {
		if got, want := c.args[0].value, c.args[1].value; !c.same(got, want) {
			c.fail("test", "%sgot %s, want %s", labelled(&c.args[2]), c.Show(got), c.Show(want))
		}
	})
	bind("t:ok(value, label: string?)", "Fails if the value is false or nil.", func(c *call) {
		if !c.args[0].truthy() {
			c.fail("test", "%sgot %s, want a true value", labelled(&c.args[1]), c.Show(c.args[0].value))
		}
	})
	bind("t:fails(f: function, part: string?)", "Fails unless f raises an error whose message holds that text.", func(c *call) {
		if _, err := c.vm.Call(c.args[0].value, lua.HookBudget); err == nil {
			c.fail("test", "got no error, want one with %s", quoted(c.args[1].s))
		} else if err.Internal {
			c.vm.Rethrow(c.L, err)
		} else if !strings.Contains(err.Message, c.args[1].s) {
			c.fail("test", `got the error "%s", want one with %s`, err.Message, quoted(c.args[1].s))
		} else if err.Limit {
			c.vm.Detached(func() {}) // the rest of the test needs a budget again
		}
	})
	bind("t:saw(part: string)", "Fails unless some message so far holds that text.", func(c *call) {
		c.settle()
		if !slices.ContainsFunc(c.harness.Messages(), func(m string) bool { return strings.Contains(m, c.args[0].s) }) {
			c.fail("test", "no message holds %s", quoted(c.args[0].s))
		}
	})
	bind("t:messages() -> table", "Lists the messages so far, without their colours.", func(c *call) {
		c.settle()
		c.giveLines(c.harness.Messages())
	})
	bind("t:hooks() -> table", `Lists the hook calls so far: the level's as "OnTick", and others as "imp.OnDie".`, func(c *call) {
		c.giveLines(c.harness.Hooks())
	})
	bind("t:screen() -> string", "The messages, map and status that the player sees, as lines of text.", func(c *call) {
		c.settle()
		c.giveString(c.harness.Screen())
	})
	bind("t:outcome() -> string?", `How the game has ended: "won", "left" or "died"; nil while it goes on.`, func(c *call) {
		c.settle()
		if c.game.Over() {
			c.giveString(string(c.game.Outcome))
		} else {
			c.give(lua.Nil)
		}
	})
	bind("t:mortem() -> string", `The mortem's text; "" while the game goes on.`, func(c *call) {
		c.settle()
		c.giveString(strings.Join(c.game.Mortem, "\n"))
	})
}
