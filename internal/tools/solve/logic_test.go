package solve_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/luatest"
	"drl/internal/tools/solve"
)

const logicFolder = "../../../testdata/logic"

// The verdicts that a level's first line can ask for.
const (
	fine       = "fine"
	deadEnd    = "dead-end"
	unwinnable = "unwinnable"
)

// logicLevel is a level file or a module, with what its comments say of it:
//
//	-- WANT verdict: why          on the first line
//	-- ON seed 3, difficulty 5    on the second, if it is fine on the usual ones
//	-- blame                      after each line that a finding may name
type logicLevel struct {
	path, script string
	want         string
	setup        drl.Setup
	blamed       []int
}

var (
	usualSetup = drl.Setup{Seed: 1, Difficulty: 2, God: true}
	wantLine   = regexp.MustCompile(`^-- WANT (fine|dead-end|unwinnable): `)
)

func readLogicLevel(t *testing.T, path string) logicLevel {
	t.Helper()
	level := logicLevel{path: path, script: path, setup: usualSetup}
	if filepath.Ext(path) == ".module" {
		level.script = filepath.Join(path, "main.lua")
	}
	source, err := os.ReadFile(level.script)
	if err != nil {
		t.Fatal(err)
	}
	want := wantLine.FindSubmatch(source)
	if want == nil {
		t.Fatalf("%s does not begin with its verdict", level.script)
	}
	level.want = string(want[1])
	for i, line := range strings.Split(string(source), "\n") {
		if strings.HasSuffix(line, "-- blame") {
			level.blamed = append(level.blamed, i+1)
		} else if strings.HasPrefix(line, "-- ON ") {
			if _, err := fmt.Sscanf(line, "-- ON seed %d, difficulty %d", &level.setup.Seed, &level.setup.Difficulty); err != nil {
				t.Fatalf("%s:%d: %v", level.script, i+1, err)
			}
		}
	}
	return level
}

// eachLogicLevel runs a subtest for each level file and module.
func eachLogicLevel(t *testing.T, test func(*testing.T, logicLevel)) {
	t.Helper()
	entries, err := os.ReadDir(logicFolder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if name := entry.Name(); name != "intent" && !strings.HasSuffix(name, "_test.lua") {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, readLogicLevel(t, filepath.Join(logicFolder, name)))
			})
		}
	}
}

func loadContent(t *testing.T, paths ...string) *drl.Content {
	t.Helper()
	content, err := drl.Load(paths...)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// aimedAt has a set-up name the content's only level or module.
func aimedAt(content *drl.Content, setup drl.Setup) drl.Setup {
	setup.Level = cmp.Or(setup.Level, content.ImpliedLevel())
	for _, module := range content.Modules() {
		setup.Module = module.ID
	}
	return setup
}

// searchAndReplay searches the content, and checks the recording of each route.
func searchAndReplay(t *testing.T, content *drl.Content, setup drl.Setup) *solve.Result {
	t.Helper()
	setup = aimedAt(content, setup)
	game, origins, err := solve.Start(content, setup)
	if err != nil {
		t.Fatal(err)
	}
	result, err := solve.Search(t.Context(), game, solve.Options{Origins: origins})
	if err != nil {
		t.Fatal(err)
	}
	for _, mishap := range result.Mishaps {
		t.Errorf("after %v: %v", mishap.Route, mishap.Fault)
	}
	if result.Verdict == solve.Solved {
		if outcome := replay(t, content, setup, result.Route).Rules().Outcome; outcome != engine.Left && outcome != engine.Won {
			t.Errorf("the outcome is %q after the route: %v", outcome, result.Route)
		}
	}
	for _, end := range result.DeadEnds {
		if outcome := replay(t, content, setup, end.Route).Rules().Outcome; outcome != engine.Undecided {
			t.Errorf("the outcome is %q at the dead end: %v", outcome, end.Route)
		}
	}
	return result
}

// replay verifies a route's recording, and returns the game at its end.
func replay(t *testing.T, content *drl.Content, setup drl.Setup, route solve.Route) *drl.Game {
	t.Helper()
	recording, err := route.Record(content, aimedAt(content, setup))
	if err != nil {
		t.Fatalf("recording %v: %v", route, err)
	}
	if err := recording.Verify(); err != nil {
		t.Fatalf("verifying %v: %v", route, err)
	}
	game, err := recording.Rerun(func(fault *drl.Fault) { t.Error(fault) })
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// verdictOf words a result as a level's first line does.
func verdictOf(result *solve.Result) string {
	switch {
	case result.Verdict == solve.Solved && len(result.DeadEnds) > 0:
		return deadEnd
	case !result.Exhaustive:
		return "unsettled"
	case result.Verdict == solve.Solved:
		return fine
	}
	return string(result.Verdict)
}

func (l logicLevel) checkBlame(t *testing.T, file string, line int) {
	t.Helper()
	if filepath.Base(file) != filepath.Base(l.script) || len(l.blamed) > 0 && !slices.Contains(l.blamed, line) {
		t.Errorf("blames %s:%d, want %s:%v", file, line, l.script, l.blamed)
	}
}

func TestLogicLevelsGetTheirVerdicts(t *testing.T) {
	t.Parallel()
	eachLogicLevel(t, func(t *testing.T, level logicLevel) {
		content := loadContent(t, level.path)
		result := searchAndReplay(t, content, level.setup)
		if verdictOf(result) != level.want {
			t.Fatalf("want %s: %s", level.want, result.Summary())
		}
		for _, end := range result.DeadEnds {
			level.checkBlame(t, end.File, end.Line)
		}
		if level.want == unwinnable {
			level.checkBlame(t, result.Obstacle.File, result.Obstacle.Line)
		}
		if level.setup.Seed != usualSetup.Seed || level.setup.Difficulty != usualSetup.Difficulty {
			if usual := searchAndReplay(t, content, usualSetup); verdictOf(usual) != fine {
				t.Errorf("want fine: %s", usual.Summary())
			}
		}
	})
}

func runLuaTests(t *testing.T, path string) []luatest.Result {
	t.Helper()
	tests, paths, err := drl.ReadTests(path)
	if err != nil {
		t.Fatal(err)
	}
	return luatest.Run(t.Context(), loadContent(t, paths...), tests, luatest.Options{})
}

// The levels' own tests use no search, and so are a second opinion.
func TestLogicLevelsAreWhatTheySay(t *testing.T) {
	t.Parallel()
	eachLogicLevel(t, func(t *testing.T, level logicLevel) {
		for _, result := range runLuaTests(t, level.path) {
			if !result.OK {
				t.Errorf("%s: %v", result.Name, result.Failure)
			}
		}
	})
}

func TestOnlySeedsWithTheFaultAreUnwinnable(t *testing.T) {
	t.Parallel()
	content := loadContent(t, filepath.Join(logicFolder, "lever_sealed_on_some_seeds.lua"))
	for setup := aimedAt(content, usualSetup); setup.Seed <= 10; setup.Seed++ {
		game, err := content.Start(setup)
		if err != nil {
			t.Fatal(err)
		}
		want := fine
		if holds(t, game, "level:items()().x > 20") {
			want = unwinnable
		}
		if result := searchAndReplay(t, content, setup); verdictOf(result) != want {
			t.Errorf("want %s: %s", want, result.Summary())
		}
	}
}

func holds(t *testing.T, game *drl.Game, expression string) bool {
	t.Helper()
	shown, err := game.Eval(expression)
	if err != nil {
		t.Fatal(err)
	}
	return shown == "true"
}

func TestNeverShowsTheRouteAlongTheWall(t *testing.T) {
	t.Parallel()
	results := runLuaTests(t, filepath.Join(logicFolder, "intent"))
	if len(results) != 1 || results[0].OK {
		t.Fatalf("want one test that fails, got %+v", results)
	}
	// The ambush covers columns 15 and 16, but for the rows beside the walls.
	failure := results[0].Failure.String()
	if !strings.Contains(failure, "leave by stairs") || !regexp.MustCompile(`#{31}.*\n *#.{13}\*\*|#.{13}\*\*.*\n *#{31}`).MatchString(failure) {
		t.Errorf("no route along the wall in:\n%s", failure)
	}
}
