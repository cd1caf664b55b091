package web

import (
	"cmp"
	"encoding/json"
	"io"
	"time"

	"drl"
	"drl/engine/text"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/store/save"
	"drl/internal/store/settings"
	"drl/internal/ui"
	"drl/internal/ui/driver"
)

// Launch is what a game page plays, besides its project; its fields are those of [ui.Request] and [ui.Options].
type Launch struct {
	Setup          drl.Setup
	Direct, Seeded bool
	Title          string
}

// Encode makes sure that the game begins, and returns its title and the launch for a page.
func (l Launch) Encode(content *drl.Content) (title, encoded string, err error) {
	if l.Direct {
		game := content.NewGame()
		if err := game.Begin(l.Setup); err != nil {
			return "", "", err
		}
		l.Title = text.Plain(game.Rules().Level.Name)
		if setup := game.Setup(); setup.Level == "" {
			l.Title = cmp.Or(nameOfModule(content, setup.Module), nameOfMod(content))
		}
	} else {
		l.Title = nameOfMod(content)
	}
	l.Title = text.Line(l.Title)
	data, err := json.Marshal(l)
	return cmp.Or(l.Title, "drl"), string(data), err
}

func nameOfModule(content *drl.Content, id string) string {
	for _, module := range content.Modules() {
		if module.ID == id {
			return text.Plain(module.Name)
		}
	}
	return ""
}

func nameOfMod(content *drl.Content) string {
	if mods := content.Mods(); len(mods) == 1 {
		return mods[0].Name
	}
	return ""
}

// Load loads a project, which may be empty, on top of the stock content.
func Load(project source.Project) (*drl.Content, error) {
	if len(project.Files) == 0 {
		return drl.Load()
	}
	mods, err := project.Mods(load.Formats)
	if err != nil {
		return nil, err
	}
	return drl.LoadMods(mods...)
}

func (t *terminal) options(files *mirror) ui.Options {
	return ui.Options{
		Page:    &ui.Page{Playing: t.playing},
		Folders: save.Folders{Medium: files, Data: "drl", Config: "drl"},
		Open:    func(*settings.Settings) (driver.Terminal, error) { return t, nil },
		Now:     time.Now, Out: io.Discard,
	}
}

// play plays a page's game or, with no launch, the editor's, which follows each edit and is not saved.
func play(w worker, o *order) (ended bool, err error) {
	files, err := newMirror(w, o.Stored)
	if err != nil {
		return false, err
	}
	t := newTerminal(w, o)
	options := t.options(files)
	if o.Launch == "" {
		options.Watch = func(func()) (ui.Watcher, error) { return t, nil }
		options.Load = func() (ui.Request, error) {
			content, setup, err := o.Choice.load(t.project)
			return ui.Request{Content: content, Setup: setup, Direct: true}, err
		}
		return true, ui.Play(options)
	}
	var l Launch
	if err := json.Unmarshal([]byte(o.Launch), &l); err != nil {
		return false, err
	}
	if options.Seeded, options.Page.Title = l.Seeded, l.Title; !l.Seeded {
		l.Setup.Seed = ui.RandomSeed()
	}
	options.Load = func() (ui.Request, error) {
		content, err := Load(o.Project)
		return ui.Request{Content: content, Setup: l.Setup, Direct: l.Direct}, err
	}
	return true, ui.Play(options)
}

func replay(w worker, o *order) (ended bool, err error) {
	const name = "game.rec"
	files, err := newMirror(w, map[string][]byte{name: o.Data})
	if err != nil {
		return false, err
	}
	recording, err := ui.ReadRecording(files, name)
	if err != nil {
		return false, err
	}
	return true, ui.Replay(newTerminal(w, o).options(files), recording)
}
