package drl_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
	"drl/internal/tools/luatest"
)

const keep = "testdata/modules/keep.module"

func inKeep(t testing.TB) *drl.Game {
	return begun(t, must(drl.Load(keep))(t), drl.Setup{Module: "keep", God: true, Seed: 1})
}

func goTo(t testing.TB, g *drl.Game, where string) {
	must(g.Eval("player:exit(" + where + ")"))(t)
	must(g.Do(ticks(1)))(t)
}

// inCellar has the yard and the tower away, and a script that holds a monster of the yard.
func inCellar(t testing.TB) *drl.Game {
	g := inKeep(t)
	must(g.Eval(`keep.imp = level:drop_being("imp", coord.new(9, 3)) keep.imp.speed = 0 keep.imp:add_property("mood", "calm")
		level:after(9, function () keep.rang = true end)`))(t)
	goTo(t, g, `"tower"`)
	goTo(t, g, "2")
	return g
}

func findsTheYardAgain(t *testing.T, g *drl.Game) {
	drltest.HoldsInLua(t, g, "keep.imp:is_away()", `keep.imp.mood == "calm"`)
	goTo(t, g, `1, "well"`)
	must(g.Do(ticks(8)))(t)
	drltest.HoldsInLua(t, g, "level:get_being(coord.new(9, 3)) == keep.imp", "keep.rang", "level.visits == 2")
	if err := errors.Join(g.Rules().Validate(), g.Recording().Verify()); err != nil {
		t.Error(err)
	}
}

func TestLevelsStayForScripts(t *testing.T) {
	tests, _, err := drl.ReadTests(keep)
	if err != nil || len(tests) == 0 {
		t.Fatal("no tests: ", err)
	}
	for _, result := range luatest.Run(t.Context(), must(drl.Load(keep))(t), tests, luatest.Options{}) {
		if !result.OK {
			t.Errorf("%s: %+v", result.Name, result.Failure)
		}
	}
}

func TestAStoredSaveKeepsItsLevels(t *testing.T) {
	findsTheYardAgain(t, storedSave(t, "v1-away.save", func() *drl.Save { return must(inCellar(t).Save())(t) }))
}

func TestEveryCopyOfAGameHasItsLevels(t *testing.T) {
	g := inCellar(t)
	mark, before := must(g.Mark())(t), drltest.Hash(t, g)
	copies := []*drl.Game{must(g.Fork())(t), drltest.Reloaded(t, g), g}
	findsTheYardAgain(t, g)
	later, after := must(g.Mark())(t), drltest.Hash(t, g)
	must(g.Eval("keep.imp:kill()"))(t)
	must(0, g.Rewind(mark))(t)
	for _, twin := range copies {
		drltest.Equal(t, "the copy", drltest.Hash(t, twin), before)
		findsTheYardAgain(t, twin)
		drltest.Equal(t, "the copy, played on", drltest.Hash(t, twin), after)
	}
	must(0, errors.Join(g.Rewind(mark), g.Rewind(later)))(t)
	drltest.Equal(t, "wound forward", drltest.Hash(t, g), after)
}

func TestALostLifeGoesBackToTheReturn(t *testing.T) {
	content := must(drl.Load(keep, drltest.Folder(t, map[string]string{
		"config/difficulties/gentle.json": `{"lifeConfig": {"type": "coins", "startingLives": 2}}`,
	})))(t)
	g := begun(t, content, drl.Setup{Module: "keep", ModDifficulty: "gentle"})
	must(g.Eval(`keep.kit = level:get_item(coord.new(5, 5)) level.hp[coord.new(1, 1)] = 2`))(t)
	goTo(t, g, "2")
	must(g.Eval(`keep.ammo = level:drop_item("ammo", coord.new(5, 5))`))(t)
	goTo(t, g, `1, "well"`)
	must(g.Eval(`keep.kit:destroy() player:kill()`))(t)
	must(g.Do(ticks(1)))(t)
	drltest.HoldsInLua(t, g, "keep.kit.__ptr", "keep.ammo:is_away()", "level.visits == 2", "level.hp[coord.new(1, 1)] == 2", "player.x == 11")
	goTo(t, g, "2")
	drltest.HoldsInLua(t, g, "level:get_item(coord.new(5, 5)) == keep.ammo")
}

func TestAnUnknownArrivalOnANewLevelIsBlamedOnItsExit(t *testing.T) {
	g := inKeep(t)
	must(g.Eval(`player:exit("tower", "dor")`))(t)
	_, err := g.Do(ticks(1))
	if want := `console:1: error: player:exit: the level "tower" has no arrival "dor"; did you mean "door"?`; !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
	drltest.Equal(t, "the game goes on", g.Playable() && g.LevelID() == "tower", true)
}

func TestADamagedLevelThatIsAwayIsRefused(t *testing.T) {
	g := inCellar(t)
	for name, damage := range map[string]func(l *engine.Level){
		"a cell":     func(l *engine.Level) { l.Cells[5] = 60000 },
		"a gap":      func(l *engine.Level) { l.Beings = []*engine.Being{nil} },
		"a twin":     func(l *engine.Level) { l.Beings = g.Rules().Away[1].Level.Beings },
		"the player": func(l *engine.Level) { l.Beings = g.Rules().Level.Beings },
		"an arrival": func(l *engine.Level) { l.Arrivals = []engine.Arrival{{Name: "far", At: grid.XY(99, 1)}} },
	} {
		state, yard := g.Rules().Snapshot(), *g.Rules().Away[0]
		damage(&yard.Level)
		state.Away = []*engine.AwayLevel{&yard, state.Away[1]}
		if _, err := engine.Resume(state, nil); err == nil {
			t.Errorf("%s: the state is taken", name)
		}
	}
}

func TestTheBotGoesBackAndForthOnlySoLong(t *testing.T) {
	play := func(g *drl.Game) {
		for player := bot.New("fight"); !g.Rules().Over() && g.Rules().Time < 150000; {
			must(g.Do(player.Next(g)))(t)
		}
	}
	g := inKeep(t)
	play(g)
	drltest.Equal(t, "with a way to win", g.Rules().Outcome, engine.Won)
	g = inKeep(t)
	must(g.Eval("cells.gate.OnExit = function () end"))(t)
	play(g)
	if visits := g.Rules().Visits["yard@1"]; visits < 3 || visits > 25 {
		t.Errorf("with none, it comes to the yard %d times", visits)
	}
}

// BenchmarkKeptLevels stands on a generated floor of danger 8, with as many of them away.
func BenchmarkKeptLevels(b *testing.B) {
	for _, levels := range []int{0, 5, 50} {
		g := must(must(drl.Load())(b).Start(drl.Setup{God: true, Seed: 1}))(b)
		must(g.Eval("for i = 2, 60 do player.episode[i] = { style = 1, danger = 8, persistent = true } end"))(b)
		must(g.Mark())(b) // as in a search, the levels come after the first mark
		for depth := 60 - levels; depth <= 60; depth++ {
			goTo(b, g, fmt.Sprint(depth))
		}
		b.Run(fmt.Sprint(levels), func(b *testing.B) {
			saving(b, g)
			b.Run("mark", func(b *testing.B) {
				marks, before := []*drl.Mark{must(g.Mark())(b)}, liveHeap()
				for range 50 {
					marks = append(marks, must(g.Mark())(b))
				}
				size := (liveHeap() - before) / 50
				for b.Loop() {
					must(g.Mark())(b)
				}
				b.ReportMetric(size/1024, "KB")
				runtime.KeepAlive(marks)
			})
			b.Run("rewind", func(b *testing.B) {
				for mark := must(g.Mark())(b); b.Loop(); {
					must(0, g.Rewind(mark))(b)
				}
			})
		})
	}
}
