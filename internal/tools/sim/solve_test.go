package sim

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/bot"
	"drl/internal/tools/solve"
)

const logicFolder = "../../../testdata/logic/"

// crowded names the logic levels whose monsters are too much for a pistol.
var crowded = []string{"bridge_falls_in_crowd.lua", "fine_garrison.lua", "fine_three_waves.lua", "boss_swapped_by_difficulty.lua"}

func solving(content *drl.Content, setup drl.Setup) Options {
	if setup.Level == "" {
		setup.Level = content.ImpliedLevel()
	}
	for _, module := range content.Modules() {
		setup.Module = module.ID
	}
	setup.Seed, setup.TickLimit = 1, 30000
	return Options{Setup: setup, Bot: "solve", Detail: true}
}

func TestTheSolveBotFinishesEachLogicLevelThatHasARoute(t *testing.T) {
	entries, err := os.ReadDir(logicFolder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if name == "intent" || strings.HasSuffix(name, "_test.lua") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			content := load(t, filepath.Join(logicFolder, name))
			options := solving(content, drl.Setup{God: slices.Contains(crowded, name)})
			r := Play(t.Context(), content, options, 1)
			if r.Outcome == engine.Left || r.Outcome == engine.Won {
				return
			}
			game, _, err := solve.Start(content, options.Setup)
			if err != nil {
				t.Fatal(err)
			}
			found, err := solve.Search(t.Context(), game, solve.Options{RouteOnly: true})
			if err != nil || r.Err != nil || found.Verdict == solve.Solved {
				t.Errorf("the bot's game ended as %s (%v), and the search says %s (%v)", r.Outcome, r.Err, found.Summary(), err)
			}
		})
	}
}

// The fight bot seldom completes these.
func TestTheSolveBotCompletesQuestsAmidRealFights(t *testing.T) {
	content := load(t)
	for _, level := range []string{"pay_office", "sump", "fallen_drift", "tramway", "tithe_chapel", "casting_floor"} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			if r := Play(t.Context(), content, solving(content, drl.Setup{Level: level, DepthKit: true}), 1); r.Completed != 1 {
				t.Errorf("%s at (%d,%d) after %d ticks, and not completed", r.Outcome, r.X, r.Y, r.Ticks)
			}
		})
	}
}

func TestTheSolveBotsThinkingLeavesNoTraceInAGame(t *testing.T) {
	for level, content := range map[string]*drl.Content{
		"casting_floor": load(t), "": load(t, logicFolder+"two_seals.module"), "fine_stone_face": load(t, logicFolder+"fine_stone_face.lua"),
	} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			options := solving(content, drl.Setup{Level: level, DepthKit: level == "casting_floor"})
			straight := Play(t.Context(), content, options, 1)
			options.ReloadEvery = 7
			if reloaded := Play(t.Context(), content, options, 1); !reflect.DeepEqual(straight, reloaded) || straight.Err != nil {
				t.Errorf("straight: %+v\nreloaded: %+v", straight, reloaded)
			}
			if hash := replayed(t, content, options.Setup); hash != straight.Hash {
				t.Errorf("its commands alone end in %s, and not in %s", hash, straight.Hash)
			}
		})
	}
}

// replayed has the solve bot play a game, and returns the hash of another that gets only its commands and answers.
func replayed(t *testing.T, content *drl.Content, setup drl.Setup) string {
	t.Helper()
	game, twin, player := content.NewGame(), content.NewGame(), &echo{Bot: bot.New("solve")}
	game.Prompter, twin.Prompter = player, &player.answers
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	check(game.Begin(setup))
	check(twin.Begin(setup))
	player.Bot.(bot.Planner).Prepare(t.Context(), game)
	check(game.Enter())
	check(twin.Enter())
	for !game.Rules().Over() && !game.Rules().OutOfTime() {
		command := player.Next(game)
		for _, g := range []*drl.Game{game, twin} {
			_, err := g.Do(command)
			check(err)
		}
	}
	hash, err := twin.Hash()
	check(err)
	return hash
}

type echo struct {
	bot.Bot
	answers answers
}

func (e *echo) Ask(q engine.Question) engine.Answer {
	e.answers = append(e.answers, e.Bot.Ask(q))
	return e.answers[len(e.answers)-1]
}

type answers []engine.Answer

func (a *answers) Ask(engine.Question) (next engine.Answer) {
	next, *a = (*a)[0], (*a)[1:]
	return next
}

func TestOnAGeneratedFloorTheSolveBotIsTheFightBot(t *testing.T) {
	content, options := load(t), Options{Setup: drl.Setup{Depth: 4, DepthKit: true, TickLimit: 1500}, Bot: "fight", Detail: true}
	fought := Play(t.Context(), content, options, 1)
	options.Bot = "solve"
	if solved := Play(t.Context(), content, options, 1); !reflect.DeepEqual(fought, solved) || fought.Kills == 0 {
		t.Errorf("fight: %+v\nsolve: %+v", fought, solved)
	}
}

func TestTheSolveBotStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	content := load(t)
	game := content.NewGame()
	if err := game.Begin(drl.Setup{Level: "tramway", Seed: 1}); err != nil {
		t.Fatal(err)
	}
	ticks := 0
	game.Rules().Interrupted = func() bool {
		if ticks++; ticks == 100 {
			cancel()
		}
		return false
	}
	bot.New("solve").(bot.Planner).Prepare(ctx, game)
	if cancel(); ticks < 100 || ticks > 1000 {
		t.Errorf("it was told to stop at the 100th look, and took %d", ticks)
	}
}

func BenchmarkSolveBot(b *testing.B) {
	content := load(b)
	for _, level := range []string{"signal_box", "casting_floor"} {
		b.Run(level, func(b *testing.B) {
			options := solving(content, drl.Setup{Level: level, DepthKit: true})
			for seed := uint64(0); b.Loop(); seed++ {
				Play(b.Context(), content, options, 1+seed%8)
			}
		})
	}
}
