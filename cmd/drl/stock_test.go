package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheStockContentsFolderStandsForIt(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../levels")); err != nil {
		t.Fatal(err)
	}
	if stdout, stderr, status := drlOutput("test", folder, "--run", "the pump"); status != 0 {
		t.Errorf("test gives %d\n%s%s", status, stdout, stderr)
	}
	if _, stderr, _ := drlOutput("test", folder, "--run", "^tinderbox"); !strings.Contains(stderr, "no test's name matches") {
		t.Errorf("the shipped mods' tests count as stock: %s", stderr)
	}
	if stdout, stderr, status := drlOutput("check", folder, "--level", "sump", "--seeds", "1", "--difficulty", "2"); status != 0 {
		t.Errorf("check gives %d\n%s%s", status, stdout, stderr)
	}
	write(t, filepath.Join(folder, "story.lua"), "-- edited")
	if _, stderr, status := drlOutput("test", folder); status != 1 || !strings.Contains(stderr, "build drl again") {
		t.Errorf("after an edit, test gives %d\n%s", status, stderr)
	}
}
