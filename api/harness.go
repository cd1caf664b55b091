package api

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drl/engine"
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
	setup.DepthKit = text("kit") != ""
	if setup.DepthKit && text("kit") != "depth" {
		c.fail("test", `kit can only be "depth"; a test equips the player itself`)
	}
	if name := text("difficulty"); name != "" {
		if err := c.ChooseDifficulty(&setup, name); err != nil {
			c.fail("test", "%v", err)
		}
	}
	c.outside(func() error { return c.harness.Start(setup) })
}

func init() {
	defineKind("t", "the test's t", func(r *Runtime, v lua.Value) bool { return orEmpty(v).Metatable == testerMeta && r.harness != nil },
		nil)
	bind("test(name: string, body: function)", "In a *_test.lua file: defines a test, whose body is given t.", func(c *call) {
		if c.harness != nil {
			c.harness.Register(c.args[0].s, c.args[1].value.(*lua.Function))
		}
	})
	bind("t:start(options: table?)", "Begins the game, up to and with OnEnter: { "+strings.Join(startOptions, ", ")+" }.", (*call).start)
	bind("t:answer(answer)", "Queues an answer: true or false, a key, a menu's id or index, or a target.", func(c *call) {
		c.harness.Queue(c.args[0].value)
	})
}
