package drl_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"drl"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
)

// keepsake holds every kind of script state that a save must carry.
const keepsake = `
local count, steps = 0, area.new(2, 2, 70, 3)()
local function counter() local n = 0 return function () n = n + 1 return n end end
local tally = counter()
register_level "keepsake" {
	name = "Keepsake",
	Create = function ()
		generator.fill("wall")
		generator.fill("floor", area.FULL_SHRINKED)
		level:player(10, 10)
		level.data.pet = level:drop_being("imp", coord.new(70, 18))
		level.data.pet:add_property("friend", player)
		level.data.dead = level:summon("former")
		level.data.flags, level.data.odds = player.flags, weight_table.new{"a", "b"}
		level.data.dead:destroy()
		level:every(7, function () ui.msg(tally() .. level.data.odds:roll() .. tostring(steps()) .. tostring(level.data.dead.__ptr)) end)
		level:drop_item("lever_repair", coord.new(10, 10))
	end,
	OnTick = function () count = count + 1 end,
	OnUseCheck = function () level.status = level.status + (ui.msg_confirm("Sure?") and 10 or 1) return false end,
	OnExit = function () ui.msg("count " .. count) end,
}
core.declare("bump", function () count = count + 1 end)`

type prompter func(engine.Question) engine.Answer

func (p prompter) Ask(q engine.Question) engine.Answer { return p(q) }

func TestRandomCommandsKeepTheInvariants(t *testing.T) {
	content := must(drl.Load())(t)
	check := rapid.Custom(func(t *rapid.T) drl.Setup {
		return drl.Setup{
			Seed: rapid.Uint64().Draw(t, "seed"), Depth: rapid.IntRange(1, 25).Draw(t, "depth"),
			Difficulty: rapid.IntRange(1, 5).Draw(t, "difficulty"), God: rapid.IntRange(0, 3).Draw(t, "mortal") > 0,
		}
	})
	for example := range 60 {
		setup := check.Example(example)
		g, rng := must(content.Start(setup))(t), dice.Derive(setup.Seed, "commands", 0)
		g.Prompter = prompter(func(engine.Question) engine.Answer {
			return engine.Answer{Yes: rng.OneIn(2), Choice: rng.Between(-1, 3), Target: rng.In(grid.Full.Grow(2))}
		})
		must(g.Eval(`for _ = 1, 15 do local it = table.random_pick(items) if it.weight > 0 then player.inv:add(it.id) end end`))(t)
		for n := 0; n < 300 && !g.Rules().Over(); n++ {
			cmd := randomCommand(&rng, g.Rules())
			_, err := g.Do(cmd)
			if err = errors.Join(err, g.Rules().Validate()); err != nil {
				t.Fatalf("%+v, command %d, %+v: %v", setup, n, cmd, err)
			}
		}
	}
}

func TestARestoredGameGoesOnAsIfNothingHadHappened(t *testing.T) {
	stock := must(drl.Load())(t)
	for name, start := range map[string]func() *drl.Game{
		"keepsake": func() *drl.Game { return startOnly(t, script(t, keepsake), 3) },
		"campaign": func() *drl.Game { return must(stock.Start(drl.Setup{Seed: 3, Depth: 12, God: true}))(t) },
	} {
		straight, broken, rng := start(), start(), dice.Rand{}
		for n := range 40 {
			cmd := randomCommand(&rng, straight.Rules())
			must(straight.Do(cmd))(t)
			must(broken.Do(cmd))(t)
			if broken = reloaded(t, broken); hash(t, broken) != hash(t, straight) {
				t.Fatalf("%s: the games differ after command %d", name, n)
			}
		}
	}
}

func TestTheHashNoticesEachKindOfChange(t *testing.T) {
	content := script(t, keepsake)
	changed := func(source string) string {
		g := startOnly(t, content, 1)
		must(g.Eval(source))(t)
		return hash(t, g)
	}
	same := changed("nil")
	if changed("player.hp") != same {
		t.Error("reading changed the hash")
	}
	for _, change := range []string{
		"bump()", `level.map[coord.new(5, 5)] = "water"`, "math.random()", "level.data.pet.hp = 1", "items.smed.weight = 1",
		`player_data.add_counted("kills", "killbeing", "imp")`,
	} {
		if changed(change) == same {
			t.Errorf("%s left the hash as it was", change)
		}
	}
}

func TestASaveOutlivesItsFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keepsake.lua")
	if err := os.WriteFile(path, []byte(keepsake), 0o600); err != nil {
		t.Fatal(err)
	}
	g := startOnly(t, must(drl.Load(path))(t), 1)
	must(g.Do(ticks(25)))(t)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	g = reloaded(t, g)
	must(g.Eval("player:exit()"))(t)
	must(g.Do(ticks(1)))(t)
	if !slices.Contains(g.Rules().Messages, "count 26") {
		t.Errorf("messages: %q", g.Rules().Messages)
	}
}

func recorded(t testing.TB) *drl.Game {
	t.Helper()
	return begun(t, script(t, keepsake), drl.Setup{Level: "keepsake", Seed: 5, God: true})
}

var (
	pull = drl.Command{Verb: engine.Use}
	yes  = prompter(func(engine.Question) engine.Answer { return engine.Answer{Yes: true} })
)

func TestASaveDuringAPromptLosesOnlyThatCommand(t *testing.T) {
	for _, savedBefore := range []bool{false, true} {
		g := recorded(t)
		g.Prompter = yes
		must(g.Do(wait))(t)
		if savedBefore {
			must(g.Save())(t)
		}
		must(g.Do(pull))(t)
		must(g.Do(wait))(t)
		want := hash(t, g)
		var forced *drl.Save
		g.Prompter = prompter(func(engine.Question) engine.Answer {
			forced = must(g.Save())(t)
			return engine.Answer{}
		})
		must(g.Do(pull))(t)
		restored := must(drl.Restore(must(forced.Encode())(t)))(t)
		if hash(t, restored) != want || restored.Rules().Level.Status != 10 || restored.Commands() != 3 {
			t.Errorf("saved before: %v; status %d after %d commands", savedBefore, restored.Rules().Level.Status, restored.Commands())
		}
		must(restored.Do(wait))(t)
		if err := restored.Recording().Verify(); err != nil {
			t.Error(err)
		}
	}
}

// played returns a recorded game of more than two blocks of steps, with saves,
// answers and clock values in it, and what each step showed.
func played(t testing.TB) (g *drl.Game, shown []string) {
	t.Helper()
	g, rng := recorded(t), dice.Rand{}
	for n := range 230 {
		shown = append(shown, strings.Join(g.Frame(0).Rows(), "\n"))
		if n%70 == 0 {
			g = reloaded(t, g)
		}
		cmd := randomCommand(&rng, g.Rules())
		g.Prompter, cmd.Clock = yes, 1700000000000+int64(n)*300
		if n == 0 {
			cmd = pull
		}
		must(g.Do(cmd))(t)
	}
	return g, shown
}

func TestARecordingShowsAndRepeatsItsGame(t *testing.T) {
	g, shown := played(t)
	recording := must(drl.DecodeRecording(must(g.Recording().Encode())(t)))(t)
	for _, n := range []int{0, 1, 71, 99, 100, 229, 150} {
		if got := strings.Join(must(recording.Frame(n))(t).Rows(), "\n"); got != shown[n] {
			t.Errorf("step %d shows\n%s\nwant\n%s", n, got, shown[n])
		}
	}
	if again := must(recording.Rerun(nil))(t); hash(t, again) != hash(t, g) || recording.Len() != 231 {
		t.Errorf("played again, %d steps give another game", recording.Len())
	}
}

func FuzzRestore(f *testing.F) {
	g, _ := played(f)
	f.Add(uint32(0), []byte{})
	f.Add(uint32(9000), []byte{0xff, 0})
	whole := must(must(g.Save())(f).Encode())(f)
	f.Fuzz(func(_ *testing.T, at uint32, patch []byte) {
		if g, err := drl.Restore(patched(whole, at, patch)); err == nil {
			_, _ = g.Do(wait)
			g.Frame(2)
			_, _ = g.Save()
		}
	})
}

func FuzzDecodeRecording(f *testing.F) {
	g, _ := played(f)
	f.Add(uint32(0), []byte{})
	f.Add(uint32(900), []byte{0xff, 0})
	whole := must(g.Recording().Encode())(f)
	f.Fuzz(func(_ *testing.T, at uint32, patch []byte) {
		if r, err := drl.DecodeRecording(patched(whole, at, patch)); err == nil {
			_, _ = r.Frame(0)
			_, _ = r.Frame(r.Len() - 1)
		}
	})
}

// patched overwrites a part of a good file, as one of this size would be too
// slow for the fuzzer to mutate whole.
func patched(whole []byte, at uint32, patch []byte) []byte {
	data := slices.Clone(whole)
	copy(data[at*2654435761%uint32(len(data)):], patch)
	return data
}
