package web

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"drl/api"
	"drl/internal/source"
	"drl/internal/store/settings"
	"drl/internal/tools/drltest"
)

const hall = `register_level "hall" { name = "Hall", Create = function ()
	generator.fill( "wall" )
	generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "......>", 3, 3 )
	level:player( 3, 3 )
end }`

func script(lua string) source.Project {
	return projectOf("hall", api.File{Path: "hall.lua", Source: []byte(lua)})
}

// tab is a page with a game on it. It must be in a bubble of package synctest.
type tab struct {
	t      *testing.T
	orders chan []byte
	screen frame
	stored map[string][]byte
}

func openTab(t *testing.T, lua string, stored map[string][]byte) *tab {
	page, project := &tab{t: t, orders: make(chan []byte, 100), stored: map[string][]byte{}}, script(lua)
	t.Cleanup(func() { close(page.orders) })
	go Serve(page.orders, page.hear)
	game := drltest.Must(launch(worker{}, &order{Project: project}))(t)
	page.send(order{Kind: "play", Project: project, Launch: game.Launch, Stored: stored, Width: 80, Height: 26})
	return page
}

func (p *tab) hear(encoded []byte) {
	var m message[json.RawMessage]
	err := json.Unmarshal(encoded, &m)
	switch m.Kind {
	case "frame":
		err = json.Unmarshal(m.Value, &p.screen)
	case "store":
		err = json.Unmarshal(m.Value, &p.stored)
		maps.DeleteFunc(p.stored, func(_ string, file []byte) bool { return file == nil })
	case "failed":
		p.t.Errorf("%s", m.Value)
	}
	if err != nil {
		p.t.Error(err)
	}
}

func (p *tab) send(o order) {
	p.orders <- drltest.Must(json.Marshal(o))(p.t)
	p.wait(100 * time.Millisecond)
}

func (*tab) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (p *tab) press(keys ...settings.Key) {
	for _, key := range keys {
		p.send(order{Kind: "key", Key: key})
	}
}

func (p *tab) shows(text string, wanted bool) {
	p.t.Helper()
	if strings.Contains(p.screen.Text, text) != wanted {
		p.t.Errorf("that the screen shows %q should be %v:\n%s", text, wanted, p.screen.Text)
	}
}

func TestAMoveIsStoredWithinASecondThoughKeysKeepComing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := openTab(t, hall, nil)
		first.wait(time.Minute)
		first.press("right", "right", ".", ".", ".", ".", ".", ".", ".", ".")
		second := openTab(t, hall, maps.Clone(first.stored))
		second.shows("Continue", true)
		second.shows("Hall of fame", false)
		second.press("enter")
		second.shows("#··@···>#", true)
	})
}

func TestACommandThatAsksIsStoredOnceItIsAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		asking := strings.Replace(hall, "Create =", `OnTick = function ()
			if player.x == 4 and level.status == 0 then level.status = 1 ui.msg_confirm( "Go on?" ) end
		end, Create =`, 1)
		first := openTab(t, asking, nil)
		first.press("right")
		first.wait(time.Second)
		first.shows("Go on?", true)
		before := maps.Clone(first.stored)
		first.press("y")
		first.wait(time.Second)
		for row, stored := range map[string]map[string][]byte{"#@·····>#": before, "#·@····>#": maps.Clone(first.stored)} {
			later := openTab(t, asking, stored)
			later.press("enter")
			later.shows(row, true)
		}
	})
}

func TestAGamePageHasNoAuthorsToolsAndEndsInItsMenu(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		page := openTab(t, hall, nil)
		page.shows("console", false)
		page.press("M")
		page.shows("the editor has it", true)
		drltest.Equal(t, "the caption", page.screen.Captions[0], "That is a tool for authors: the editor has it.")
		page.press("right", "right", "right", "right", "right", "right", ">")
		for range 5 {
			if !strings.Contains(page.screen.Text, "New game") {
				page.wait(time.Minute)
				page.press("enter")
			}
		}
		page.shows("Continue", false)
		page.press("n")
		page.shows("#@·····>#", true)
	})
}

func TestEveryExampleBuildsInTheEditor(t *testing.T) {
	l := drltest.Must(readLibrary(worker{}, nil))(t)
	drltest.Equal(t, "stock levels", len(l.Examples) > 10, true)
	for _, e := range append(l.Templates, l.Examples...) {
		p := drltest.Must(build(worker{}, &order{Project: e.Project, Choice: choice{Seed: 1}}))(t)
		if e.Title == "" || p.Frame == nil || len(p.Findings) > 0 || e.Title == "vault" && p.Level != "my_vault" {
			t.Errorf("%s, titled %q: %+v", e.Project.Name, e.Title, p.Findings)
		}
	}
}

func TestADraftOpensAgainWhateverWasTyped(t *testing.T) {
	for _, typed := range []string{strings.Repeat("-", 255) + " mustard", "x = '\ue000\ue001\ue002"} {
		texts, err := readTexts(worker{}, &order{Project: script(typed)})
		if texts["hall.lua"] != typed {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestAProjectFromAStrangerIsRefusedByName(t *testing.T) {
	for _, bad := range []struct{ name, path, content, want string }{
		{"../up", "a.lua", "", "name of a mod"},
		{"a/b", "a.lua", "", "name of a mod"},
		{"", "a.lua", "", "name of a mod"},
		{"mod", "../a.lua", "", "name of a mod's file"},
		{"mod", `C:\a.lua`, "", "name of a mod's file"},
		{"mod", "a\x1b.lua", "", "name of a mod's file"},
		{"mod", "a.lua", "PK\x03\x04", "zip archive"},
		{"mod", "a.lua", strings.Repeat("-", 257) + "ustar  \x00", "tar archive"},
		{"mod", "a.lua", "\x7fELF\x02\x01\x01\x00\xff", "binary file"},
		{"mod", "a.lua", strings.Repeat(" ", source.MaxFileSize+1), "larger than"},
	} {
		_, err := readTexts(worker{}, &order{Project: projectOf(bad.name, api.File{Path: bad.path, Source: []byte(bad.content)})})
		if err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("%q: %v", filepath.Join(bad.name, bad.path), err)
		}
	}
}

func TestAPackOpensAsItWasSaved(t *testing.T) {
	for _, paths := range [][]string{
		{"a.lua", "notes.json", "art/sketch.png", "todo"},
		{"a/a.lua", "b/b.lua", "README.md"},
		{"a/a.lua"},
		{"a_test.lua", "notes.json"},
		{"module.lua", "main.lua"},
	} {
		saved := projectOf("mine")
		for _, path := range paths {
			saved.Files[path] = []byte("-- " + path)
		}
		opened, err := unpack(worker{}, &order{Name: "other.zip", Data: drltest.Must(pack(worker{}, &order{Project: saved}))(t)})
		if !reflect.DeepEqual(opened, saved) {
			t.Errorf("%q opens as %s with %q, %v", paths, opened.Name, slices.Sorted(maps.Keys(opened.Files)), err)
		}
	}
}

func TestNoPackIsWrittenThatWouldLoseAFile(t *testing.T) {
	for _, path := range []string{"a/.x.lua", "a/.b/x.lua", "__MACOSX/x.lua", strings.Repeat("a/", 40) + "x.lua"} {
		project := script(hall)
		project.Files[path] = nil
		if _, err := pack(worker{}, &order{Project: project}); err == nil || !strings.Contains(err.Error(), path[:8]) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestAPackMadeByHandOpensAndTellsWhatIsLeftOut(t *testing.T) {
	for _, c := range []struct{ paths, name, kept, told string }{
		{"hall.lua notes.json", "mine", "hall.lua notes.json", ""},
		{"enemies/rat.json", "mine", "enemies/rat.json", ""},
		{"m/hall.lua m/a/.x.lua", "m", "hall.lua", "m/a/.x.lua"},
		{"m/hall.lua m/at:noon.txt", "m", "hall.lua", "at:noon.txt"},
		{"m/hall.lua m/huge.psd", "m", "hall.lua", "m/huge.psd: the file is larger"},
	} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for path := range strings.FieldsSeq(c.paths) {
			if file := drltest.Must(archive.Create(path))(t); strings.Contains(path, "huge") {
				drltest.Must(file.Write(make([]byte, source.MaxFileSize+1)))(t)
			}
		}
		drltest.Equal(t, "closing", archive.Close(), nil)
		told := ""
		opened := drltest.Must(unpack(worker{post: func(m []byte) { told += string(m) }}, &order{Name: "mine.zip", Data: data.Bytes()}))(t)
		kept := strings.Join(slices.Sorted(maps.Keys(opened.Files)), " ")
		if opened.Name != c.name || kept != c.kept || !strings.Contains(told, c.told) || c.told == "" && told != "" {
			t.Errorf("%s opens as %s with %s, and tells %q", c.paths, opened.Name, kept, told)
		}
	}
}
