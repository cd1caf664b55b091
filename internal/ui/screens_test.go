package ui

import (
	"strings"
	"testing"
	"time"

	"drl"
	"drl/internal/store/disk"
	"drl/internal/store/profile"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/scripted"
)

func resize(w, h int) scripted.Step {
	return func(t *scripted.Terminal) driver.Event {
		t.Size.W, t.Size.H = w, h
		return driver.Event{Kind: driver.Redraw}
	}
}

func TestScreensOfPlay(t *testing.T) {
	s := atRange(t).fixedHome()
	s.play(
		s.golden("play"),
		console(`target("former", 9, 4) target("imp", 11, 7) player.eq.armor = "garmor" player.inv:add("barmor") player.inv:add("bazooka")`),
		console(`ui.set_hint("Find the stairs.") player:set_affect("enviro", 30)`),
		s.golden("play-enemies"),
		resize(80, 24), s.golden("play-80x24"),
		resize(120, 32), s.golden("play-wide"),
		resize(60, 10), s.golden("too-small"),
		resize(80, 25), s.golden("play-enemies"),
		keys("f"), s.golden("target"), keys("esc"),
		keys("x"), s.golden("look"), keys("esc"),
		keys("i down"), s.golden("inventory"), keys("esc"),
		keys("e"), s.golden("equipment"), keys("a"), s.golden("equipment-change"), keys("esc esc"),
		keys("d"), s.golden("drop"), keys("esc"),
		keys("a"), s.golden("use"), keys("esc"),
		keys("@"), s.golden("character"), keys("esc"),
		keys("t"), s.golden("traits"), keys("esc"),
		keys("m"), s.golden("log"), keys("esc"),
		keys("?"), s.golden("help"), keys("end"), s.golden("help-end"), keys("esc"),
		keys("esc"), s.golden("game-menu"), keys("a"), s.golden("abandon"), keys("n"),
		keys("M T . `"), typed("player.hp"), keys("enter"), s.golden("console"), keys("esc"), s.golden("whole-map"),
	)
}

func TestScreensOfPrompts(t *testing.T) {
	s := atRange(t).fixedHome()
	s.options.Record = "game.rec"
	ask := func(line string) scripted.Step {
		return scripted.Do(func(t *scripted.Terminal) { t.Insert(keys("`"), typed(line), keys("enter")) })
	}
	s.play(
		ask(`ui.msg_confirm("Open the cage?")`), s.golden("ask-confirm"), keys("x y"), s.see("true"), keys("esc"),
		ask(`ui.msg_confirm("Really?", true)`), s.see("capital Y"), keys("y"), s.see("false"), keys("esc"),
		ask(`ui.msg_choice("Which bell?", "abC")`), s.golden("ask-key"), keys("c esc C"), s.see(`"C"`), keys("esc"),
		ask(`ui.msg_enter("The floor gives way.")`), s.golden("ask-enter"), keys("l enter esc"),
		ask(`ui.plot_screen("Once there was a mine.\n\nNow there is a hole.")`), s.golden("story"), keys("enter esc"),
		ask(`player:level_up()`), keys("esc a"), s.golden("ask-trait"), keys("enter esc"),
		console(`for i = 1, 20 do ui.msg("Bell number " .. i .. " rings.") end`), s.golden("more"),
		keys("space"), s.see("Bell number 8", "Bell number 9", "-more-"), keys("space"), s.see("Bell number 20", "!-more-"),
		console(`level:every(1, function () local x = nil; x.y = 1 end)`), keys("."), s.golden("fault"), keys("enter . . ."), s.see("!Script error"),
		ask(`player:kill()`), s.golden("death"), keys("enter"), s.golden("mortem"), keys("enter"),
	)
}

func TestScreensOfTheMenu(t *testing.T) {
	s := atMenu(t).fixedHome()
	s.write(s.home("mods", "typo.lua"), "register_level 'typo' { name = 'Typo', Craete = function () end }")
	s.write(s.home("mods", "quiet.lua"), "-- does nothing")
	for i, name := range []string{"Ada", "Bram"} {
		run := s.options.Folders.NewRun(name, s.options.Now())
		header := drl.Header{Name: name, Class: "Caver", Level: "Workings", Depth: 2 + i, Difficulty: 2, Seed: 7, Saved: time.Date(2030, 3, 1+i, 9, 0, 0, 0, time.Local)}
		_, err := profile.In(s.options.Folders).Enter(profile.Entry{
			Run: name, Name: name, Class: "Caver", Difficulty: "Late Shift", Fate: "was shot in Pit Head", Score: 1000 << i, Level: 2, Depth: 1, Seed: 7, Ended: s.options.Now(),
		})
		if err != nil || run.Save(header, []byte("x")) != nil || run.Close() != nil {
			t.Fatal("cannot arrange the home", err)
		}
	}
	s.play(
		s.golden("menu"),
		keys("c"), s.golden("continue"), keys("esc"),
		keys("n"), typed("Ada"), keys("down right"), s.golden("new-game"), keys("esc"),
		keys("m down"), s.golden("mods"), keys("esc"),
		keys("h"), s.golden("hall"), keys("esc"),
		keys("p"), s.golden("profile"), keys("esc q"),
	)
}

func TestReplayStepsAndSeeks(t *testing.T) {
	s := atRange(t)
	s.options.Record = s.home("game.rec")
	s.play(keys("l l l l l l l l l l l l S"))
	recording := readRecording(t, s.options.Record)
	s.terminal = scripted.New(
		s.see("end 14/14"), keys("home"), s.see("paused 1/14"), keys("right right"), s.see("paused 3/14"),
		keys("1 2"), s.see("go to 12"), keys("enter"), s.golden("replay"),
		keys("left"), s.see("11/14"), keys("+ space"), s.see("end 14/14"), keys("q"), keys("never"),
	)
	if err := Replay(s.options, recording); err != nil || len(s.terminal.Script) != 1 {
		t.Errorf("the replay ended with %v, and %d steps to go", err, len(s.terminal.Script))
	}
}

func readRecording(t *testing.T, path string) *drl.Recording {
	t.Helper()
	recording, err := ReadRecording(disk.Files, path)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func TestPlainTerminalTellsFluidsApart(t *testing.T) {
	s := atRange(t)
	s.terminal.Size.Depth, s.terminal.Size.ASCII = canvas.Mono, true
	s.play(keys("M"), s.golden("ascii"), s.do(func() {
		if lava, water := s.terminal.Screen.At(21, 5), s.terminal.Screen.At(21, 8); lava.Rune == water.Rune || lava.Emphasis == water.Emphasis {
			t.Errorf("lava is %+v and water %+v", lava, water)
		}
	}))
}

func TestScriptTextCannotSteerTheTerminal(t *testing.T) {
	s := atRange(t)
	s.terminal.OnShow = func(c *canvas.Canvas) {
		if screen := c.String(); strings.ContainsAny(screen, "\x1b\a\r\u009b") || strings.Count(screen, "\n") != c.H {
			t.Fatalf("control characters on the screen: %q", screen)
		}
	}
	s.play(
		console(`local e = "\27[2J\7\r\n\194\155" level.name, player.name, player.eq.weapon.name, target("imp", 6, 5).name = e, e, e, e ui.msg(e) ui.set_hint(e)`),
		s.see("[2J"), keys("x esc e esc @ esc m esc f esc"), resize(120, 30), keys("`"), typed("player:kill()"), keys("enter enter enter"),
	)
	if strings.ContainsAny(s.out.String(), "\x1b\a") {
		t.Errorf("control characters in the parting words: %q", s.out.String())
	}
}

func TestReplayTellsFluidsApart(t *testing.T) {
	s := atRange(t)
	s.play(keys("L l l l l l l S"))
	s.terminal = scripted.New(s.see("≈≈≈≈", "~~~~"), s.do(func() {
		if lava := s.terminal.Screen.At(21, 5); lava.Emphasis&canvas.Underline == 0 {
			t.Errorf("without colours and in ASCII, lava looks like a bridge: %+v", lava)
		}
	}))
	if err := Replay(s.options, readRecording(t, s.files("recordings/*")[0])); err != nil {
		t.Error(err)
	}
}

func TestScreensOfPerks(t *testing.T) {
	s := atRange(t).fixedHome()
	s.play(
		console(`register_perk("cut", { name = "bleeding", short = "bleed", desc = "A point a second.", color = LIGHTRED })`),
		console(`register_perk("ward", { OnDescribe = function (self) return "ward " .. self.hp end }) register_perk("hidden", {})`),
		console(`register_perk("cold", { name = "Frost", desc = "It bites." }) level:add_perk("cold") player:add_perk("cut", 35)`),
		console(`register_perk("bound", { short = "burst", OnAltFire = print, OnUnequipCheck = function () ui.msg("No.") return false end })`),
		console(`target("imp", 11, 7) for i = 1, 3 do level:get_being(coord.new(11, 7)):add_perk(i) end player.eq.weapon:add_perk("bound")`),
		resize(120, 32), keys("x"), s.golden("perks-look"), keys("esc"),
		keys("@"), s.see("bleeding:4s - A point a second."), s.see("Frost - It bites."), keys("esc"),
		keys("e"), s.see("burst"), s.see("It will not come off."), keys("esc"),
	)
}
