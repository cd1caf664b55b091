package ui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/store/memory"
	"drl/internal/store/profile"
	"drl/internal/store/save"
	"drl/internal/ui/canvas"
	"drl/internal/ui/scripted"
)

// beginRun gets from the menu to the campaign's first floor, on seed 7.
var beginRun = keys("n A d a down down down down 7 enter enter enter")

func (s *sitting) savedCommands() int {
	_ = s.app.playing.keeper.saves.Flush()
	game, err := restore(s.app.playing.keeper.run.Load())
	if err != nil {
		s.Fatal(err)
	}
	return game.Commands()
}

func TestClosingSavesAndContinueResumes(t *testing.T) {
	s := atRange(t)
	s.play(keys("l l l"))
	if !strings.Contains(s.out.String(), "Your game is saved") {
		t.Errorf("the parting words are %q", s.out.String())
	}
	s = s.again()
	s.play(keys("c"), s.see("Welcome back to Firing Range"), s.standsAt(7, 5), keys("l S"), s.see("Continue"), keys("q"))
	if recording := readRecording(t, s.files("recordings/*.rec")[0]); recording.Len() != 7 || recording.Verify() != nil {
		t.Errorf("the recording has %d steps across the save, and %v", recording.Len(), recording.Verify())
	}
}

func TestAGameNeedsNoDisk(t *testing.T) {
	s, files := atRange(t), memory.New()
	s.options.Folders = save.Folders{Medium: files, Data: "kept", Config: "kept"}
	if err := errors.Join(files.Replace("kept/settings.toml", []byte("[keys]\nwait = 5 5")), files.Replace("kept/mods/a.lua", []byte("("))); err != nil {
		t.Fatal(err)
	}
	s.play(s.see("settings.toml:2"), keys("enter l l l"))
	if err := files.Remove("kept/settings.toml"); err != nil {
		t.Fatal(err)
	}
	s = s.again()
	s.options.ReadMods = source.In(files, "", load.Formats).Path
	s.play(s.see("1 broken"), keys("c"), s.standsAt(7, 5), s.do(func() {
		if runs, err := s.options.Folders.List(); len(runs) != 1 || !runs[0].Busy || !runs[0].Header.Saved.Equal(s.options.Now()) {
			t.Errorf("the runs are %+v, %v", runs, err)
		}
	}), keys("l S"), keys("q"))
	kept, _ := fs.Glob(files, "kept/recordings/*.rec")
	if recording, err := ReadRecording(files, kept[0]); err != nil || recording.Len() != 7 {
		t.Errorf("the recording: %v", err)
	}
	if _, err := os.Stat("kept"); err == nil {
		t.Error("something was written to the disk")
	}
}

func TestClosingDuringAPromptLosesOnlyThatCommand(t *testing.T) {
	s := atRange(t)
	s.play(keys("n l a"), s.see("Raise the targets?"))
	s = s.again()
	s.play(keys("c"), s.standsAt(6, 6), s.expect("no answer given", func(g *engine.Game) bool { return g.Level.Status == 0 }))
}

func TestSavesOnEachLevelAndEveryHundredCommands(t *testing.T) {
	s := atRange(t)
	s.request.Setup.Level, s.request.Setup.God, s.options.Trial = "", true, true
	savedAt := func(want int) scripted.Step {
		return s.do(func() {
			if got := s.savedCommands(); got != want {
				t.Errorf("the save is of command %d, want %d", got, want)
			}
		})
	}
	s.write(s.home("settings.toml"), "more = false")
	s.play(savedAt(1), keys(strings.Repeat(". ", 99)), savedAt(1), keys("."), savedAt(101), console("player:exit()"), savedAt(103))
}

func TestDamagedSaveIsExplainedAndThePreviousOffered(t *testing.T) {
	s := atRange(t)
	s.play(keys("l l"))
	var latest string
	for _, path := range s.files("saves/*/*") {
		if strings.Contains(path, "current") {
			latest = path
		}
	}
	if err := os.Truncate(latest, 100); err != nil {
		t.Fatal(err)
	}
	s = s.again()
	s.play(s.see("(damaged)"), keys("c"), s.see("truncated", "save before it is good"), keys("n c y"), s.standsAt(4, 5))
	if len(s.files("saves/*/*kept*")) != 1 {
		t.Errorf("the damaged save was not kept: %v", s.files("saves/*/*"))
	}
}

func TestASaveThatPlaysDifferentlyIsOfferedUpToThere(t *testing.T) {
	s := atRange(t)
	s.play(keys("n"), s.do(func() { s.app.playing.rules.Rand.Below(2) }), keys("l a"), s.see("Raise the targets?"))
	s = s.again()
	s.play(keys("c"), s.see("plays differently", "at command 3 (move)"), keys("n c y"), s.standsAt(5, 6))
}

func TestRunOfAnotherCopyIsBarred(t *testing.T) {
	s := atRange(t)
	s.play(s.do(func() {
		s.savedCommands()
		other := s.again()
		other.play(keys("c enter"), other.see("Another copy of drl"))
	}))
}

func TestUnwritableFolderIsReportedAndPlayGoesOn(t *testing.T) {
	s := atRange(t).fixedHome()
	s.write(s.home("saves"), "a file in the folder's place")
	s.write(s.home("settings.toml"), "more = false")
	err := s.try(s.do(func() { _ = s.app.playing.keeper.saves.Flush() }), resize(80, 25), s.see("could not be saved"), keys("l"), s.standsAt(5, 5), keys("S"), s.see("Leave all the same"), keys("n l"), s.standsAt(6, 5))
	if err == nil || !strings.Contains(err.Error(), "could not be saved") {
		t.Errorf("the program ended with %v", err)
	}
}

func TestContinuedGameThatIsNotSavedIsAnError(t *testing.T) {
	for _, leave := range []string{"", "S y enter q"} {
		s := atRange(t)
		s.play(keys("S"))
		s.write(filepath.Join(s.files("saves/*")[0], "next.tmp", "file"), "a folder in the next save's place")
		if err := s.again().try(keys("c l " + leave)); !errors.Is(err, errNotSaved) {
			t.Errorf("after %q the program ended with %v", leave, err)
		}
	}
}

func TestNamedRecordingThatIsNotWrittenIsAnError(t *testing.T) {
	s := atRange(t)
	s.options.Record = s.home()
	if err := s.try(keys("l")); err == nil || !strings.Contains(err.Error(), "recording could not be written") {
		t.Errorf("the program ended with %v", err)
	}
}

func TestDeathWritesTheMortemScoresAndRetiresTheSave(t *testing.T) {
	s := atMenu(t)
	s.play(
		beginRun, s.see("Pit Head", "explores"), s.do(func() { _, _ = s.app.playing.game.Eval("player:kill()") }), keys(". enter"), s.see("Ada, a level 1", "seed 7"),
		keys("enter"), s.see("number 1 in the hall", "Same seed again"), keys("enter"), s.see("!Continue"), keys("h"), s.see("Ada"), keys("enter"), s.see("post-mortem"), keys("esc esc"),
		keys("n"), s.see("Ada"), keys("enter enter enter"), s.see("!explores"), keys("Q y q"),
	)
	record, _ := profile.In(s.options.Folders).Profile()
	if len(s.files("mortems/*Ada*.txt")) != 1 || len(s.files("saves/*")) != 0 || record.Games != 1 {
		t.Errorf("mortems %v, saves %v, profile %+v", s.files("mortems/*"), s.files("saves/*"), record)
	}
}

func TestSaveOutlivesAMortemThatCannotBeWritten(t *testing.T) {
	s := atRange(t)
	s.write(s.home("mortems"), "a file in the folder's place")
	s.play(keys("`"), typed("player:kill()"), keys("enter enter end"), s.see("last save is kept"))
	if len(s.files("saves/*/*.sav")) == 0 {
		t.Error("the save is gone")
	}
}

func TestTrialsScoreNothing(t *testing.T) {
	s := atRange(t)
	s.play(keys("`"), typed("player:exit()"), keys("enter"), s.see("got out alive"))
	if files := s.files("*.json"); len(files) > 0 {
		t.Errorf("a trial wrote %v", files)
	}
}

func TestScoredGameHasNoTools(t *testing.T) {
	s := atMenu(t)
	s.play(beginRun, keys("`"), s.see("tool for authors", "!Lua console"))
}

func TestCrashRestoresSavesAndNamesTheRecording(t *testing.T) {
	s := atRange(t)
	err := s.try(console(`target("imp", 9, 3)`), keys("l"), s.do(func() { s.terminal.OnShow = func(*canvas.Canvas) { panic("a bug") } }), keys("tab"))
	if err == nil || !strings.Contains(err.Error(), "a bug") || !strings.Contains(err.Error(), "Your game is saved") || !strings.Contains(err.Error(), s.files("recordings/*")[0]) {
		t.Fatalf("the crash is reported as: %v", err)
	}
	recording := readRecording(t, s.files("recordings/*")[0])
	if step, _ := recording.Step(recording.Len() - 1); step.Command.Verb != engine.Fire {
		t.Errorf("the recording ends with %+v, not with the shot", step.Command)
	}
	s = s.again()
	s.play(keys("c"), s.standsAt(5, 5))
}

func TestFormChoosesTheSetup(t *testing.T) {
	s := atMenu(t)
	s.play(
		keys("n up up"), typed("20300304"), keys("home down right down left down right enter"), s.see("Challenges cannot be played"),
		keys("up up up right right enter enter enter"), s.do(func() {
			got := s.app.playing.game.Setup()
			if want := (drl.Setup{Seed: 20300304, Class: "scout", Difficulty: 3}); got.Seed != want.Seed || got.Class != want.Class || got.Difficulty != want.Difficulty || got.Challenge == "" {
				t.Errorf("the set-up is %+v", got)
			}
		}),
	)
	if seedOf("Bell") != seedOf(" bell ") || seedOf("bell") == seedOf("book") || seedOf("42") != 42 {
		t.Error("typed seeds are read wrongly")
	}
}

func TestModsJoinAndModulesPlayBesideBrokenOnes(t *testing.T) {
	s := atMenu(t)
	level, _ := os.ReadFile(rangeFile)
	s.write(s.home("mods", "a_loop.lua"), "error('no good')")
	s.write(s.home("mods", "range.lua"), string(level))
	s.write(s.home("modules", "bad.module", "module.lua"), "module = {")
	s.write(s.home("modules", "cell.module", "module.lua"), `module = { id = "cell", name = "The Cell", author = "x", webpage = "", description = "One room.",
		version = {1}, drlver = {0, 9, 9, 7}, type = "single", difficulty = false }`)
	s.write(s.home("modules", "cell.module", "main.lua"), `core.declare("cell", {})
		function cell.run() level.name = "Inside" generator.fill("wall") generator.fill("floor", area.new(2, 2, 9, 9)) level:player(5, 5) end`)
	s.play(
		s.see("(2 broken)"), keys("m a"), s.see("module.lua:1"), keys("enter b"), s.see("The Cell", "!Difficulty"), keys("enter enter"), s.see("Inside"), keys("Q y"),
		beginRun, s.do(func() {
			if s.app.playing.game.Scripts().Prototype("levels", "range").Text("name") == "" {
				t.Error("the good mod is not in the game")
			}
		}),
	)
}

func TestClosingCannotUndoADeath(t *testing.T) {
	// One step brings three questions: the last words, the lost life, and the entry.
	const level = `register_level "pit" { name = "Pit",
		Create = function () generator.fill("wall") generator.fill("floor", area.new(2, 2, 9, 9)) level:player(5, 5) end,
		OnEnter = function () ui.msg_confirm("Ready?") end,
		OnTick = function () if player.x == 6 then player:kill() ui.msg_enter("Last words.") end end }`
	fall := func(lives string, script ...scripted.Step) *sitting {
		s := sit(t, "pit")
		s.write(s.home("pit", "pit.lua"), level)
		s.write(s.home("pit", "difficulties", "stroll.json"), `{"StartingLives": `+lives+`}`)
		s.paths, s.request.Setup.ModDifficulty = []string{s.home("pit")}, "stroll"
		s.play(append([]scripted.Step{keys("y l")}, script...)...)
		return s
	}
	for _, script := range []string{"", "enter", "enter enter"} {
		s := fall("2", keys(script)).again()
		s.play(keys("c"), s.see("lives 1"), s.standsAt(5, 5))
		if err := readRecording(t, s.files("recordings/*")[0]).Verify(); err != nil {
			t.Error(err)
		}
	}
	if s := fall("0"); len(s.files("saves/*")) != 0 || len(s.files("mortems/*")) != 1 {
		t.Errorf("the last death leaves the saves %v and the mortems %v", s.files("saves/*"), s.files("mortems/*"))
	}
}

func TestEveryGameKeepsItsRecordingAndTheHallReplaysIt(t *testing.T) {
	s := atMenu(t)
	s.options.Record = s.home("last.rec")
	s.play(
		beginRun, s.do(func() { _, _ = s.app.playing.game.Eval("player:kill()") }), keys(". enter enter enter"),
		keys("n enter enter enter Q y"),
		keys("h r"), s.see("Health 0/", "end 4/4"), keys("q"), s.see("Hall of fame", "!Health"),
		s.do(func() {
			if kept := s.files("recordings/*.rec"); len(kept) != 2 || os.RemoveAll(s.home("recordings")) != nil {
				t.Errorf("two games have left %v", kept)
			}
		}),
		keys("r"), s.see("error:"),
	)
	if seed := readRecording(t, s.options.Record).Setup().Seed; seed == 7 {
		t.Error("the named file does not hold the last game")
	}
}
