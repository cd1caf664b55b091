package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var fenced = regexp.MustCompile("(?ms)^```(\\w+)([^\n]*)\n(.*?)^```$")

// In these pages, a block "lua file=NAME" is written to that file, or with
// before=TEXT put in front of its last such text. Each drl command of an sh
// block that needs no terminal or shell must then succeed, or fail if the block
// says so, and a text block that follows is part of what the last has printed.
// Package levels runs the blocks marked in=Create.
func TestTheManualsExamplesWork(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{"README", "docs/adventures", "docs/blueprint", "docs/campaigns", "docs/commands", "docs/debugging", "docs/editors", "docs/modules", "docs/sharing", "docs/data-mods", "docs/sim", "docs/solve", "docs/testing", "docs/tutorial", "docs/generator"} {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv("DRL_HOME", t.TempDir())
			ran, printed := 0, ""
			for _, block := range fenced.FindAllStringSubmatch(read(t, filepath.Join(root, page+".md")), -1) {
				if block[1] == "lua" && block[2] != " in=Create" || strings.Contains(block[2], "file=") {
					writeExample(t, strings.Fields(block[2]), block[3])
				}
				if block[1] == "text" && !strings.Contains(printed, block[3]) {
					t.Errorf("the page shows:\n%s\nbut drl prints:\n%s", block[3], printed)
				}
				for line := range strings.Lines(block[3]) {
					command, _, _ := strings.Cut(line, "#")
					if words := strings.Fields(command); block[1] == "sh" && len(words) > 1 && words[0] == "drl" && !slices.Contains(words, "--watch") {
						printed = runExample(t, words[1:], strings.Contains(block[2], "fails"))
						ran++
					}
				}
			}
			if ran == 0 {
				t.Error("the page has no command to run")
			}
		})
	}
}

func writeExample(t *testing.T, options []string, source string) {
	t.Helper()
	if len(options) == 0 {
		t.Fatalf("this example names no file, so nothing runs it:\n%s", source)
	}
	name := strings.TrimPrefix(options[0], "file=")
	if len(options) > 1 {
		old := read(t, name)
		at := strings.LastIndex(old, strings.TrimPrefix(options[1], "before="))
		source = old[:at] + source + old[at:]
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	write(t, name, source)
}

func runExample(t *testing.T, args []string, fails bool) string {
	t.Helper()
	output := os.DevNull
	if at := slices.Index(args, ">"); at >= 0 {
		args, output = args[:at], args[at+1]
	}
	stdout, stderr, status := drlOutput(args...)
	if (status != 0) != fails || args[0] == "check" && strings.Contains(stdout, "warning:") {
		t.Errorf("drl %s: status %d\n%s%s", strings.Join(args, " "), status, stdout, stderr)
	}
	write(t, output, stdout)
	return stdout
}
