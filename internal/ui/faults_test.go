package ui

import (
	"testing"
	"time"
)

func TestAnErrorPromisesOnlyAGameThatGoesOn(t *testing.T) {
	// The script runs on the only floor, whose stairs lead nowhere.
	abovePit := func(t *testing.T, script string) *sitting {
		s := atMenu(t)
		s.paths, s.request.Direct = []string{s.home("pit.module")}, true
		s.write(s.home("pit.module", "module.lua"),
			`module = { id = "pit", name = "Pit", author = "", webpage = "", version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = false, description = "" }`)
		s.write(s.home("pit.module", "main.lua"), `core.declare("pit", {})
function pit.OnCreateEpisode() player.episode = { { style = 1, number = 1, name = "Pit" } } end
function pit.OnGenerate()
	generator.fill("floor") level:player(3, 3) level.map[coord.new(4, 3)] = "stairs"
	level:after(5, function () `+script+` end)
	return false
end`)
		return s
	}
	const noPromise = "!The game goes on"
	t.Run("the next level fails", func(t *testing.T) {
		s := abovePit(t, "")
		if s.try(keys("l >"), s.see("Script error", "could not be built", noPromise), keys("enter")) == nil {
			t.Error("the game has ended with no error")
		}
	})
	t.Run("the player dies", func(t *testing.T) {
		s := abovePit(t, `player:kill() error("too late")`)
		s.play(keys("l"), s.see("too late", "The game is over", noPromise), keys("enter"))
	})
	t.Run("the command is still under way", func(t *testing.T) {
		s := abovePit(t, `error("early") end) level:after(6, function () for _ = 1, 1e5 do end player:kill()`)
		now := s.options.Now()
		s.options.Now = func() time.Time { now = now.Add(time.Second); return now }
		s.play(keys("l"), s.see("early", noPromise), keys("enter"))
	})
}
