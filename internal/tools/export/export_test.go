package export

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"drl/internal/source"
	"drl/internal/tools/drltest"
)

// Whole folders are embedded, so this fails only for a new folder at the top, or a file that go:embed passes over.
func TestTheProgramCarriesAllThatTheEngineIsBuiltFrom(t *testing.T) {
	const format = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.ImportPath}}/{{.}}
{{end}}{{range .SFiles}}{{$.ImportPath}}/{{.}}
{{end}}{{if ne .ImportPath "drl"}}{{range .EmbedFiles}}{{$.ImportPath}}/{{.}}
{{end}}{{end}}{{end}}`
	carried, folder := ownSource(), t.TempDir()
	needed := strings.Split(drltest.Must(runGo(t.Context(), "../../..", "list", "-deps", "-f", format, program))(t), "\n")
	if len(needed) < 300 {
		t.Fatalf("go list names only %q", needed)
	}
	for _, name := range needed {
		name = strings.TrimPrefix(name, "drl/")
		if carried[name] == nil {
			t.Errorf("%s is not carried; add it to the go:embed of OwnSource in sources.go", name)
		}
	}
	if err := os.CopyFS(folder, carried); err != nil {
		t.Fatal(err)
	}
	drltest.Must(runGo(t.Context(), folder, "list", "-deps", program))(t)
}

func standIn(t *testing.T, wasm string) []byte {
	files := map[string][]byte{wasmFile: compress([]byte(wasm)), glueFile: nil, noticesFile: nil}
	return drltest.Must(source.Project{Name: engineName, Files: files}.Pack())(t)
}

func TestTextCannotLeaveItsElement(t *testing.T) {
	const markup = "</script></title><!--<script>{{parts}}"
	page := Page{Kind: Game, Title: markup, Launch: markup, Project: &source.Project{Name: markup, Files: map[string][]byte{markup: []byte(markup)}}}
	html := drltest.Must(page.HTML(standIn(t, "")))(t)
	plain := drltest.Must(Page{Kind: Game}.HTML(standIn(t, "")))(t)
	drltest.Equal(t, "tags", bytes.Count(html, []byte("<")), bytes.Count(plain, []byte("<")))
	var read Page
	if err := json.Unmarshal(regexp.MustCompile(`"drl-manifest">([^<]*)`).FindSubmatch(html)[1], &read); err != nil {
		t.Fatal(err)
	}
	drltest.Equal(t, "the file", string(read.Project.Files[markup]), markup)
}

func TestTheCacheKeepsAFewWholeEngines(t *testing.T) {
	folder, engine := t.TempDir(), standIn(t, "wasm")
	for i := range keptEngines + 2 {
		cached(filepath.Join(folder, strconv.Itoa(i))).write(engine)
	}
	kept := drltest.Must(os.ReadDir(folder))(t)
	drltest.Equal(t, "engines", len(kept), keptEngines)
	one := cached(filepath.Join(folder, kept[0].Name()))
	drltest.Equal(t, "a whole one is read", bytes.Equal(one.read(), engine), true)
	one.write(engine[:len(engine)/2])
	drltest.Equal(t, "half of one is read", one.read() != nil, false)
}

func TestWithNoGoTheErrorSaysWhatToDo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Engine(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "install Go, or take drl from a release") {
		t.Error(err)
	}
}
