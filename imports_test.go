package drl_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers says which of the project's packages each may import, subpackages
// included. The first row that holds a package is its rule.
var layers = []struct {
	name    string
	imports []string
}{
	{"drl/internal/elementary", nil},
	{"drl/internal/charset", nil},
	{"drl/engine/grid", nil},
	{"drl/engine/text", nil},
	{"drl/engine/data", nil},
	{"drl/engine/shop", engineLeaves},
	{"drl/engine/expr", engineLeaves},
	{"drl/engine/campaign", engineLeaves},
	{"drl/engine/dice", []string{"drl/engine/grid"}},
	{"drl/engine/gen", engineLeaves},
	{"drl/engine/arena", engineLeaves},
	{"drl/engine/enemy", engineLeaves},
	{"drl/engine", nil},
	{"drl/lua", engineLeaves},
	{"drl/levels", nil},
	{"drl/web", nil},
	{"drl/api", []string{"drl/engine", "drl/lua", "drl/internal/source"}},
	{"drl/internal/source", []string{"drl/engine/text", "drl/lua"}},
	{"drl/internal/chronicle", []string{"drl/engine"}},
	{"drl/internal/store/payload", nil},
	{"drl/internal/store/checksum", []string{"drl/engine"}},
	{"drl/internal/store", engineLeaves},
	{"drl/internal/mods", append([]string{"drl/internal/source"}, engineLeaves...)},
	{"drl/internal/load", []string{"drl/api", "drl/engine", "drl/levels", "drl/lua", "drl/internal/source", "drl/internal/mods"}},
	{"drl/internal/tools/export", []string{"drl/internal", "drl/web"}},
	{"drl/internal", []string{"drl/api", "drl/engine", "drl/levels", "drl/lua"}},
	{"drl/cmd", []string{"drl"}},
	{"drl", []string{"drl/api", "drl/engine", "drl/levels", "drl/lua", "drl/internal/source", "drl/internal/load", "drl/internal/store",
		"drl/internal/chronicle"}},
}

var engineLeaves = []string{
	"drl/engine/grid", "drl/engine/dice", "drl/engine/text", "drl/engine/gen", "drl/engine/data", "drl/engine/arena", "drl/engine/enemy",
	"drl/engine/shop", "drl/engine/expr", "drl/engine/campaign",
}

func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

// programs may pick the real terminal and disk, which drivers lead to.
var (
	programs = []string{"drl/cmd", "drl/internal/ui/screenshot"}
	drivers  = []string{"drl/internal/ui/term", "drl/internal/ui/watch", "drl/internal/store/disk"}
)

// nearTheSystem lists the other packages that may import os: for reading sources, for drl new and drl export, and for developers.
var nearTheSystem = []string{"drl/internal/source", "drl/internal/tools/scaffold", "drl/internal/tools/export", "drl/internal/tools/released", "drl/internal/tools/speed", "drl/internal/tools/drltest"}

func mayImport(pkg, imported string) bool {
	switch {
	case within(imported, "github.com/yuin/gopher-lua"):
		return within(pkg, "drl/lua", "drl/internal/tools/lint", "drl/internal/tools/check")
	case within(imported, "github.com/gdamore/tcell"):
		return pkg == "drl/internal/ui/term"
	case within(imported, "golang.org/x/text/encoding/unicode", "golang.org/x/text/encoding/htmlindex"):
		return pkg == "drl/internal/charset"
	case within(imported, drivers...):
		return within(pkg, programs...)
	case within(imported, "os", "github.com/fsnotify/fsnotify", "github.com/gofrs/flock"):
		return within(pkg, slices.Concat(programs, drivers, nearTheSystem)...)
	case within(imported, "drl/internal/ui") && imported != "drl/internal/ui/canvas":
		return within(pkg, "drl/cmd", "drl/internal/ui")
	case within(imported, "time", "syscall", "net", "math/rand", "crypto/rand"):
		return !within(pkg, "drl/engine")
	case !within(imported, "drl") || within(imported, "drl/internal/elementary", "drl/internal/charset"):
		return true
	}
	for _, layer := range layers {
		if !within(pkg, layer.name) {
			continue
		}
		if imported == "drl" {
			return slices.Contains(layer.imports, "drl/internal") || layer.name == "drl/internal" || layer.name == "drl/cmd"
		}
		return within(imported, layer.imports...) || layer.name != "drl" && within(imported, layer.name)
	}
	return false
}

func TestImportsPointOneWay(t *testing.T) {
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == ".git" || entry.Name() == "node_modules"):
			return filepath.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := path.Join("drl", filepath.ToSlash(filepath.Dir(name)))
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(pkg, imported) {
				t.Errorf("%s: %s may not import %s", name, pkg, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportRulesRefuseTheWrongWay(t *testing.T) {
	for _, pair := range [][2]string{
		{"drl/engine", "time"}, {"drl/engine/gen", "os"}, {"drl/engine", "drl/lua"}, {"drl/engine/gen", "drl/engine"},
		{"drl/lua", "drl/engine"}, {"drl/api", "github.com/yuin/gopher-lua"}, {"drl/api", "drl"},
		{"drl", "drl/internal/ui"}, {"drl/internal/store/save", "drl"}, {"drl/internal/mods/wad", "drl/api"},
		{"drl/cmd/drl", "github.com/gdamore/tcell/v2"}, {"drl/internal/ui", "drl/internal/ui/term"}, {"drl/internal/ui", "os"},
		{"drl/internal/ui", "drl/internal/store/disk"}, {"drl/internal/store/save", "os"}, {"drl/internal/tools/check", "drl/internal/ui"},
		{"drl/internal/source", "drl/api"}, {"drl/internal/load", "drl"}, {"drl/internal/store/profile", "drl"},
	} {
		if mayImport(pair[0], pair[1]) {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}
