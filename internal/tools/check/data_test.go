package check

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"drl/internal/mods/spawnset/spawnsettest"
)

func TestDataFilesHaveTheirOwnFindings(t *testing.T) {
	folder, whole := t.TempDir(), spawnsettest.Plain().Bytes()
	if err := os.Mkdir(filepath.Join(folder, "arenas"), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"arenas/good": string(whole), "arenas/good.json": `{"gaol": 1, "entyr": "x"}`, "arenas/cut": string(whole[:30]),
		"hooks.lua": `function levels.good.OnKill() ui.msg(levels.good.data.mode) end`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	report, err := runPaths(t, []string{folder}, Options{First: 1, Last: 1, Difficulty: "2"})
	if err != nil {
		t.Fatal(err)
	}
	if got := written(report); !strings.Contains(got, "cut: offset 28: error: the file is cut short") || report.Count(Error) != 1 || report.Count(Warning) != 2 || report.Levels[0].Plays == 0 {
		t.Error(got)
	}
}

func TestLevelSetPlacesALevelThatTheCampaignCannot(t *testing.T) {
	folder := t.TempDir()
	levels, err := os.ReadFile(cases + "/depths.lua")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{
		"config/level_set.json": {Data: []byte(`{"levelOrder": [{"type": "randomizer", "count": 1, "pool": ["abyss", "last"]}]}`)},
		"depths.lua":            {Data: levels},
	}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	if report := run(t, 1, folder); len(report.Findings) > 0 {
		t.Error(written(report))
	}
}
