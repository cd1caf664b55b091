package levels_test

import (
	"os"
	"testing"

	"drl"
	"drl/levels"
	"drl/lua"
)

func TestTheCompiledScriptsAreUpToDate(t *testing.T) {
	stock, _ := drl.Stock()
	var chunks []*lua.Chunk
	for _, f := range stock.Files {
		chunk, err := lua.Compile(f.Name, f.Source, f.Library)
		if err != nil {
			t.Fatal(err)
		}
		chunks = append(chunks, chunk)
	}
	if code := lua.Store(chunks); os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.WriteFile("compiled.bin", code, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(code) != levels.Compiled {
		t.Error("compiled.bin is stale; run UPDATE_GOLDEN=1 go test ./levels -run Compiled")
	}
}
