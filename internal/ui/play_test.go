package ui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"drl/engine"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/scripted"
)

// mouse acts on a square of the map, at 80 by 25.
func mouse(kind driver.Kind, x, y int) scripted.Step {
	return scripted.Send(driver.Event{Kind: kind, At: canvas.Point{X: x, Y: y + 1}})
}

func TestEachSetOfKeysSteps(t *testing.T) {
	s := atRange(t)
	s.play(keys("l 6 right"), s.standsAt(7, 5), keys("y"), s.standsAt(6, 4), keys("3"), s.standsAt(7, 5), keys("pgup"), s.standsAt(8, 4))
}

func TestSteppingIntoHarmNeedsConsent(t *testing.T) {
	s := atRange(t)
	s.play(keys("j j n"), s.see("Step into the lava?"), keys("y"), s.standsAt(4, 7), keys("n Y"), s.standsAt(5, 8), keys("l"), s.standsAt(6, 8))
}

func TestLowHealthIsAnnouncedOnce(t *testing.T) {
	s := atRange(t)
	s.play(console("player.hp = 28"), keys("j j n Y"), s.see("badly hurt"), keys("k"), s.do(func() {
		if fresh := strings.Join(s.app.playing.messages.fresh, " "); strings.Contains(fresh, "badly") {
			t.Errorf("the warning came again: %s", fresh)
		}
	}))
}

func TestBlastAtTheFeetNeedsConsent(t *testing.T) {
	s := atRange(t)
	loaded := func(g *engine.Game) bool { return g.Hero().Weapon().Ammo == 1 }
	s.play(
		console(`player.eq.weapon = "bazooka" target("imp", 6, 5)`),
		keys("f"), s.see("you are in the blast"), keys("f"), s.see("Fire all the same?"), keys("n"), s.expect("no shot", loaded),
		keys("tab"), s.see("Fire all the same?"), keys("Y"), s.expect("a shot", func(g *engine.Game) bool { return !loaded(g) }),
	)
}

func TestTargetingStartsNearestAndCycles(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`target("imp", 10, 3).name = "far one" target("imp", 7, 5).name = "near one"`),
		keys("f"), s.see("Aim: near one", "% hit", "damage", "% kill"), keys("tab"), s.see("Aim: far one"), keys("tab"), s.see("Aim: near one"),
		keys("L L L"), s.see("out of range"), keys("f"), s.see("out of range"),
		keys("esc"), s.expect("no shot", func(g *engine.Game) bool { return g.Hero().Weapon().Ammo == 6 }),
	)
}

func TestChainFireGoesOnWithOneKey(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`player.eq.weapon = "chaingun" target("imp", 9, 3).hp = 250`),
		keys("F F"), s.see("chain"), keys("F F"), s.expect("three volleys", func(g *engine.Game) bool { return g.Hero().Chain == 3 }),
	)
}

func TestExploringStopsForFindsAndEndsAtTheStairs(t *testing.T) {
	s := atRange(t)
	s.play(
		keys(">"), s.see("not found any stairs"),
		keys("o"), s.see("You find a shotgun"), keys("o o o o o o o"), s.see("nothing more to explore"),
		keys(">"), s.standsAt(28, 5), s.expect("no harm on the way", func(g *engine.Game) bool { return g.Hero().HP == g.Hero().HPMax }),
		keys(">"), s.see("got out alive"),
	)
}

func TestExploringLeavesAVaultThatHasAWelcome(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`register_vault "bait" { map = "!", legend = { ["!"] = { "floor", item = "smed" } }, welcome = "It ticks." }`),
		console(`generator.place_vault{ id = "bait", at = player.position + coord.new(0, 2) }`),
		keys("."), s.see("It ticks."), keys("o o o o o o o o"), s.see("nothing more to explore"),
		s.expect("the bait", func(g *engine.Game) bool { return g.Level.ItemAt(g.Level.Vaults[0].Area.A) != nil }),
	)
}

func TestWalkingStopsAtDanger(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`target("imp", 16, 5)`), keys("L"), s.standsAt(12, 5), keys("L"), s.see("You see a"),
		keys("o"), s.see("Not with"), s.standsAt(12, 5), keys("H"), s.standsAt(11, 5),
	)
}

func TestRunningStopsBeforeLava(t *testing.T) {
	s := atRange(t)
	s.play(keys("L l l L"), s.standsAt(19, 5))
}

func TestMouseLooksTravelsAndPicks(t *testing.T) {
	s := atRange(t)
	s.play(
		mouse(driver.Hover, 5, 4), s.see("shotgun (8d3)"), mouse(driver.RightClick, 5, 4), s.see("Against your pistol"),
		mouse(driver.Click, 5, 4), s.standsAt(5, 4), mouse(driver.Click, 5, 4), s.see("You pick up"),
		mouse(driver.Click, 5, 8), s.see("no safe way"),
		keys("i"), func(t *scripted.Terminal) driver.Event {
			before, _, _ := strings.Cut(t.Screen.String(), "a } shotgun")
			return driver.Event{Kind: driver.Click, At: canvas.Point{X: 8, Y: strings.Count(before, "\n")}}
		}, s.see("You wield the shotgun"),
	)
}

func TestItemScreensGiveEachCommand(t *testing.T) {
	s := atRange(t)
	s.play(
		keys("u g i +"), s.see("keep the shotgun ready"), keys("z"), s.see("switch to the shotgun"),
		keys("e -"), s.see("unload the shotgun"), keys("r"), s.see("reload the shotgun"),
		keys("e a a"), s.see("put away the shotgun"), keys("i backspace"), s.see("drop the shotgun"),
		keys("l l enter e c a"), s.see("You put on"), keys("s"), s.see("running"),
		keys("L c"), s.see("open the door"), keys("c"), s.see("close the door"),
	)
}

func TestAnyKeySkipsAnimations(t *testing.T) {
	pictures := func(hurry bool) (count int) {
		s := atRange(t)
		s.play(console(`player.eq.weapon = "bazooka" target("imp", 11, 3)`), s.do(func() {
			s.terminal.OnShow = func(*canvas.Canvas) { count++ }
			if hurry {
				s.app.ahead = []driver.Event{{Kind: driver.Press, Key: "m"}}
			}
		}), keys("tab"))
		return count
	}
	if shown, skipped := pictures(false), pictures(true); shown < 10 || skipped > 2 {
		t.Errorf("a rocket takes %d pictures, and %d with a key waiting", shown, skipped)
	}
}

func TestFluidsComeToRest(t *testing.T) {
	s := atRange(t)
	s.play(s.do(func() {
		if s.terminal.Idle != mostRipples {
			t.Errorf("the game woke %d times before it slept, want %d", s.terminal.Idle, mostRipples)
		}
	}))
}

func TestMudRipplesAsWaterDoes(t *testing.T) {
	s := atRange(t)
	s.play(
		console(`register_cell("bog", { name = "bog", ascii = "=", color = 25 }) generator.transmute("lava", "bog")`),
		s.do(func() {
			if !s.app.playing.scene().Moves() {
				t.Error("the mud is still")
			}
		}),
	)
}

func TestHeldKeyStopsAtAnEnemy(t *testing.T) {
	press := func(gaps ...int) (steps []scripted.Step) {
		at := time.Unix(1000, 0)
		for _, gap := range gaps {
			at = at.Add(time.Duration(gap) * time.Millisecond)
			steps = append(steps, scripted.Send(driver.Event{Kind: driver.Press, Key: "l", When: at}))
		}
		return steps
	}
	for name, c := range map[string]struct {
		gaps []int
		x    int
	}{
		"held":             {[]int{0, 400, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30}, 12},
		"let go and again": {[]int{0, 400, 30, 30, 30, 30, 30, 30, 30, 30, 30, 300}, 13},
		"pasted":           {make([]int, 12), 15},
	} {
		t.Run(name, func(t *testing.T) {
			s := atRange(t)
			s.play(append(append([]scripted.Step{console(`target("imp", 17, 5)`)}, press(c.gaps...)...), s.standsAt(c.x, 5))...)
		})
	}
}

func TestPromptSurvivesATinyTerminal(t *testing.T) {
	s := atRange(t)
	s.play(
		keys("n l a"), s.see("Raise the targets?"), resize(20, 5), keys("n"), resize(0, 0), resize(100, 30), s.see("Raise the targets? [y/n]"),
		keys("y"), s.expect("a yes", func(g *engine.Game) bool { return g.Level.Status == 1 }),
	)
}

func TestSettingsRebindKeysAndReportMistakes(t *testing.T) {
	s := atRange(t)
	s.write(s.home(settings.FileName), "preset = \"doomrl\"\nanimaton = \"off\"\n[keys]\nlook = \"v\"\n")
	s.play(s.see("settings.toml:2:", "animaton"), keys("enter v"), s.see("Look:"), keys("esc ?"), s.see("v           look around", "u           use a lever"))
}

func TestRandomKeysBreakNothing(t *testing.T) {
	pool := strings.Fields("h j k l y u b n H L o o > > f f F tab tab r R g a i e d z s c x E A / t @ m ? enter enter esc esc space backspace - + Y up down M T ] ` é")
	for seed := range uint64(6) {
		s, random := sit(t, "sump"), rand.New(rand.NewPCG(seed, 0))
		if seed%2 == 1 {
			s.request.Setup.Level, s.request.Setup.Depth, s.request.Setup.God = "", 4*int(seed), true
		}
		for range 400 {
			event := driver.Event{Kind: driver.Press, Key: settings.Key(pool[random.IntN(len(pool))])}
			if random.IntN(8) == 0 {
				event = driver.Event{Kind: driver.Hover + driver.Kind(random.IntN(3)), At: canvas.Point{X: random.IntN(82), Y: random.IntN(26)}}
			}
			s.terminal.Script = append(s.terminal.Script, scripted.Send(event))
		}
		s.write(s.home(settings.FileName), `animation = "off"`)
		s.options.Record = s.home("game.rec")
		if err := Play(s.options); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if err := readRecording(t, s.options.Record).Verify(); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestAttackWithNoEnemyReloadsOnlyAGunThatCannotFire(t *testing.T) {
	s := atRange(t)
	holds := func(rounds int) scripted.Step {
		return s.expect("other rounds in the gun", func(g *engine.Game) bool { return g.Hero().Weapon().Ammo == rounds })
	}
	s.play(
		console("player.eq.weapon.ammo = 1"), keys("tab"), s.see("no enemy in view"), holds(1),
		console("player.eq.weapon.ammo = 0"), keys("tab"), s.see("You reload"), holds(6),
		console(`player.eq.weapon = "shotgun" player.eq.weapon.ammo = 0`), keys("tab"), s.see("no enemy in view"), holds(0),
	)
}
