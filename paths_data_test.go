package drl_test

import (
	"fmt"
	"strings"
	"testing"

	"drl"
)

func TestDataFilesAreFoundHoweverAnArchiveUnpacks(t *testing.T) {
	for _, name := range []string{"enemies/rat.json", "ENEMIES/Rat.JSON", `enemies\rat.json`, "vermin-1.0/enemies/rat/any.json"} {
		content := must(drl.Load(modFolder(t, map[string]string{name: enemyJSON(1, ""), "enemies/._rat.json": "\x00", "arenas/Thumbs.db": "?"})))(t)
		if enemies := content.Scripts().Enemies(); len(enemies) != 1 || enemies[0].Text("id") != "rat" || len(content.Warnings()) > 0 {
			t.Errorf("%s: %d enemies, %v", name, len(enemies), content.Warnings())
		}
	}
}

func TestAFileThatJustMissesItsPlaceIsWarnedOf(t *testing.T) {
	for name, proper := range map[string]string{
		"manifest.xml.txt": "manifest.xml", "arenas/old/V3": "arenas/V3", "config/score_events/a/b/kill.json": "config/score_events/kill.json",
		"config/levels/one.json": "", "enemies/notes.txt": "", "backup/manifest.xml": "",
	} {
		got := must(drl.Load(modFolder(t, map[string]string{name: "?", "main.lua": ""})))(t).Warnings()
		if proper == "" && len(got) > 0 || proper != "" && !strings.HasSuffix(fmt.Sprint(got), "not read; it would be as "+proper+"]") {
			t.Errorf("%s: %v", name, got)
		}
	}
}
