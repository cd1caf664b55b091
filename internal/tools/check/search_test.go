package check

import (
	"errors"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/internal/tools/drltest"
	"drl/internal/tools/lint"
)

// hall is a sound level, with further fields and with more at the end of its Create.
func hall(fields, create string) string {
	return `register_level "hall" { name = "Hall", ` + fields + ` Create = function ()
	generator.fill( "wall" )
	generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "......>", 3, 3 )
	level:player( 3, 3 ) ` + create + `
end }`
}

func TestARunawayInARefusedGameDoesNotEndTheCheckUnsaid(t *testing.T) {
	byChance := checkSource(t, hall(`canGenerate = function () return math.random( 1e6 ) == 1 end,`, "repeat until false"), "")
	if len(byChance.Findings) != 1 || byChance.Findings[0].Code != "over-budget" {
		t.Errorf("refused by chance:\n%s", written(byChance))
	}
	forGood := checkSource(t, hall(`canGenerate = function () return DIFFICULTY > 3 end,`, "repeat until DIFFICULTY > 3"), "never-generated")
	if level := forGood.Levels[0]; len(forGood.Findings) > 0 || level.Builds != 4 || level.Settled != 4 {
		t.Errorf("refused on three difficulties:\n%s", written(forGood))
	}
}

// No script is known to make a game that cannot be rewound, so this test damages one.
func TestASearchThatFailsIsAFindingWithItsCause(t *testing.T) {
	files := []api.File{{Path: "hall.lua", Name: "hall.lua", Source: []byte(hall("", ""))}}
	c := &checker{Options: Options{First: 1, Last: 1, States: 100}, ctx: t.Context(), causes: map[causeKey]*cause{}}
	stock, _ := drl.Stock()
	c.program = lint.Read(files, stock.Files, drltest.Must(c.load([]api.Mod{{Name: "hall", Files: files, Run: []string{"hall.lua"}}}))(t))
	first := trial{target: c.targets[0], difficulty: difficulty{number: 2}, seed: 1, searched: true}
	for cause, damage := range map[string]func(*session){
		"an arrival is off the map": func(s *session) { s.g.Level.Arrivals = []engine.Arrival{{Name: "nowhere"}} },
		"no second load": func(s *session) {
			s.game.Scripts().LoadError = errors.New("no second load")
			drltest.Equal(t, "beginning", s.begin(), false)
		},
		"only between two commands": func(s *session) {
			s.game.InterruptIf(s.game.Playable)
			s.g.Interrupted()
			drltest.Equal(t, "entering", s.game.Enter(), drl.ErrInterrupted)
		},
	} {
		for name, search := range map[string]func(*session, *drl.Mark){
			"in a lane":  func(s *session, blank *drl.Mark) { c.searchUnlessCovered(&lane{trial: first, leads: true}, s, blank) },
			"for a flaw": func(s *session, _ *drl.Mark) { s.isCleared(&flaw{}) },
		} {
			s := &session{trial: first, checker: c, game: c.content.NewGame()}
			blank := drltest.Must(s.game.Mark())(t)
			s.begin()
			damage(s)
			search(s, blank)
			clear(c.causes)
			c.count(s)
			if got := written(c.report()); !strings.Contains(got, cause+" [engine-bug]") || !strings.Contains(got, "1 error") {
				t.Errorf("%s, want %q in:\n%s", name, cause, got)
			}
		}
	}
}
