package harness

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drl/api/internal/datamods"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

var testerMeta = lua.NewMetatable("tester", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		c := host.Enter(L, "")
		name := c.VM.ToString(L.Get(2))
		if c.API.Methods["t"][name] == nil {
			hint := cmp.Or(text.DidYouMean(name, slices.Collect(maps.Keys(c.API.Methods["t"]))), host.ListedBy("t", "them all"))
			c.Fail("unknown-property", "t has no method %s%s", raw.Quoted(name), hint)
		}
		return raw.One(L, c.API.Methods["t"][name])
	},
})

// Attach gives the runtime the global test, and returns the value that each
// test's body is to be called with. File is the test file, for messages.
func Attach(r *host.Runtime, h host.Harness, file host.File) lua.Value {
	r.Harness, r.Mods = h, append(slices.Clip(r.Mods), host.Mod{Files: []host.File{file}})
	r.Game.OnArrival = r.MarkEntry
	r.VM.Globals().RawSetString(host.TestGlobal, r.API.Methods[""][host.TestGlobal])
	t := lua.NewTable(0, 0)
	t.Metatable = testerMeta
	return t
}

// outside runs a step of the game as a player would, with fresh budgets.
func outside(c *host.Call, step func() error) {
	var err error
	c.Charge(1)
	c.VM.Detached(func() { err = step() })
	if fault, isFault := err.(*host.Fault); isFault { //nolint:errorlint // the harness passes it on unwrapped
		c.VM.Rethrow(c.L, &fault.ScriptError)
	} else if err != nil {
		c.Fail("test", "%v", err)
	}
}

func mustBePlaying(c *host.Call) {
	if c.Game.Hero() == nil {
		c.Fail("test", "there is no game yet; call t:start first")
	}
}

func do(c *host.Call, cmd engine.Command) (done bool) {
	mustBePlaying(c)
	outside(c, func() (err error) {
		done, err = c.Harness.Do(cmd)
		return err
	})
	return done
}

var startOptions = []string{"level", "seed", "difficulty", "depth", "klass", "challenge", "secondary", "module", "god", "name", "kit"}

func start(c *host.Call, given host.Optional[*lua.Table]) {
	options := given.Or(raw.Empty)
	for key := range lua.Pairs(options) {
		if name := c.VM.ToString(key); !slices.Contains(startOptions, name) {
			c.Fail("test", "unknown option %s%s", raw.Quoted(name), text.DidYouMean(name, startOptions))
		}
	}
	if c.Game.Hero() != nil {
		c.Fail("test", "the game has started already; a test plays one game")
	}
	text := func(key string) string { return c.Option(options, key, host.KindString).Text }
	setup := host.Setup{
		Seed:  uint64(raw.WholeNumber(c.As("seed", raw.First(options.RawGetString("seed"), lua.Int(1)), host.KindNumber).Number)),
		Level: text("level"), Depth: c.Option(options, "depth", host.KindInt).Int, Class: text("klass"), Module: text("module"),
		Challenge: text("challenge"), Secondary: text("secondary"), God: raw.Bool(options, "god"), Name: text("name"),
	}
	setup.DepthKit = text("kit") != ""
	if setup.DepthKit && text("kit") != "depth" {
		c.Fail("test", `kit can only be "depth"; a test equips the player itself`)
	}
	if name := text("difficulty"); name != "" {
		if err := datamods.ChooseDifficulty(c.Runtime, &setup, name); err != nil {
			c.Fail("test", "%v", err)
		}
	}
	outside(c, func() error { return c.Harness.Start(setup) })
}

var kindTester = &host.Kind{
	Name: "t", Noun: "the test's t",
	Accepts: func(r *host.Runtime, v lua.Value) bool {
		return raw.OrEmpty(v).Metatable == testerMeta && r.Harness != nil
	},
}

func declareTests(d *host.Builder) {
	host.Bind2(d, "test(name: string, body: function)", "In a *_test.lua file: defines a test, whose body is given t.",
		func(c *host.Call, name string, body *lua.Function) {
			if c.Harness != nil {
				c.Harness.Register(name, body)
			}
		})
	host.Bind1(d, "t:start(options: table?)", "Begins the game, up to and with OnEnter: { "+strings.Join(startOptions, ", ")+" }.", start)
	host.Bind1(d, "t:answer(answer)", "Queues an answer: true or false, a key, a menu's id or index, a value of ui.choice, or a target.",
		func(c *host.Call, answer lua.Value) {
			c.Harness.Queue(answer)
		})
}
