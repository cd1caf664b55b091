package ui

import (
	"testing"

	"drl/internal/mods/spawnset/spawnsettest"
	"drl/internal/ui/scripted"
)

func (s *sitting) hasBeing(id string, want bool) scripted.Step {
	return s.do(func() {
		if got := s.app.playing.game.Scripts().Prototype("beings", id).Text("id") != ""; got != want {
			s.Errorf("the game has %s: %v", id, got)
		}
	})
}

func TestModsAreSwitchedOffAndStayOff(t *testing.T) {
	s := atMenu(t)
	s.write(s.home("mods", "a_pit", "arenas", "pit"), string(spawnsettest.Plain().Bytes()))
	s.write(s.home("mods", "a_pit", "arenas", "pit.json"), `{"enemies": {"0": {"id": "rat"}}}`)
	s.write(s.home("mods", "b_half", "enemies", "bat.json"), `{"fighterName": "bat", "minHp": 1}`)
	s.write(s.home("mods", "b_half", "enemies", "cat.json"), `{"fighterName": "cat",}`)
	s.write(s.home("mods", "c_notes", "readme.txt"), "")
	s.write(s.home("mods", "d_rats", "enemies", "rat.json"), `{"fighterName": "rat", "minHp": 1}`)
	s.play(
		s.see("(1 broken)"), keys("m"), s.see("[x] a_pit", "(broken) b_half", "(skipped) c_notes", "[x] d_rats"),
		keys("b"), s.see("trailing comma"), keys("enter esc"), beginRun, s.hasBeing("rat", true), s.hasBeing("bat", false), keys("Q y"),
		keys("m d"), s.see("(broken) a_pit", "[ ] d_rats"), keys("up up space esc"), s.see("(1 broken)"), beginRun, s.hasBeing("rat", false), keys("Q y"),
	)
	next := s.again()
	next.play(keys("m"), next.see("[ ] b_half", "[ ] d_rats"), keys("d"), next.see("[x] a_pit", "[x] d_rats"))
}

func (s *sitting) hasVaults(want bool) scripted.Step {
	return s.do(func() {
		if got := s.app.playing.game.Scripts().Prototype("vaults", "tinderbox").Text("map") != ""; got != want {
			s.Errorf("the game has the shipped vaults: %v", got)
		}
	})
}

func TestOnlyMenuGamesHaveTheShippedVaultsUnlessTheyAreOff(t *testing.T) {
	s := atMenu(t)
	s.write(s.home("mods", "rival.lua"), `register_medal "tinderbox" { name = "Tinderbox", desc = "It has a vault's id." }`)
	s.play(s.see("!broken"), beginRun, s.hasVaults(true))

	off := s.again()
	off.write(s.app.settingsFile(), "vaults = false")
	off.play(keys("c"), off.hasVaults(true), keys("Q y"), beginRun, off.hasVaults(false))

	direct := atRange(t)
	direct.play(direct.hasVaults(false))
}
