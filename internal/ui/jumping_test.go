package ui

import (
	"testing"

	"drl/internal/mods/spawnset/spawnsettest"
)

func TestAnArenaIsPlayedByKeys(t *testing.T) {
	s := sit(t, "pit")
	s.write(s.home("arenas", "pit"), string(spawnsettest.Plain().Bytes()))
	s.write(s.home("arenas", "pit.json"), `{"goal": 6}`)
	s.paths = []string{s.home("arenas", "pit")}
	s.play(
		s.see("goal 6", "Hand 1", "Gems 0/10", "Homing 0", "f fire  v jump"), keys(">"), s.see("no way out yet"),
		keys("v right v"), s.standsAt(42, 10), keys("v up up enter"), s.standsAt(42, 8), keys("v up esc"), s.standsAt(42, 8),
		keys("v up v up"), s.see("There is no floor there", "won"), s.standsAt(42, 5),
		keys(">"), s.see("got out alive", "pit: lasted"), keys("enter"),
	)
}
