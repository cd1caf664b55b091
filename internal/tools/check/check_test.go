package check

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/internal/source"

	"github.com/google/go-cmp/cmp"
)

const cases = "../../../testdata/check"

// A case has "-- error: code" or "-- warning: code" on each line that must get
// a finding, and "-- not: code" on a line that comes close and must get none.
var (
	expected = regexp.MustCompile(`-- (error|warning): ([\w-]+)`)
	spared   = regexp.MustCompile(`-- not: ([\w -]+)`)
)

func runPaths(t testing.TB, paths []string, options Options) (*Report, error) {
	mods, err := drl.ReadPaths(paths...)
	if unreadable, is := errors.AsType[*drl.PathError](err); is {
		return Unread(source.FaultOf(unreadable)), nil
	}
	options.Stock, options.States = len(paths) == 0, 500 // .ci/run checks the stock content with the default
	return Run(t.Context(), mods, options)
}

func run(t *testing.T, seeds uint64, paths ...string) *Report {
	t.Helper()
	report, err := runPaths(t, paths, Options{First: 1, Last: seeds})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func eachLine(t *testing.T, root string, visit func(place, line string)) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := os.ReadFile(path)
		for i, line := range strings.Split(string(source), "\n") {
			visit(fmt.Sprintf("%s:%d", path, i+1), line)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func written(report *Report) string {
	var b strings.Builder
	_ = report.WriteText(&b) // a Builder cannot fail
	return b.String()
}

func TestCasesGetTheFindingsOfTheirComments(t *testing.T) {
	faulty, _ := filepath.Glob(cases + "/*")
	sound, _ := filepath.Glob(cases + "/sound/*")
	for _, path := range append(faulty, sound...) {
		if filepath.Base(path) == "sound" {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			var got, want []string
			eachLine(t, path, func(place, line string) {
				for _, match := range expected.FindAllStringSubmatch(line, -1) {
					want = append(want, place+" "+match[1]+" "+match[2])
				}
			})
			options := Options{First: 1, Last: 4}
			if filepath.Base(path) == "playing.lua" {
				options.Difficulty = "2" // its endless loops take time
			}
			report, err := runPaths(t, []string{path}, options)
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range report.Findings {
				got = append(got, fmt.Sprintf("%s:%d %s %s", f.File, f.Line, f.Severity, f.Code))
			}
			slices.Sort(got)
			slices.Sort(want)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("-want +got:\n%s\n%s", diff, written(report))
			}
		})
	}
}

func TestEachCodeHasAFailingAndAPassingCase(t *testing.T) {
	failing, passing := slices.Collect(maps.Keys(dataCases)), slices.Collect(maps.Keys(dataCases))
	eachLine(t, cases, func(_, line string) {
		for _, match := range expected.FindAllStringSubmatch(line, -1) {
			failing = append(failing, match[2])
		}
		if match := spared.FindStringSubmatch(line); match != nil {
			passing = append(passing, strings.Fields(match[1])...)
		}
	})
	for _, code := range Codes {
		// No script can stand for these two: one has no file, and the other is a Go panic.
		if code != "unreadable" && code != "engine-bug" && (!slices.Contains(failing, code) || !slices.Contains(passing, code)) {
			t.Errorf("%s lacks a case", code)
		}
	}
}

func TestCodesOfTheAPIAreListed(t *testing.T) {
	raised := regexp.MustCompile(`\.(?:fail|warn|failAt|faultAt)\((?:[\w.(){}]+, )?"([a-z-]+)",`)
	eachLine(t, "../../../api", func(place, line string) {
		if match := raised.FindStringSubmatch(line); match != nil && match[1] != "test" && !slices.Contains(Codes, match[1]) {
			t.Errorf("%s: %s is not in Codes", place, match[1])
		}
	})
}

func TestStockContentIsClean(t *testing.T) {
	if report := run(t, 1); len(report.Findings) > 0 || len(report.Levels) < 20 {
		t.Error(written(report))
	}
}

func TestReportIsTheSameEachTime(t *testing.T) {
	first, second := run(t, 9, cases+"/broken.module"), run(t, 9, cases+"/broken.module")
	if diff := cmp.Diff(written(first), written(second)); diff != "" {
		t.Error(diff)
	}
}

func TestMissingPathIsAFinding(t *testing.T) {
	var b strings.Builder
	if err := run(t, 1, "absent.lua").WriteJSON(&b); err != nil {
		t.Fatal(err)
	}
	if want := `{"levels":[],"findings":[{"severity":"error","code":"unreadable","file":"absent.lua"`; !strings.HasPrefix(b.String(), want) {
		t.Errorf("got %s", b.String())
	}
}

func TestRowOfAMapIsBlamedInAnyLineEnds(t *testing.T) {
	const source = "local map = [[\n\t##\n\t###\n\t###\n]]\nregister_level 'a' { name = 'A', Create = function ()\n" +
		"generator.place_tile( { ['#'] = 'wall' }, map, 1, 1 ) end }\n"
	for _, end := range []string{"\n", "\r\n", " \r\n"} {
		path := filepath.Join(t.TempDir(), "a.lua")
		if err := os.WriteFile(path, []byte(strings.ReplaceAll(source, "\n", end)), 0o600); err != nil {
			t.Fatal(err)
		}
		if report := run(t, 2, path); len(report.Findings) != 1 || report.Findings[0].Line != 2 || report.Findings[0].Seeds != 2 {
			t.Errorf("with %q:\n%s", end, written(report))
		}
	}
}

func TestMessagesSayWhatToWrite(t *testing.T) {
	inCreate := func(code string) string {
		return "register_level 'a' { name = 'A', Create = function () " + code + " end }"
	}
	for source, want := range map[string]string{
		`register_cell "c" { name = "c", ascii = "c", color = "brown" }`:        "did you mean BROWN, without quotes?",
		`register_cell "c" { name = "c", ascii = "c", flags = { "blocklos" } }`: "did you mean CF_BLOCKLOS or IF_BLOCKLOS,",
		inCreate(`ui.blink( "light red" )`):                                     "did you mean LIGHTRED,",
		inCreate(`player.color = "red"`):                                        "did you mean RED,",
		inCreate(`generator.place_tile( { G = { flags = 1 } }, "G", 2, 2 )`):    `flags for "G" must be a list of flags`,
		inCreate(`print( area.new( 55, 13, 20, 6 ) )`):                          "did you mean (20,6,55,13)?",
		inCreate(`print( area.new( 20, 55, 6, 13 ) )`):                          "did you mean (20,6,55,13)?",
	} {
		if got := written(checkSource(t, source, "")); !strings.Contains(got, want) {
			t.Errorf("%s\nwant %q in:\n%s", source, want, got)
		}
	}
}

func TestSamples(t *testing.T) {
	if report := run(t, 3, "../../../testdata/samples/pump_room.lua"); len(report.Findings) > 0 {
		t.Error(written(report))
	}
	if report := run(t, 3, "../../../testdata/bench/bench_horde.lua"); len(report.Findings) != 1 || report.Findings[0].Code != "no-exit" {
		t.Error(written(report))
	}
}
