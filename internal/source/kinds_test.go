package source_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"drl/internal/source"
	"drl/internal/store/save"
	"drl/internal/tools/drltest"

	"drl"
)

func TestBinaryFilesAreNamedAndOddScriptsAreNot(t *testing.T) {
	for content, want := range map[string]string{
		"PK\x03\x04\x14\x00\x00\x00\x08":              "this is a zip archive; drl opens one",
		"PK\x03\x04" + strings.Repeat("large", 1<<20): "this is a zip archive; drl opens one",
		"\x1bLuaQ\x00\x01\x04":                        "this is compiled Lua",
		"\x7fELF\x02\x01\x01\x00\x00\x00":             "this is a binary file",
		strings.Repeat("\x00", 99):                    "this is a binary file",
		"x = '\x00\x01\x02\x03\x04\x05'":              "",
		"x\x00=\x001\x00":                             "",
	} {
		for _, name := range []string{"a.lua", "a.bin", "a"} {
			if want == "" && name != "a.lua" {
				continue
			}
			path := filepath.Join(t.TempDir(), name)
			if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
			if _, err := drl.ReadPath(path); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("%.12q as %s: got %v, want %q", content, name, err, want)
			}
		}
	}
}

func TestSavesAndRecordingsAreNamed(t *testing.T) {
	for want, format := range map[string]save.Format{"a saved game": save.SavedGame, "a recording": save.Recording} {
		if got := source.Kind(drltest.Must(format.Encode(save.Header{}, nil))(t)); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
