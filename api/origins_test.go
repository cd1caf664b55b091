package api_test

import (
	"testing"

	"drl"
	"drl/api"
)

func TestUnregisteringForgetsTheOriginOfAnIDThatTwoKindsShare(t *testing.T) {
	g := sandbox(t, load(t,
		api.Mod{Name: "a", Run: []string{"t.lua"}, Files: []api.File{{Path: "t.lua", Source: []byte(`probe.lever("vintner")`)}}},
		must(drl.ReadPath("../testdata/samples/cellar"))(t)[0]))
	has := func(registry string) bool {
		_, found := g.Scripts().Origin(registry, "vintner")
		return found
	}
	before := has("beings")
	if execute(t, g, `core.unregister(beings, "vintner")`); !before || has("beings") || !has("items") {
		t.Errorf("the being's origin: %v, then %v; the item's: %v", before, has("beings"), has("items"))
	}
}
