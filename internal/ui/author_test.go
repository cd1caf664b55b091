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
