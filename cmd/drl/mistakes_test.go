package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func drlOutput(args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = run(args, &out, &errs)
	return out.String(), errs.String(), status
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// savings are the ways in which editors save the same text.
var savings = map[string]func(string) string{
	"plain": func(s string) string { return s },
	"crlf":  func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", " \t\r\n") },
	"utf-16": func(s string) string {
		s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return s
	},
}

// Each case of mistakes.txt is a script whose faulty line ends in "--> cause".
// In a map, where a comment cannot stand, the mark is taken off before it runs.
func TestAMistakeIsReportedOnItsLine(t *testing.T) {
	for _, source := range strings.Split(read(t, "testdata/mistakes.txt"), "\n\n") {
		lines := strings.Split(source, "\n")
		line := slices.IndexFunc(lines, func(l string) bool { return strings.Contains(l, "--> ") })
		var cause string
		lines[line], cause, _ = strings.Cut(lines[line], "--> ")
		for name, save := range savings {
			path := write(t, filepath.Join(t.TempDir(), "level.lua"), save(strings.Join(lines, "\n")))
			stdout, stderr, status := drlOutput("sim", path, "--seeds", "1", "--ticks", "5", "--json")
			first, _, _ := strings.Cut(stderr, "\n")
			if status != 1 || !strings.HasPrefix(first, fmt.Sprintf("%s:%d: error: ", path, line+1)) || !strings.Contains(first, cause) {
				t.Errorf("%s, line %d: want %s\ngot status %d, %s%.80s", name, line+1, cause, status, stderr, stdout)
			}
		}
	}
}

func TestALevelIsTheSameHoweverItIsSaved(t *testing.T) {
	source := strings.Replace(read(t, "../../testdata/cellar.lua"), `"Cellar"`, `"Caveau à vin"`, 1)
	want, _, _ := drlOutput("show", write(t, filepath.Join(t.TempDir(), "a b é.lua"), source), "--json")
	if !strings.Contains(want, `"name":"Caveau à vin"`) {
		t.Fatalf("got %.100s", want)
	}
	variants := []string{strings.Replace(source, "à", "\xe0", 1)}
	for _, save := range savings {
		variants = append(variants, save(source))
	}
	for i, variant := range variants {
		if got, stderr, _ := drlOutput("show", write(t, filepath.Join(t.TempDir(), "x.lua"), variant), "--json"); got != want {
			t.Errorf("variant %d gives %.100s%s", i, got, stderr)
		}
	}
}
