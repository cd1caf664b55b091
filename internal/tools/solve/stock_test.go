package solve_test

import (
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/solve"
)

// routeThrough finds a route through the stock content, and returns the game at its end.
func routeThrough(t *testing.T, content *drl.Content, setup drl.Setup) *drl.Game {
	t.Helper()
	game, _, err := solve.Start(content, setup)
	if err != nil {
		t.Fatal(err)
	}
	result, err := solve.Search(t.Context(), game, solve.Options{Goal: solve.Goal{Completed: true}, RouteOnly: true})
	if err != nil || result.Verdict != solve.Solved || len(result.Mishaps) > 0 {
		t.Fatal(result.Summary(), result.Mishaps, err)
	}
	return replay(t, content, setup, result.Route)
}

func TestEachStockLevelCanBeCompleted(t *testing.T) {
	t.Parallel()
	content := loadContent(t)
	for _, level := range content.Scripts().Prototypes("levels") {
		t.Run(level.Text("id"), func(t *testing.T) {
			t.Parallel()
			g := routeThrough(t, content, drl.Setup{Level: level.Text("id"), Seed: 2, Difficulty: 3}).Rules()
			if g.Outcome != engine.Left && g.Outcome != engine.Won || g.Statistics["bonus_levels_completed"] != g.Statistics["bonus_levels_visited"] {
				t.Errorf("the outcome is %q, with the statistics %v", g.Outcome, g.Statistics)
			}
		})
	}
}

func TestTheCampaignCanBeWon(t *testing.T) {
	t.Parallel()
	if outcome := routeThrough(t, loadContent(t), drl.Setup{Seed: 2}).Rules().Outcome; outcome != engine.Won {
		t.Errorf("the outcome is %q", outcome)
	}
}
