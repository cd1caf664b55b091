package ui

import (
	"testing"

	"drl/engine"
)

// withTrek sits down at the menu, with a mod whose first level unlocks a checkpoint.
func withTrek(t *testing.T) *sitting {
	s := atMenu(t)
	s.write(s.home("mods", "trek", "difficulties", "stroll.json"), `{"levelSet": "trek", "StartingLives": 1}`)
	s.write(s.home("mods", "trek", "level_set.json"),
		`{"levelOrder": [{"level": 1, "name": "Gate", "unlockCheckpointsOnBeat": [5]}, {"level": 2, "name": "Keep", "checkpoint": {"id": 5}}]}`)
	return s
}

func TestAnUnlockedCheckpointIsOfferedInTheNextSitting(t *testing.T) {
	s := withTrek(t)
	run := func(source string) func() {
		return func() {
			if _, err := s.app.playing.game.Eval(source); err != nil {
				t.Error(err)
			}
		}
	}
	s.play(keys("n down down left left"), s.see("stroll", "6 of 6"), keys("enter enter"), s.see("Gate", "lives 1"),
		s.do(run("player:kill()")), keys("."), s.see("The level begins again"), keys("enter"), s.see("lives 0"),
		s.do(run("player:exit()")), keys("."))
	s = s.again()
	s.play(keys("n down down"), s.see("stroll", "6 of 7"), keys("right"), s.see("stroll, from Keep"), keys("enter enter"),
		s.expect("the second level", func(g *engine.Game) bool { return g.Level.Name == "Keep" && g.Campaign.Lives == 1 }))
}

func TestAGameWithAKitUnlocksNoCheckpoint(t *testing.T) {
	s := withTrek(t)
	s.request.Setup.DepthKit = true
	s.play(keys("n down down left left enter enter"), s.do(func() { _, _ = s.app.playing.game.Eval("player:exit()") }), keys("."), s.see("Keep"))
	s = s.again()
	s.play(keys("n down down"), s.see("stroll", "6 of 6"))
}
