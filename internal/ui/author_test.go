package ui

import (
	"os"
	"strings"
	"testing"

	"drl"

	"drl/engine"
	"drl/internal/store/disk"
	"drl/internal/store/save"
	"drl/internal/ui/scripted"
	"drl/internal/ui/watch"
)

func watchRange(t *testing.T) (s *sitting, edit func(old, with string) scripted.Step) {
	source, err := os.ReadFile(rangeFile)
	if err != nil {
		t.Fatal(err)
	}
	s = atRange(t)
	path := s.home("range.lua")
	s.paths = []string{path}
	s.options.Watch = func(wake func()) (Watcher, error) { return watch.Start(s.paths, wake) }
	s.write(path, string(source))
	return s, func(old, with string) scripted.Step {
		return scripted.Do(func(t *scripted.Terminal) {
			s.write(path, strings.Replace(string(source), old, with, 1))
			t.Insert(scripted.AwaitWake)
		})
	}
}

func TestWatchRebuildsAndKeepsTheLastGoodLevel(t *testing.T) {
	s, edit := watchRange(t)
	s.play(
		keys("] M l"), edit("Firing Range", "Second Draft"), s.see("Second Draft", "seed 2", ">"), s.standsAt(4, 5),
		keys("l"), edit(`fill( "wall" )`, `fill( "wal" )`), s.see("does not load", `"wal"`, "Second Draft"), keys("space"), s.standsAt(5, 5),
		edit("register_level", "register_level ("), s.see("does not load"),
		edit("Firing Range", "Third Draft"), s.see("Third Draft", "!does not load"),
		keys("n l a"), s.see("Raise the targets?"), edit("Firing Range", "Fourth Draft"), s.see("Fourth Draft", "!Raise"),
		keys("`"), typed("player:exit()"), keys("enter"), s.see("post-mortem"), keys("enter"), s.see("Fourth Draft", "seed 2"),
	)
	if kept := append(s.files("saves/*"), s.files("mortems/*")...); len(kept) > 0 {
		t.Errorf("a watched game left %v", kept)
	}
	file, err := save.Recording.ReadFile(disk.Files, s.home("recordings", "watch.rec"))
	if err != nil {
		t.Fatal(err)
	}
	if recording, err := drl.DecodeRecording(file.Payload); err != nil || recording.Len() < 3 {
		t.Errorf("the game that was played has lost its recording: %v", err)
	}
}

func TestWatchWaitsForAFileThatStartsBroken(t *testing.T) {
	s, edit := watchRange(t)
	s.write(s.paths[0], "register_level (")
	s.play(s.see("does not load", "save a fix"), edit("", ""), s.see("Firing Range", "seed 1"))
}

func TestNextSeedLeavesOneSave(t *testing.T) {
	s := atRange(t)
	s.play(keys("] ] ["), s.expect("seed 2", func(g *engine.Game) bool { return g.Seed == 2 }))
	if runs, recordings := s.files("saves/*"), s.files("recordings/*"); len(runs) != 1 || len(recordings) != 1 {
		t.Errorf("the runs are %v, and the recordings %v", runs, recordings)
	}
}

func TestConsoleShowsValuesErrorsAndHistory(t *testing.T) {
	s := atRange(t)
	s.play(
		keys("`"), typed("6 * 7"), keys("enter"), s.see("42"),
		typed(`print("hi" .. 1)`), keys("enter"), s.see("hi1"),
		typed("levl.status"), keys("enter"), s.see("console:1: error"),
		keys("up up up left backspace backspace + enter"), s.see("13"), keys("esc"), s.see("!Script error"),
	)
}

func TestTraceShowsHookCalls(t *testing.T) {
	s := atRange(t)
	s.play(keys("T n l a y"), s.see("OnUse range_lever"), keys("f5"), s.see("Create range"), keys("T"), s.see("!Hook calls"))
}

func TestConsoleCompletesInspectsAndRemembers(t *testing.T) {
	s := atRange(t)
	s.play(
		keys("`"), typed("level:summ"), keys("tab"), s.see("> level:summon"), typed(`("cacod`), keys("tab"), typed(`")`), keys("enter"),
		s.see("cacodemon #", "hp 40/40"), typed("player.eq"), keys("enter"), s.see("weapon   pistol #", "boots    (nothing)"),
		typed(`level.data.door = { open = false, code = ("7"):rep(70) }`), keys("enter"),
		typed("level.data.do"), keys("tab"), typed(".o"), keys("tab enter"), s.see("level.data.door.open", "false"),
		typed("level.data"), keys("enter"), s.see("  door = {", "    open = false,"),
		typed("player.hp"), keys("tab"), s.see("hp  hpdecaymax  hpmax", "!cacodemon #"), keys("pgup pgup"), s.see("cacodemon #"), keys("esc"),
	)
	next := atRange(t)
	next.options.Folders = s.options.Folders
	next.play(keys("` up"), next.see("> level.data "))
}

func TestWatchStaysOnItsFloor(t *testing.T) {
	s := sit(t, "")
	main := s.home("deep.module", "main.lua")
	s.paths = []string{s.home("deep.module")}
	s.options.Watch = func(wake func()) (Watcher, error) { return watch.Start(s.paths, wake) }
	s.write(s.home("deep.module", "module.lua"),
		`module = { id = "deep", name = "Deep", author = "", webpage = "", version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = false, description = "" }`)
	edit := func(name, floors string) {
		s.write(main, `core.declare("deep", {})
function deep.OnCreateEpisode() player.episode = {} for i = 1, `+floors+` do player.episode[i] = { style = 1, number = i, name = "`+name+`" } end end
function deep.OnGenerate() generator.fill("floor") level:player(3, 3) return false end`)
	}
	change := func(name, floors string) scripted.Step {
		return scripted.Do(func(t *scripted.Terminal) { edit(name, floors); t.Insert(scripted.AwaitWake) })
	}
	edit("Pit", "3")
	s.play(console("player:exit()"), s.see("Pit 2"), change("Mine", "3"), s.see("Mine 2"), change("Hole", "1"), s.see("Hole 1"))
}

func TestReplayHasTheAuthorsTools(t *testing.T) {
	s := atRange(t)
	s.options.Record = s.home("game.rec")
	s.play(keys("l l"), console(`level:after(15, function () error("snapped") end)`), keys("l l"), s.see("snapped"), keys("enter l l S"))
	recording := readRecording(t, s.options.Record)
	s.options.Record = ""
	s.terminal = scripted.New(
		keys("home"), s.see("!>"), keys("M"), s.see(">"), keys("M e"), s.see("Script error at frame 7", "snapped"), keys("enter"),
		s.see("paused 7/9"), keys("e"), s.see("none after"), keys("enter home T"), s.see("Create range"), keys("right"), s.see("!Create range"),
		keys("T 4 enter `"), typed("player.x"), keys("enter"), s.see("│ 6 "), typed("player:kill()"), keys("enter"),
		keys("t"), s.see("taken over"), keys("h"), console("print(player.x * 111)"), keys("`"), s.see("555"), keys("esc S"), s.see("paused 4/9"),
		keys("q"), keys("never"),
	)
	if err := Replay(s.options, recording); err != nil || len(s.terminal.Script) != 1 {
		t.Errorf("the replay ended with %v, and %d steps to go", err, len(s.terminal.Script))
	}
	if kept := s.files("mortems/*"); len(kept) > 0 {
		t.Errorf("a trial left %v", kept)
	}
}

func TestACopyOfASaveHasTheToolsAndChangesNothing(t *testing.T) {
	s := atMenu(t)
	s.request.Direct = true
	s.play(keys(". S"))
	path := s.files("saves/*/*.sav")[0]
	before, _ := os.ReadFile(path)
	s.terminal = scripted.New(s.see("This is a copy"), console("player:kill()"), keys("enter enter"))
	if err := PlayCopy(s.options, disk.Files, path); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.ReadFile(path); len(before) == 0 || string(after) != string(before) || len(s.files("mortems/*")) > 0 {
		t.Error("the copy has touched the run")
	}
}
