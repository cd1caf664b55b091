package source_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"drl"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/tools/drltest"
)

// cellar has scripts, a test, and every data format.
const cellar = "../../testdata/samples/cellar"

// readers returns the same files as a folder on disk, as an archive, and in memory.
func readers(t *testing.T, files fstest.MapFS) map[string]source.Reader {
	var packed bytes.Buffer
	packer, folder := zip.NewWriter(&packed), filepath.Join(t.TempDir(), "mods")
	if err := errors.Join(packer.AddFS(files), packer.Close(), os.CopyFS(folder, files)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	archive := drltest.Must(zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len())))(t)
	return map[string]source.Reader{
		"folder": source.OnDisk(load.Formats), "zip": source.In(archive, "mods", load.Formats), "memory": source.In(files, "mods", load.Formats),
	}
}

func cellarFiles(t *testing.T) fstest.MapFS {
	files, sample := fstest.MapFS{}, os.DirFS(cellar)
	if err := fs.WalkDir(sample, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files["cellar/"+name] = &fstest.MapFile{Data: drltest.Must(fs.ReadFile(sample, name))(t), Mode: 0o644}
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAFolderAnArchiveAndBuffersGiveTheSameGame(t *testing.T) {
	play := func(mods []source.Mod) string {
		return drltest.Hash(t, drltest.Must(drltest.Must(drl.LoadMods(mods...))(t).Start(drl.Setup{Level: "vat", Seed: 3}))(t))
	}
	want, all := play(drltest.Must(drl.ReadPath(cellar))(t)), readers(t, cellarFiles(t))
	for _, path := range []string{"cellar", "./cellar/", "."} {
		onDisk := drltest.Must(drl.ReadPath(path))(t)
		for kind, reader := range all {
			mods := drltest.Must(reader.Paths(path, "cellar"))(t)
			if !reflect.DeepEqual(mods, onDisk) || play(mods) != want {
				t.Errorf("%s of the %s differs", path, kind)
			}
		}
	}
}

func TestPathsMeanTheSameWhereverTheyLead(t *testing.T) {
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"top.lua": "", "top_test.lua": "", "pit.module/module.lua": "", "pit.module/main.lua": "", "pit.module/t/a_test.lua": "",
		"arenas/one": "?", "arenas/one.json": "{}", "bare.module/a.lua": "", "big/a.lua": strings.Repeat(" ", 5<<20), "art/a.txt": "",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content), Mode: 0o644}
	}
	for kind, reader := range readers(t, files) {
		for path, want := range map[string]string{
			".": "mods", "top.lua": "top", "pit.module/main.lua": "pit", "arenas": "arenas", "arenas/one": "one",
			"top":             `; did you mean "top.lua"?`,
			"art":             "art: error: there is no .lua file",
			"bare.module":     "has no module.lua",
			"arenas/one.json": "name the mod's folder",
		} {
			mods, err := reader.Path(path)
			if err != nil && !strings.Contains(err.Error(), want) || err == nil && mods[0].Name != want {
				t.Errorf("%s of the %s: got %d mods and %v, want %s", path, kind, len(mods), err, want)
			}
		}
		if big := drltest.Must(reader.Path("big"))(t)[0].Files[0]; !errors.Is(big.Err(), source.ErrTooLarge) {
			t.Errorf("%s: %v", kind, big.Err())
		}
		tests, content, err := reader.Tests("top.lua", "pit.module/t/a_test.lua")
		if len(tests) != 2 || !slices.Equal(content, []string{"top.lua", "pit.module"}) {
			t.Errorf("%s: %v on %v, %v", kind, tests, content, err)
		}
	}
}

func TestAFaultInABufferHasItsPlaceCodeAndCause(t *testing.T) {
	for _, c := range []struct {
		path, text, code string
		line, column     int
		cause            error
	}{
		{"a.lua", "\nx = = 1", "syntax", 2, 5, nil},
		{"a.lua", "\n\ngenerator.cell_set{ 'wal' }", "unknown-cell", 3, 0, source.UnknownName("wal")},
		{"enemies/a.json", "{\n  'a': 1}", "bad-json", 2, 3, nil},
		{"enemies/a.json", strings.Repeat(" ", 5<<20), "unreadable", 1, 0, source.ErrTooLarge},
	} {
		buffers := source.In(fstest.MapFS{c.path: {Data: []byte(c.text)}}, "mine", load.Formats)
		_, err := drl.LoadMods(drltest.Must(buffers.Path("."))(t)...)
		faults, _ := errors.AsType[drl.Faults](err)
		if len(faults) != 1 {
			t.Fatalf("%.40q: %v", c.text, err)
		}
		if f := faults[0]; filepath.ToSlash(f.File) != c.path || f.Line != c.line || f.Column != c.column || f.Code != c.code ||
			c.cause != nil && !errors.Is(f.Cause, c.cause) {
			t.Errorf("%.40q: %v in column %d [%s], for %v", c.text, f, f.Column, f.Code, f.Cause)
		}
	}
}

func TestANameThatIsNotUTF8IsRead(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "caf\xe9.lua"), []byte("x = 1"), 0o600); err != nil {
		t.Skip(err)
	}
	if file := drltest.Must(drl.ReadPath(folder))(t)[0].Files[0]; string(file.Source) != "x = 1" {
		t.Error(file.Err())
	}
}
