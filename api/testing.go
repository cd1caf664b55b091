package api

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

// Harness is the test runner, as the functions of a Lua test see it. Its errors
// fail the test; a [*Fault] keeps its own place.
type Harness interface {
	// Register notes a test that the file defines.
	Register(name string, body *lua.Function)
	Start(Setup) error
	Do(engine.Command) (bool, error)
	// Queue adds an answer for a later question.
	Queue(answer lua.Value)
	// Messages and Hooks list all so far; Screen is what the player sees now.
	Messages() []string
	Hooks() []string
	Screen() string
}

const testGlobal = "test"

var testerMeta = lua.NewMetatable("tester", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		s := enter(L, "")
		name := s.vm.ToString(L.Get(2))
		if methods["t"][name] == nil {
			hint := cmp.Or(text.DidYouMean(name, slices.Collect(maps.Keys(methods["t"]))), listedBy("t", "them all"))
			s.fail("unknown-property", "t has no method %s%s", quoted(name), hint)
		}
		return one(L, methods["t"][name])
	},
})

// Attach gives the runtime the global test, and returns the value that each
// test's body is to be called with. File is the test file, for messages.
func (r *Runtime) Attach(h Harness, file File) lua.Value {
	r.harness, r.mods = h, append(slices.Clip(r.mods), Mod{Files: []File{file}})
	r.game.OnArrival = r.markEntry
	r.vm.Globals().RawSetString(testGlobal, methods[""][testGlobal])
	t := lua.NewTable(0, 0)
	t.Metatable = testerMeta
	return t
}

// outside runs a step of the game as a player would, with fresh budgets.
func (c *call) outside(step func() error) {
	var err error
	c.charge(1)
	c.vm.Detached(func() { err = step() })
	if fault, isFault := err.(*Fault); isFault { //nolint:errorlint // the harness passes it on unwrapped
		c.vm.Rethrow(c.L, &fault.ScriptError)
	} else if err != nil {
		c.fail("test", "%v", err)
	}
}

func (c *call) mustBePlaying() {
	if c.game.Hero() == nil {
		c.fail("test", "there is no game yet; call t:start first")
	}
}

func (c *call) do(cmd engine.Command) (done bool) {
	c.mustBePlaying()
	c.outside(func() (err error) {
		done, err = c.harness.Do(cmd)
		return err
	})
	return done
}

// settle lets the tick end if the test's own code has ended play on the level.
func (c *call) settle() {
	if c.mustBePlaying(); !c.game.Playing && !c.game.Over() {
		c.do(engine.Command{Verb: engine.PassTicks, Ticks: 1})
	}
}

var startOptions = []string{"level", "seed", "difficulty", "depth", "klass", "challenge", "secondary", "module", "god", "name", "kit"}

func (c *call) start() {
	options := orEmpty(c.args[0].value)
	for key := range lua.Pairs(options) {
		if name := c.vm.ToString(key); !slices.Contains(startOptions, name) {
			c.fail("test", "unknown option %s%s", quoted(name), text.DidYouMean(name, startOptions))
		}
	}
	if c.game.Hero() != nil {
		c.fail("test", "the game has started already; a test plays one game")
	}
	text := func(key string) string { return c.option(options, key, kindString).s }
	setup := Setup{
		Seed:  uint64(wholeNumber(c.as("seed", first(options.RawGetString("seed"), lua.Int(1)), kindNumber).f)),
		Level: text("level"), Depth: c.option(options, "depth", kindInt).n, Class: text("klass"), Module: text("module"),
		Challenge: text("challenge"), Secondary: text("secondary"), God: boolField(options, "god"), Name: text("name"),
	}
	if setup.DepthKit = text("kit") != ""; setup.DepthKit && text("kit") != "depth" {
		c.fail("test", `kit can only be "depth"; a test equips the player itself`)
	}
	if name := text("difficulty"); name != "" {
		if err := c.ChooseDifficulty(&setup, name); err != nil {
			c.fail("test", "%v", err)
		}
	}
	c.outside(func() error { return c.harness.Start(setup) })
}

// mostSteps is far more than the longest walk on a map takes.
const mostSteps = 5000

func (c *call) walkTo() {
	c.do(engine.Command{Verb: engine.Ready})
	g, goal := c.game, c.args[0].at
	for id, steps := g.Level.ID, 0; g.Hero().Pos != goal && g.Level.ID == id; steps++ {
		dir, found := g.StepToward(goal)
		switch from := g.Hero().Pos; {
		case g.Outcome == engine.Died:
			c.fail("test", "the player died at (%d,%d) on the way", from.X, from.Y)
		case g.Over():
			return
		case !found || steps == mostSteps || !c.do(engine.Command{Verb: engine.Move, Dir: dir}) && g.Hero().Pos == from && !g.Over():
			c.fail("test", "there is no way from (%d,%d) to (%d,%d)", from.X, from.Y, goal.X, goal.Y)
		}
	}
}

// carried returns the uid of an "item|string" argument; 0 if it was left out.
func (c *call) carried(a *arg) engine.UID {
	if c.mustBePlaying(); a.item != nil {
		return a.item.UID
	}
	for _, it := range append(c.game.Hero().Belongings(), c.game.Level.ItemAt(c.game.Hero().Pos)) {
		if it != nil && it.ID == a.s {
			return it.UID
		}
	}
	if a.given() {
		c.fail("test", "the player has no %s", quoted(a.s))
	}
	return 0
}

func (c *call) shoot(verb engine.Verb) {
	c.do(engine.Command{Verb: engine.Ready})
	target := c.args[0].at
	if t := c.args[0].thing(); t != nil {
		target = t.Pos // it may have moved while the player was not yet due
	} else if enemy := c.game.NearestEnemy(); !c.args[0].given() && enemy != nil {
		target = enemy.Pos
	}
	c.giveBool(c.do(engine.Command{Verb: verb, Target: target}))
}

// same compares by ==, and plain tables by their contents.
func (s *scope) same(a, b lua.Value, depth int) bool {
	if s.charge(5); s.L.Equal(a, b) {
		return true
	}
	if !isPlainTable(nil, a) || !isPlainTable(nil, b) || depth > maxSchemaDepth {
		return false
	}
	for key, value := range lua.Pairs(orEmpty(a)) {
		if !s.same(value, orEmpty(b).RawGet(key), depth+1) {
			return false
		}
	}
	for key := range lua.Pairs(orEmpty(b)) {
		if orEmpty(a).RawGet(key) == lua.Nil {
			return false
		}
	}
	return true
}

// Show writes a value as a test's failure or the console prints it.
func (r *Runtime) Show(v lua.Value) string { return r.show(v, 0) }

func (r *Runtime) show(v lua.Value, depth int) string {
	switch t := r.handleOf(v).thing(); {
	case is[lua.String](nil, v):
		return `"` + shortened(r.vm.ToString(v)) + `"`
	case coordOf(v) != nil:
		return "(" + coordText(*coordOf(v)).String() + ")"
	case areaOf(v) != nil:
		return areaText(*areaOf(v)).String()
	case t != nil:
		return t.ID + " #" + lua.FormatNumber(float64(t.UID))
	case !isPlainTable(nil, v) || depth > 1:
		return r.vm.ToString(v)
	}
	var parts []string
	for key, value := range lua.Pairs(orEmpty(v)) {
		if len(parts) == 30 {
			parts = append(parts, "…")
			break
		}
		text := r.show(value, depth+1)
		if key != lua.Number(len(parts)+1) {
			text = r.vm.ToString(key) + " = " + text
		}
		parts = append(parts, text)
	}
	return "{" + strings.Join(parts, ", ") + "}"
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

func bindTestCommands() {
	for _, plain := range []struct {
		name string
		verb engine.Verb
		doc  string
	}{
		{"alt_reload", engine.ReloadAlt, "Reloads in the weapon's other way."}, {"descend", engine.Descend, "Takes the stairs underfoot."},
		{"pickup", engine.PickUp, "Picks up the item underfoot."}, {"reload", engine.Reload, "Reloads."},
		{"run", engine.Run, "Starts or stops running."}, {"swap", engine.Swap, "Swaps the wielded and the prepared weapon."},
	} {
		bind("t:"+plain.name+"() -> boolean", plain.doc, func(c *call) { c.giveBool(c.do(engine.Command{Verb: plain.verb})) })
	}
	for _, handling := range []struct {
		name string
		verb engine.Verb
		doc  string
	}{
		{"drop", engine.Drop, "Drops an item."}, {"prepare", engine.Prepare, "Puts an item in the prepared slot."},
		{"sell", engine.Sell, "Sells an item at the counter underfoot."},
		{"take_off", engine.TakeOff, "Unequips an item."}, {"unload", engine.Unload, "Unloads an item."},
		{"use", engine.Use, "Uses an item; by default the lever, pack or gear underfoot."}, {"wear", engine.Wear, "Equips an item."},
	} {
		bind("t:"+handling.name+"(item: item|string?) -> boolean", handling.doc, func(c *call) {
			c.giveBool(c.do(engine.Command{Verb: handling.verb, Item: c.carried(&c.args[0])}))
		})
	}
	bind("t:buy(id: item_id) -> boolean", "Buys an item at the counter underfoot.", func(c *call) {
		c.giveBool(c.do(engine.Command{Verb: engine.Buy, Ware: stringField(c.args[0].table, "id")}))
	})
	step := func(verb engine.Verb) func(*call) {
		return func(c *call) { c.giveBool(c.do(engine.Command{Verb: verb, Dir: grid.XY(c.args[0].n, c.args[1].n)})) }
	}
	bind("t:move(dx: int, dy: int) -> boolean", "Takes a step, or attacks, opens or pushes what is in the way.", step(engine.Move))
	bind("t:jump(dx: int, dy: int) -> boolean", "In an arena, jumps by that offset, such as (3, 0) or (-2, 2).", func(c *call) {
		c.do(engine.Command{Verb: engine.Ready})
		c.giveBool(c.do(engine.Command{Verb: engine.Jump, Target: c.game.Hero().Pos.Add(grid.XY(c.args[0].n, c.args[1].n))}))
	})
	bind("t:act(dx: int, dy: int) -> boolean", "Opens, closes or pushes the cell in that direction.", step(engine.Act))
	bind("t:fire(target: position?) -> boolean", "Fires; by default at the nearest monster in view.", func(c *call) { c.shoot(engine.Fire) })
	bind("t:alt_fire(target: position?) -> boolean", "Fires in the weapon's other way.", func(c *call) { c.shoot(engine.FireAlt) })
	bind("t:wait(ticks: int = 10)", "Lets exactly that many ticks pass, or fewer if the game ends.", func(c *call) {
		c.do(engine.Command{Verb: engine.PassTicks, Ticks: c.args[0].n})
	})
	bind("t:walk_to(goal: position)", "Walks there, opening doors and fighting what blocks the way; fails if it cannot.", (*call).walkTo)
	bind("t:kill_all()", "Kills each monster that is on the level now, with all the hooks.", func(c *call) {
		c.mustBePlaying()
		c.outside(func() error {
			for _, b := range slices.Clone(c.game.Level.Beings) {
				if !b.IsPlayer {
					c.game.Kill(b, false, engine.Blow{})
				}
			}
			return nil
		})
		c.do(engine.Command{Verb: engine.PassTicks}) // no time passes, but faults surface
	})
}

func init() {
	defineKind("t", "the test's t", func(r *Runtime, v lua.Value) bool { return orEmpty(v).Metatable == testerMeta && r.harness != nil }, nil)
	bind("test(name: string, body: function)", "In a *_test.lua file: defines a test, whose body is given t.", func(c *call) {
		if c.harness != nil {
			c.harness.Register(c.args[0].s, c.args[1].value.(*lua.Function))
		}
	})
	bind("t:start(options: table?)", "Begins the game, up to and with OnEnter: { "+strings.Join(startOptions, ", ")+" }.", (*call).start)
	bindTestCommands()
	bind("t:answer(answer)", "Queues an answer: true or false, a key, a menu's id or index, or a target.", func(c *call) { c.harness.Queue(c.args[0].value) })
	bind("t:eq(got, want, label: string?)", "Fails unless two values are equal; plain tables are compared by content.", func(c *call) {
		if got, want := c.args[0].value, c.args[1].value; !c.same(got, want, 0) {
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
		if c.settle(); !slices.ContainsFunc(c.harness.Messages(), func(m string) bool { return strings.Contains(m, c.args[0].s) }) {
			c.fail("test", "no message holds %s", quoted(c.args[0].s))
		}
	})
	bind("t:messages() -> table", "Lists the messages so far, without their colours.", func(c *call) {
		c.settle()
		c.giveLines(c.harness.Messages())
	})
	bind("t:hooks() -> table", `Lists the hook calls so far: the level's as "OnTick", and others as "imp.OnDie".`, func(c *call) { c.giveLines(c.harness.Hooks()) })
	bind("t:screen() -> string", "The messages, map and status that the player sees, as lines of text.", func(c *call) {
		c.settle()
		c.giveString(c.harness.Screen())
	})
	bind("t:outcome() -> string?", `How the game has ended: "won", "left" or "died"; nil while it goes on.`, func(c *call) {
		if c.settle(); c.game.Over() {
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
