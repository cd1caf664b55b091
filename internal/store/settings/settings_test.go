package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"drl/engine/grid"
	"drl/internal/store/disk"
)

func TestPresetsGiveEachActionKeysOfItsOwn(t *testing.T) {
	for _, doomRL := range []bool{false, true} {
		bindings, owners := preset(doomRL), map[Key]Action{}
		for _, entry := range Actions {
			if len(bindings[entry.Action]) == 0 {
				t.Errorf("%s has no key", entry.Action)
			}
			for _, key := range bindings[entry.Action] {
				if _, err := parseKey(string(key)); err != nil || owners[key] != "" {
					t.Errorf("%s of %s: %v; also of %q", key, entry.Action, err, owners[key])
				}
				owners[key] = entry.Action
			}
		}
	}
}

func TestStepsAndRunsPointTheWayTheyAreNamed(t *testing.T) {
	for _, entry := range Actions {
		var want grid.Coord
		for word, offset := range map[string]grid.Coord{"north": {Y: -1}, "south": {Y: 1}, "east": {X: 1}, "west": {X: -1}} {
			if strings.Contains(string(entry.Action), word) {
				want = want.Add(offset)
			}
		}
		if got, run, _ := entry.Action.Direction(); got != want || run != strings.HasPrefix(string(entry.Action), "run_") {
			t.Errorf("%s gives %v, %v", entry.Action, got, run)
		}
	}
}

func TestMistakeNamesItsLineAndSparesTheRest(t *testing.T) {
	for source, want := range map[string]string{
		`animation = "quick"`:                   `s:3: error: animation must be one of normal, fast, off, slow, not "quick"`,
		`colours = "16"`:                        `s:3: error: unknown setting "colours"; did you mean "colors"?`,
		`hints = "no"`:                          `s:3: error: hints must be true or false`,
		`fire = "g"`:                            `s:3: error: fire is an action, so it belongs under a line [keys]`,
		"[keys]\nmouse = true":                  `s:4: error: mouse is a setting, so it belongs above the line [keys]`,
		`keys = "doomrl"`:                       `s:3: error: keys must be a section`,
		"[keys]\nalt_fire = 'G'\nfire = 'ff'":   `s:5: error: fire: unknown key "ff"`,
		"[keys]\nfier = 'f'":                    `s:4: error: unknown action "fier"; did you mean "fire"?`,
		"[keys]\nlook = 'Ctrl-C'":               `s:4: error: look: ctrl+c always saves and quits`,
		"[keys]\ndrop = 'q'\nlook = ['v', 'q']": `s:5: error: look: "q" is given to drop as well`,
	} {
		got, problems := Parse("s", []byte("# hints = 1\nmouse = false\n"+source))
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("%s: got %v, want %s", source, problems, want)
		}
		if got.Mouse || got.Animation != "normal" || got.Keys.Action("f") != Fire || got.Keys.Action("x") != Look {
			t.Errorf("%s: the settings are %+v", source, got)
		}
	}
}

func TestSyntaxErrorNamesItsCauseAndFallsBackWhole(t *testing.T) {
	for line, cause := range map[string]string{
		`animation = fast`: "needs quotes", `hints = False # no`: "small letters", `animation = “fast”`: "curly", `keys.look = ["x", ‘v’]`: "curly",
		`keys.wait = "\"`: "backslash", `path = "C:\Users\ada"`: "backslash", `hints: false`: "name = value", `; mine`: "comment",
		`mouse = true`: "mouse is already defined", `[keys`: "]",
	} {
		got, problems := Parse("s", []byte("mouse = false\n"+line+"\n"))
		if message := fmt.Sprint(problems); !strings.HasPrefix(message, "[s:2: error: ") || !strings.Contains(message[1:len(message)-1], cause) || !reflect.DeepEqual(got, Default()) {
			t.Errorf("%s: got %s and %+v", line, message, got)
		}
	}
}

func TestBindingTakesTheKeyFromItsOwner(t *testing.T) {
	got, problems := Parse("s", []byte("colors = 256\n[keys]\nlook = ['l', 'Ctrl-X', 0]\nabandon = []"))
	if len(problems) > 0 || got.Colors != "256" || got.Keys.Action("l") != Look || got.Keys.Action("ctrl+x") != Look || got.Keys.Action("0") != Look ||
		got.Keys.Action("x") != "" || got.Keys.Action("Q") != "" || got.Keys.Label("east") != "6" {
		t.Errorf("got %+v, %v", got, problems)
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const clean = "preset = \"doomrl\"\n[keys]\nlook = \"é\"\n"
	want, _ := Parse("s", []byte(clean))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, variant := range []string{
		"\ufeff" + clean, strings.ReplaceAll(clean, "\n", " \r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, " ", "\t"),
		strings.ReplaceAll(clean, "é", "\xe9"), strings.ReplaceAll(clean, "doomrl", "DoomRL"), wide, wide[2:], clean + "\x1a",
		strings.ReplaceAll(clean, " ", "\u00a0"), strings.ReplaceAll(clean, "é", "e\u0301"), strings.ReplaceAll(clean, "doomrl", "doomrl "),
	} {
		if got, problems := Parse("s", []byte(variant)); len(problems) > 0 || !reflect.DeepEqual(got, want) || got.Keys.Action("é") != Look {
			t.Errorf("%q: %v", variant, problems)
		}
	}
}

func TestLoadNeedsNoFileButRefusesAFolder(t *testing.T) {
	if _, problems := Load(disk.Files, filepath.Join(t.TempDir(), FileName)); problems != nil {
		t.Error(problems)
	}
	if got, problems := Load(disk.Files, t.TempDir()); len(problems) != 1 || !reflect.DeepEqual(got, Default()) {
		t.Error(problems)
	}
}

func TestManualHasGoodExamplesAndEveryKey(t *testing.T) {
	const path = "../../../docs/playing.md"
	manual, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(manual, -1)
	if len(examples) == 0 {
		t.Error("the manual has no example")
	}
	for _, example := range examples {
		if _, problems := Parse(path, example[1]); problems != nil {
			t.Error(errors.Join(problems...))
		}
	}
	const heading = "| Action | Does | `standard` | `doomrl` |\n|---|---|---|---|\n"
	table := heading
	code := func(keys string) string {
		return strings.ReplaceAll("`"+strings.ReplaceAll(keys, " ", "` `")+"`", "```", "`` ` ``")
	}
	for _, entry := range Actions {
		table += "| `" + string(entry.Action) + "` | " + entry.Help + " | " + code(entry.standard) + " | " + code(entry.doomRL) + " |\n"
	}
	if prose, _, _ := strings.Cut(string(manual), heading); os.Getenv("UPDATE_GOLDEN") != "" {
		err = os.WriteFile(path, []byte(prose+table), 0o600)
	} else if string(manual) != prose+table {
		err = errors.New("the table of actions is stale; run UPDATE_GOLDEN=1 go test ./internal/store/settings")
	}
	if err != nil {
		t.Error(err)
	}
}

func TestStoredFormatStillOpens(t *testing.T) {
	got, errs := Load(disk.Files, "../../../testdata/formats/v1/"+FileName)
	want := Settings{Animation: "fast", Glyphs: "ascii", Colors: "256", Palette: "standard", Symbols: "auto", Preset: "doomrl", Vaults: true, Keys: got.Keys}
	if len(errs) > 0 || !reflect.DeepEqual(got, want) || got.Keys.Action("ctrl+x") != Explore || got.Keys.Action("P") != Log {
		t.Errorf("got %+v, %v", got, errs)
	}
}
