package levels_test

import (
	"testing"

	"drl"
	"drl/api"
	"drl/internal/tools/luatest"
)

func TestStockLuaTestsPass(t *testing.T) {
	_, files := drl.Stock()
	runLuaTests(t, files)
}

func TestShippedLuaTestsPass(t *testing.T) {
	for _, path := range drl.Shipped() {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			files, _, err := drl.ReadTests(path)
			if err != nil {
				t.Fatal(err)
			}
			runLuaTests(t, files, path)
		})
	}
}

func runLuaTests(t *testing.T, files []api.File, paths ...string) {
	t.Helper()
	content, err := drl.Load(paths...)
	if err != nil {
		t.Fatal(err)
	}
	results := luatest.Run(t.Context(), content, files, luatest.Options{})
	if len(results) == 0 {
		t.Fatal("no Lua test ran")
	}
	for _, result := range results {
		if !result.OK {
			t.Errorf("%s: %s\n%s", result.File, result.Name, result.Failure)
		}
	}
}
