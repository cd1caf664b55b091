package check

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeRow    = regexp.MustCompile("(?m)^\\| `([a-z][a-z-]+)` \\| .+ \\| (.+) \\| (.+) \\|$")
	tableField = regexp.MustCompile(`^(On\w+|Create|canGenerate|level|welcome?) = `)
)

// withExample puts an example into the page's level, where the page says that it goes.
func withExample(level, example string) string {
	example = strings.Trim(example, "`")
	switch {
	case strings.HasPrefix(example, "register_"), strings.HasPrefix(example, "require"):
		return example + "\n" + level
	case tableField.MatchString(example):
		return strings.Replace(level, "\tend,\n}", "\tend,\n"+example+"\n}", 1)
	}
	return strings.Replace(level, "\tend,\n}", example+"\n\tend,\n}", 1)
}

func TestManualShowsAndCuresEachCode(t *testing.T) {
	page, err := os.ReadFile("../../../docs/check.md")
	if err != nil {
		t.Fatal(err)
	}
	_, level, _ := strings.Cut(string(page), "```lua\n")
	level, _, _ = strings.Cut(level, "```")
	var documented []string
	for _, row := range codeRow.FindAllStringSubmatch(string(page), -1) {
		code, example, cure := row[1], row[2], row[3]
		documented = append(documented, code)
		if example[0] != '`' {
			continue
		}
		if got := checkSource(t, withExample(level, example), code); len(got.Findings) != 1 || got.Findings[0].Code != code {
			t.Errorf("the example of %s gives:\n%s", code, written(got))
		}
		if got := checkSource(t, withExample(level, cure), code); len(got.Findings) > 0 {
			t.Errorf("the cure of %s gives:\n%s", code, written(got))
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(documented)), slices.Sorted(slices.Values(Codes))) {
		t.Errorf("the manual has %v, want %v", documented, Codes)
	}
}

func checkSource(t *testing.T, source, code string) *Report {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cellar.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	options := Options{First: 1, Last: 2, Difficulty: "2"}
	if code == "never-generated" {
		options.Difficulty = ""
	}
	report, err := runPaths(t, []string{path}, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}
