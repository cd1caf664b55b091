package api_test

import (
	"os"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/internal/tools/luatest"
)

func luaTests(t *testing.T) []api.File {
	t.Helper()
	tests, _, err := drl.ReadTests("testdata")
	if err != nil || len(tests) == 0 {
		t.Fatalf("no Lua tests: %v", err)
	}
	return tests
}

// load returns the content of testdata, with more mods.
func load(t *testing.T, more ...api.Mod) *drl.Content {
	t.Helper()
	mods, err := drl.ReadPath("testdata")
	if err != nil {
		t.Fatal(err)
	}
	content, err := drl.LoadMods(append(mods, more...)...)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func sandbox(t *testing.T, content *drl.Content) *drl.Game {
	t.Helper()
	g, err := content.Start(drl.Setup{Level: "sandbox", Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func execute(t *testing.T, g *drl.Game, source string) {
	t.Helper()
	if _, err := g.Eval(source); err != nil {
		t.Fatal(err)
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestScriptBehaviour(t *testing.T) {
	for _, result := range luatest.Run(t.Context(), load(t), luaTests(t), luatest.Options{}) {
		t.Run(result.Name, func(t *testing.T) {
			if !result.OK {
				t.Error(result.Failure)
			}
		})
	}
}

func TestCosmeticCallsReachTheObserver(t *testing.T) {
	g := sandbox(t, load(t))
	var seen []engine.Event
	g.Observer = func(e engine.Event) { seen = append(seen, e) }
	execute(t, g, `ui.blink(RED, 70) ui.msg_clear() ui.set_hint("Look up.")`)
	if len(seen) != 2 || seen[0].Kind != engine.EventBlink || seen[0].Color != engine.Red || seen[0].Delay != 70 ||
		seen[1].Kind != engine.EventClearMessages || g.Rules().Level.Hint != "Look up." {
		t.Errorf("events %+v, hint %q", seen, g.Rules().Level.Hint)
	}
}
