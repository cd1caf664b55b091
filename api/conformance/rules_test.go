package conformance_test

import (
	"testing"

	"drl"
	"drl/internal/tools/luatest"
)

func TestEveryFormulaOfTheRules(t *testing.T) {
	tests, _, err := drl.ReadTests(testdata + "rules")
	if err != nil || len(tests) == 0 {
		t.Fatalf("no Lua tests: %v", err)
	}
	for _, result := range luatest.Run(t.Context(), must(drl.Load(testdata+"rules"))(t), tests, luatest.Options{}) {
		if !result.OK {
			t.Errorf("%s: %s", result.Name, result.Failure.Detail)
		}
	}
}
