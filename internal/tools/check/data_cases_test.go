package check

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"drl/internal/mods/spawnset/spawnsettest"
)

var plainArena = string(spawnsettest.Plain().Bytes())

func itemNumbered(id string) string {
	return "<sodoffmod><items><item><id>" + id + "</id><data><itn>cup</itn></data></item></items></sodoffmod>"
}

// dataCases has the codes of data files, which can hold no comment to say what
// they should get. Each file stands in a mod beside a plain arena.
var dataCases = map[string]struct{ file, failing, passing string }{
	"bad-json":          {"arenas/pit.json", `{"goal": 1,}`, `{"goal": 1}`},
	"bad-spawnset":      {"arenas/pit", plainArena[:50], plainArena},
	"leftover-spawns":   {"arenas/pit", plainArena + string(spawnsettest.Pack([7]int32{3: 3})), plainArena},
	"unknown-extension": {"arenas/pit.json", `{"extensions": [{"id": 5, "values": [1]}]}`, `{"extensions": [{"id": 2, "values": [1]}]}`},
	"off-the-grid":      {"arenas/pit.json", `{"extensions": [{"id": 4, "values": [[40, 0, 1, 2, 4]]}]}`, `{"extensions": [{"id": 4, "values": [[4, 0, 1, 2, 4]]}]}`},
	"off-the-floor":     {"arenas/pit.json", `{"extensions": [{"id": 1, "values": [1, 1, 1, 1, 90, 0]}]}`, `{"extensions": [{"id": 1, "values": [1, 1, 1, 1, 8, 0]}]}`},
	"unused-file":       {"arenas/other.json", "{}", ""},
	"bad-picture":       {"enemies/rat.json", `{"fighterName": "rat", "minHp": 1, "previewImageName": "no.png"}`, `{"fighterName": "rat", "minHp": 1}`},
	"unknown-biome":     {"enemies/rat.json", `{"fighterName": "rat", "minHp": 1, "biomes": ["Land"]}`, `{"fighterName": "rat", "minHp": 1, "biomes": ["land"]}`},
	"bad-xml":           {"manifest.xml", "<sodoffmod>&</sodoffmod>", "<sodoffmod>&amp;</sodoffmod>"},
	"low-id":            {"manifest.xml", itemNumbered("99999"), itemNumbered("100000")},
	"bad-gvf":           {"difficulties/d.gvf", "{ Base = 1, }", "{ Base = 1 }"},
	"bad-expression":    {"score_events/kill.json", `{"value": "[xp] +"}`, `{"value": "[xp] + 1"}`},
}

// codesOfMod checks a mod of some files, of which an empty one is left out.
func codesOfMod(t *testing.T, files ...[2]string) (codes []string) {
	t.Helper()
	mod := t.TempDir()
	for _, file := range slices.DeleteFunc(files, func(f [2]string) bool { return f[1] == "" }) {
		path := filepath.Join(mod, file[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	report, err := runPaths(t, []string{mod}, Options{First: 1, Last: 1, Difficulty: "2"})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range report.Findings {
		codes = append(codes, f.Code)
	}
	return codes
}

func TestDataFilesGetTheirCodes(t *testing.T) {
	for code, c := range dataCases {
		arena := [2]string{"arenas/pit", plainArena}
		if got := codesOfMod(t, arena, [2]string{c.file, c.failing}); !slices.Equal(got, []string{code}) {
			t.Errorf("the failing case of %s gives %v", code, got)
		}
		if got := codesOfMod(t, arena, [2]string{c.file, c.passing}); len(got) > 0 {
			t.Errorf("the passing case of %s gives %v", code, got)
		}
	}
}
