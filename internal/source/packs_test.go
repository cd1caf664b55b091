package source_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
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

// zipOf stores entries as they are given, so that a header may lie.
func zipOf(t testing.TB, change func(*zip.FileHeader), namesAndTexts ...string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		header := &zip.FileHeader{Name: pair[0]}
		drltest.Must(drltest.Must(archive.CreateHeader(header))(t).Write([]byte(pair[1])))(t)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	} else if change == nil {
		return packed.Bytes()
	}
	var changed bytes.Buffer
	archive = zip.NewWriter(&changed)
	for _, f := range drltest.Must(zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len())))(t).File {
		change(&f.FileHeader)
		if err := archive.Copy(f); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return changed.Bytes()
}

func readerOf(name string, data []byte) source.Reader {
	return source.In(fstest.MapFS{name: {Data: data}}, "top", load.Formats)
}

func TestAPackFromAnySystemIsItsFolder(t *testing.T) {
	want, files := drltest.Must(source.OnDisk(load.Formats).Project(cellar))(t), cellarFiles(t)
	for made, namesOf := range map[string]func(string) []string{
		"with no top folder": func(name string) []string { return []string{strings.TrimPrefix(name, "cellar/")} },
		"with two":           func(name string) []string { return []string{"cellar-1.0/" + name} },
		"on Windows":         func(name string) []string { return []string{strings.ReplaceAll(name, "/", `\`)} },
		"on macOS":           func(name string) []string { return []string{name, "__MACOSX/" + name, name + "/../.DS_Store"} },
		"from a dot":         func(name string) []string { return []string{"./" + name} },
	} {
		entries := []string{`cellar\`, "", "./", ""}
		for name, file := range files {
			for _, name := range namesOf(name) {
				entries = append(entries, name, string(file.Data))
			}
		}
		if got, err := readerOf("cellar.ZIP", zipOf(t, nil, entries...)).Project("cellar.ZIP"); !reflect.DeepEqual(got, want) {
			t.Errorf("made %s: %s with %v, %v", made, got.Name, slices.Sorted(maps.Keys(got.Files)), err)
		}
	}
}

func TestAccentsInAPacksNamesAreRead(t *testing.T) {
	for _, name := range []string{"caf\x82.lua", "cafe\u0301.lua", "café.lua"} {
		mods := drltest.Must(readerOf("a.zip", zipOf(t, nil, name, "")).Path("a.zip"))(t)
		drltest.Equal(t, name, mods[0].Run[0], "café.lua")
	}
}

func TestABadPackIsRefusedWithItsCause(t *testing.T) {
	good := zipOf(t, nil, "a.lua", "x = 1")
	var many []string
	for i := range 20001 {
		many = append(many, fmt.Sprint(i), "")
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{zipOf(t, nil, "../a.lua", ""), `"../a.lua" leads out of the pack`},
		{zipOf(t, nil, `m\..\..\a.lua`, ""), "leads out"},
		{zipOf(t, nil, "/a.lua", ""), "leads out"},
		{zipOf(t, nil, `C:\a.lua`, ""), "leads out"},
		{zipOf(t, nil, "a.lua", "", "./a.lua", ""), "two files named"},
		{zipOf(t, nil, strings.Repeat("a/", 40)+"a.lua", ""), "32 folders"},
		{zipOf(t, nil, many...), "20000 files"},
		{zipOf(t, nil), "there is no .lua file"},
		{zipOf(t, nil, "inner.zip", string(good)), "there is no .lua file"},
		{zipOf(t, func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 40 }, "a.lua", ""), "128 MB at most"},
		{zipOf(t, func(h *zip.FileHeader) { h.UncompressedSize64 = 1 }, "a.lua", "x = 1"), "damaged in its pack"},
		{zipOf(t, func(h *zip.FileHeader) { h.Flags |= 1 }, "a.lua", ""), "needs a password"},
		{zipOf(t, func(h *zip.FileHeader) { h.Method = 14 }, "a.lua", ""), "pack it again"},
		{zipOf(t, func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }, "a.lua", "../b.lua"), "this link does not lead"},
		{zipOf(t, nil, "a.lua", strings.Repeat(" ", 5<<20)), "larger than 4 MB"},
		{bytes.Replace(good, []byte("x = 1"), []byte("x = 2"), 1), "damaged in its pack"},
		{good[:len(good)-9], "cut short"},
		{[]byte("<html>Not found"), "not a zip archive, but text"},
		{nil, "is empty"},
	} {
		if _, err := readerOf("a.zip", c.data).Project("a.zip"); err == nil || !strings.HasPrefix(err.Error(), "a.zip") ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAProjectKeepsItsModsAndTheirOrder(t *testing.T) {
	files := fstest.MapFS{"z.lua": {}, "z_test.lua": {}, "a/a.lua": {}, "b/a/a.lua": {}, "q/module.lua": {}, "bare": {Data: []byte("x = 'long'")}}
	project := drltest.Must(source.In(files, "top", load.Formats).Project("z.lua", "q", "b", "a", "bare"))(t)
	var names []string
	for _, mod := range drltest.Must(readerOf("p.zip", drltest.Must(project.Pack())(t)).Path("p.zip"))(t) {
		names = append(names, fmt.Sprint(mod.Name, mod.Run))
	}
	drltest.Equal(t, "mods", strings.Join(names, " "), "z[z.lua] q[] a[a.lua] a[a.lua] bare[bare.lua]")
	drltest.Equal(t, "files", len(project.Files), len(files))
}

func FuzzPack(f *testing.F) {
	f.Add(zipOf(f, nil, `m\a.lua`, "x = 1", "m/enemies/a.json", "{}", "__MACOSX/m/._a.lua", ""), "q.module/module.lua", "module = {}")
	f.Add(drltest.Must(source.Project{Name: "m", Files: map[string][]byte{"a.lua": nil, "b/README": nil}}.Pack())(f), "arenas/../a", "\x04\x00\x00\x00")
	f.Fuzz(func(t *testing.T, archive []byte, name, content string) {
		if len(name) > 2000 || strings.HasSuffix(name, "/") {
			t.Skip("no archive can have that")
		}
		for _, data := range [][]byte{archive, zipOf(t, nil, name, content, "a.lua", "")} {
			project, err := readerOf("a.zip", data).Project("a.zip")
			if _, named := errors.AsType[*drl.PathError](err); named {
				continue
			} else if err != nil {
				t.Fatalf("the error names no file: %v", err)
			}
			for name := range project.Files {
				if !fs.ValidPath(name) {
					t.Errorf("%q leaves the pack", name)
				}
			}
			if again, err := readerOf("b.zip", drltest.Must(project.Pack())(t)).Project("b.zip"); !reflect.DeepEqual(again, project) {
				t.Errorf("packed again, %q is %q: %v", project, again, err)
			}
		}
	})
}
