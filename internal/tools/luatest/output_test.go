package luatest

import (
	"fmt"
	"strings"
	"testing"

	"drl"
	"drl/api"
)

func TestOutputKeepsItsEndsWithinTheLimits(t *testing.T) {
	content, err := drl.Load()
	if err != nil {
		t.Fatal(err)
	}
	for tests, limit := range map[int]int{1: mostOutputOfTest, 20: mostOutputOfRun} {
		source := fmt.Appendf(nil, `local long = ("x"):rep(1000)
			for i = 1, %d do test("t" .. i, function () print("first") for j = 1, 1500 do print(long) end print("last") end) end`, tests)
		size := 0
		for _, result := range Run(t.Context(), content, []api.File{{Path: "a_test.lua", Name: "a_test.lua", Source: source}}, Options{}) {
			kept := strings.Join(result.Output, "\n")
			size += len(kept)
			note := fmt.Sprintf("… %d printed lines left out …", 1502-(len(result.Output)-1))
			if !result.OK || !strings.HasPrefix(kept, "first\n") || !strings.HasSuffix(kept, "\nlast") || !strings.Contains(kept, note) {
				t.Fatalf("%v: kept %d lines", result.Failure, len(result.Output))
			}
		}
		if size > limit || size < limit/2 {
			t.Errorf("%d tests keep %d bytes", tests, size)
		}
	}
}
