package ui

import (
	"os"
	"slices"
	"testing"
	"time"

	"drl/engine"
	"drl/internal/store/profile"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/scripted"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

func TestCodexFindsRulesAndAModsThings(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`register_being("newt", { name = "cave newt", ascii = ":", color = 2, desc = "Damp.", ai_type = "demon_ai", danger = 1, weight = 0, min_lev = 1, hp = 77 })`),
		keys("C"), s.golden("codex"), keys("right"), s.see("Anvil Saint", "Health"),
		typed("NEWT"), s.see("cave newt", "Health      77", "!Time"), keys("esc"), typed("armor plasma"), s.see("Armour", "double against shrapnel"),
		typed("zz"), s.see("No entry"), keys("enter down esc esc"), s.see("!Codex"),
	)
	s = atMenu(t)
	s.play(keys("x"), typed("assemblies"), s.see("Mods", "!Time"), keys("esc esc"))
}

func TestModdingShowsBeforeAndAfter(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`player.inv:clear() player.inv:add("mod_power") player.inv:add("mod_bulk") player.eq.weapon = "knife"`),
		keys("a a"), s.see("With the mod", "2d5 → 2d6", "!assembly"), keys("enter"),
		s.expect("one mod, once", func(g *engine.Game) bool { return g.Hero().Weapon().Damage.Sides == 6 }),
		keys("a enter"), s.golden("modding"), keys("enter"), s.see("Assembly", "Becomes"), keys("y"),
		s.expect("the assembly", func(g *engine.Game) bool { return g.Hero().Weapon().Is(engine.IFAssembled) }),
	)
}

func TestOptionsApplyAtOnceAndKeepComments(t *testing.T) {
	s := atRange(t)
	file := s.home("settings.toml")
	s.write(file, "# my own\nmore = false # quicker\n")
	s.play(
		keys("O right"), s.golden("options"), keys("down down right end up up up up up up up up up up up"), s.see("codex"), keys("enter"),
		s.see("Press the key for: codex"), keys("i"), s.see(`i is taken from "inventory", which now has: (no key)`), keys("esc i"), s.see("Search:"),
		keys("esc M"), s.see("+", "!Options"),
	)
	if got, _ := os.ReadFile(file); string(got) != "# my own\nmore = false # quicker\nanimation = \"fast\"\nsymbols = \"distinct\"\n\n[keys]\ninventory = []\ncodex = [\"C\", \"i\"]\n" {
		t.Errorf("the file is now:\n%s", got)
	}
}

func TestKeysThatComeAtOncePassOverAHeading(t *testing.T) {
	s := atRange(t)
	s.play(keys("O down"), s.do(func() {
		s.app.ahead = []driver.Event{{Kind: driver.Press, Key: "pgdn"}, {Kind: driver.Press, Key: "enter"}}
	}), keys("down"), s.see("Press the key for: step north-west"))
}

func TestALargeTerminalIsUsed(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`target("sergeant", 9, 5) player:set_affect("berserk", 20) ui.set_hint("Mind the lava.")`), keys("tab"), resize(200, 55), s.golden("play-200x55"),
		resize(80, 24), s.see("hollow foreman"),
	)
}

func TestWithoutColoursNoTwoMonstersLookAlike(t *testing.T) {
	s := atRange(t)
	s.terminal.Size.Depth = canvas.Mono
	s.play(
		console(`target("former", 6, 3) target("sergeant", 7, 3) level:drop_item("lmed", coord.new(8, 3)) level.map[coord.new(9, 3)] = "acid"`),
		s.see("hf!∴"), s.do(func() {
			scripts, owners := s.app.playing.game.Scripts(), map[string]string{}
			for _, b := range scripts.Prototypes("beings") {
				badge := view.NewSymbols(scripts).Badge(&engine.Thing{Glyph: int(b.Text("ascii")[0]), Color: b.Int("color")})
				if other := owners[badge[2:]]; other != "" {
					t.Errorf("%s looks like %s", b.Text("id"), other)
				}
				owners[badge[2:]] = b.Text("id")
			}
		}), keys(". S"),
	)
	s.terminal = scripted.New(s.see("hf!∴"))
	s.terminal.Size.Depth = canvas.Mono
	if err := Replay(s.options, readRecording(t, s.files("recordings/*")[0])); err != nil {
		t.Error(err)
	}
}

func TestTheDailyGameCountsItsFirstTry(t *testing.T) {
	s, want := atMenu(t), dailySetup("2030-03-04")
	end := func(lua string) scripted.Step { return s.do(func() { _, _ = s.app.playing.game.Eval(lua) }) }
	s.play(keys("d"), s.golden("daily"), keys("p enter"), keys("S q"))
	s = s.again()
	s.play(
		keys("d"), s.see("for practice"), keys("t"), s.see("2030-03-04", "did not finish"), keys("esc esc c"), s.do(func() {
			if got := s.app.playing.game.Setup(); got.Seed != 20300304 || got.Class != want.Class || got.Challenge != want.Challenge {
				t.Errorf("the set-up is %+v", got)
			}
		}), end("player:win()"), keys(". enter enter"),
		s.see("number 1 in the hall", "earned the badge", "number 1 among your daily", "drl daily 2030-03-04, seed 20300304", "The recording is in"),
		keys("s enter"), s.expect("the same game", func(g *engine.Game) bool { return g.Seed == 20300304 && !g.Over() }),
		end("player:kill()"), keys(". enter enter"), s.see("number 2 in the hall", "!daily"), keys("l p"), s.see("Challenge badges: 1 of 6", "Left to do: 5 challenges"),
	)
	if days, err := profile.In(s.options.Folders).Days(); err != nil || len(days) != 1 || !days[0].Won {
		t.Errorf("the table is %+v, %v", days, err)
	}
	var drawn []string
	for day := range 60 {
		setup := dailySetup(time.Date(2030, 1, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
		drawn = append(drawn, setup.Class, setup.Challenge)
	}
	request, _ := s.options.Load()
	scripts := request.Content.Scripts()
	for _, id := range slices.Concat(dailyClasses, dailyChallenges) {
		if !slices.Contains(drawn, id) || scripts.Prototype("chal", id).Text("id")+scripts.Prototype("klasses", id).Text("id") != id {
			t.Errorf("%s is never drawn, or is not there", id)
		}
	}
}

func TestExploringKeepsOffAWarningAndLeavesHarm(t *testing.T) {
	s := sit(t, "casting_floor")
	s.request.Setup.Seed, s.request.Setup.DepthKit = 7, true
	safe := s.expect("safe ground", func(g *engine.Game) bool { return !walk.Imperilled(g) })
	s.play(
		keys("o tab o"), safe, s.see("░"),
		console(`player.hpmax = 250 player.hp = 250 generator.fill("lava", area.around(player.position, 2):clamped(area.new(6, 6, 70, 15)))`),
		keys("o"), s.see("safe ground"), safe,
	)
}

func TestEscClosesACardAndNoMore(t *testing.T) {
	s := atRange(t)
	rightClick := scripted.Do(func(t *scripted.Terminal) {
		t.Insert(scripted.Send(driver.Event{Kind: driver.RightClick, At: canvas.Point{X: 5, Y: 5}}))
	})
	s.play(rightClick, s.see("Mean damage"), keys("esc"), s.see("!Mean damage", "!Paused"), keys("esc"), s.see("Paused"))
}
