package source_test

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"drl/internal/tools/drltest"

	"drl"
)

func TestDataFilesAreFoundHoweverAnArchiveUnpacks(t *testing.T) {
	for _, name := range []string{"enemies/rat.json", "ENEMIES/Rat.JSON", `enemies\rat.json`, "vermin-1.0/enemies/rat/any.json"} {
		content := drltest.Must(drl.Load(drltest.Folder(t, map[string]string{name: `{"fighterName": "foe", "minHp": 1, "moneyWorth": 2}`, "enemies/._rat.json": "\x00", "arenas/Thumbs.db": "?"})))(t)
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
		got := drltest.Must(drl.Load(drltest.Folder(t, map[string]string{name: "?", "main.lua": ""})))(t).Warnings()
		if proper == "" && len(got) > 0 || proper != "" && !strings.HasSuffix(fmt.Sprint(got), "not read; it would be as "+proper+"]") {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestALinkedFolderIsNeverDroppedInSilence(t *testing.T) {
	const refused, warned = ": error: this is a link to a folder", ":1: warning: nothing in it is read"
	for _, c := range []struct{ script, link, target, want string }{
		{"a.lua", "enemies", "", refused}, {"a.lua", "Arenas", "", refused}, {"a.lua", "config", "", refused},
		{"a.lua", "config/level_sets", "", refused}, {"a.lua", "enemies/rat", "", refused}, {"m/a.lua", "m/enemies", "", refused},
		{"a.txt", "mod", "", refused}, {"a.lua", "enemies", "gone", ": error: this link does not lead"},
		{"a.lua", "lib", "", warned}, {"a.lua", "old/enemies", "", warned}, {"m/a.lua", "other", "", warned},
	} {
		folder := drltest.Folder(t, map[string]string{c.script: "", path.Dir(c.link) + "/.keep": ""})
		link := filepath.Join(folder, c.link)
		if err := os.Symlink(filepath.Join(t.TempDir(), c.target), link); err != nil {
			t.Skip(err)
		}
		content, err := drl.Load(folder)
		if err == nil {
			err = drl.Faults(content.Warnings())
		}
		if !strings.Contains(err.Error(), link+c.want) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestALinkCannotLeadOutOfAMod(t *testing.T) {
	outside, mod := filepath.Join(t.TempDir(), "secret.lua"), filepath.Join(t.TempDir(), "mod")
	if err := errors.Join(os.WriteFile(outside, []byte("return 1"), 0o600), os.MkdirAll(filepath.Join(mod, "lib"), 0o700),
		os.WriteFile(filepath.Join(mod, "a.lua"), []byte(`require "mod:lib/link"`), 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(outside, filepath.Join(mod, "lib", "link.lua")); err != nil {
		t.Skip(err)
	}
	if _, err := drl.Load(mod); err == nil || !strings.Contains(err.Error(), "does not lead to a file inside") {
		t.Errorf("got %v", err)
	}
}
