package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"drl/internal/tools/scaffold"
)

// installed skips a test without a program, except in CI.
func installed(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("DRL_EDITORS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

func TestTheManualsSetUpInAnEditor(t *testing.T) {
	installed(t, "nvim")
	script, _ := filepath.Abs("testdata/neovim.lua")
	setUp := regexp.MustCompile("(?s)```lua file=init.lua\n(.*?)```").FindStringSubmatch(read(t, "../../docs/editors.md"))
	t.Chdir(t.TempDir())
	for _, folder := range []string{"CACHE", "STATE", "DATA"} {
		t.Setenv("XDG_"+folder+"_HOME", t.TempDir())
	}
	write(t, "init.lua", setUp[1])
	drlOutput("new", "level", "cellar")
	if output, err := exec.Command("nvim", "--headless", "-n", "-u", "init.lua", "-l", script).CombinedOutput(); err != nil ||
		!strings.Contains(string(output), "all is well") {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestStubsRaiseNoFalseAlarmInAnEditor(t *testing.T) {
	installed(t, "lua-language-server")
	alarms := read(t, "testdata/stub_alarms.lua")
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "levels"), os.DirFS("../../levels")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	for _, kind := range scaffold.Kinds {
		drlOutput("new", kind, "my_"+kind)
	}
	write(t, "alarms.lua", alarms)
	drlOutput("api", "--stubs", ".luals")
	output, _ := exec.Command("lua-language-server", "--check=.", "--checklevel=Warning", "--logpath="+t.TempDir(), "--metapath="+t.TempDir()).
		CombinedOutput()
	plain := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(string(output), "")
	got, want := regexp.MustCompile(`\S+\.lua:\d+`).FindAllString(plain, -1), []string{}
	for i, line := range strings.Split(alarms, "\n") {
		if strings.HasSuffix(line, "-- alarm") {
			want = append(want, fmt.Sprint("alarms.lua:", i+1))
		}
	}
	if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
		t.Errorf("want alarms at %v, got:\n%s", want, plain)
	}
}
