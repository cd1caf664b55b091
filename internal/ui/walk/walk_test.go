package walk

import (
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/grid"
)

// on starts a game at (2,2) of a map that the player knows.
func on(t *testing.T, tile string) *drl.Game {
	source := `register_level "w" { name = "w", Create = function ()
		generator.fill("wall")
		generator.place_tile({ ["#"] = "wall", ["."] = "floor", ["+"] = "door", ["="] = "lava" }, [[` + tile + `]], 2, 2)
		level:player(2, 2)
	end }`
	content, err := drl.LoadMods(api.Mod{Name: "w", Files: []api.File{{Path: "w.lua", Name: "w.lua", Source: []byte(source)}}, Run: []string{"w.lua"}})
	if err != nil {
		t.Fatal(err)
	}
	game, err := content.Start(drl.Setup{Level: "w"})
	if err != nil {
		t.Fatal(err)
	}
	for c := range grid.Full.Coords() {
		game.Rules().Level.SetLight(c, engine.Explored, true)
	}
	return game
}

func TestRunEnds(t *testing.T) {
	for name, c := range map[string]struct {
		tile string
		end  grid.Coord
	}{
		"round the bends": {"....##\n###.##\n###...", grid.XY(7, 4)},
		"at a fork":       {"......\n###.##", grid.XY(5, 2)},
		"at a room's end": {".....\n.....", grid.XY(6, 2)},
		"beside a door":   {"......\n###+##", grid.XY(5, 2)},
		"before lava":     {"....=.", grid.XY(5, 2)},
	} {
		game := on(t, c.tile)
		for step, going := grid.XY(1, 0), true; going && game.Commands() < 50; step, going = Run(game.Rules(), step) {
			_, _ = game.Do(drl.Command{Verb: engine.Move, Dir: step})
		}
		if at := game.Rules().Hero().Pos; at != c.end {
			t.Errorf("%s: the run ends at %v, want %v", name, at, c.end)
		}
	}
}

func TestRouteKeepsToWhatIsSafeAndKnown(t *testing.T) {
	g := on(t, "..=..\n#.=.#\n#.+.#").Rules()
	if route := Route(g, grid.XY(6, 2)); len(route) != 4 || route[1] != grid.XY(4, 4) {
		t.Errorf("the way round the lava is %v", route)
	}
	g.Level.SetLight(grid.XY(4, 4), engine.Explored|engine.Visible, false)
	if Route(g, grid.XY(6, 2)) != nil {
		t.Error("there is a way through the unknown")
	}
}
