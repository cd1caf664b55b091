// Package ui is the terminal game: its menus, play, prompts and replays. It
// holds no rule, and changes a game only through [drl.Game]'s commands. Its
// screen, its store and its clock come from the caller, in [Options].
//
// It is one goroutine of nested loops. Each screen draws itself with package
// view, waits for an event, and returns when it is done; when the terminal
// closes, every wait ends at once and the loops unwind.
//
// A key comes from [driver.Terminal.Next] through await (input.go) to play.loop, which
// hands it to press (actions.go). That makes a command for play.do, the caller
// of [drl.Game.Do]. Events come back to observe and questions to Ask
// (prompts.go), and then the loop draws the scene again.
package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime/debug"
	"time"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/store/profile"
	"drl/internal/store/save"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
)

// Request is the game that the command line asks for.
type Request struct {
	Content *drl.Content
	// Setup is the game to start or, for the menu, the seed and difficulty to offer.
	Setup drl.Setup
	// Direct goes straight into the game, without the menu.
	Direct bool

	daily string // the date, if this is the try that counts
}

// NamesGame reports whether a set-up, or the content itself, leaves nothing for the menu to choose.
func NamesGame(content *drl.Content, setup drl.Setup) bool {
	return setup.Level != "" || setup.ModDifficulty != "" || setup.Depth != 0 || len(content.Modules()) > 0
}

// Watcher follows the files of a game.
type Watcher interface {
	// Changed reports whether there has been a change since it was last asked.
	Changed() bool
	Close()
}

// Options says what to play, and on what.
type Options struct {
	// Load reads the paths; with Watch, again after each change to them.
	Load func() (Request, error)
	// Watch, unless nil, starts to follow those files. It calls wake, on any goroutine, after each change.
	Watch func(wake func()) (Watcher, error)
	// Trial gives even a module the author's tools.
	Trial bool
	// Seeded says that the request's seed was chosen by the user.
	Seeded bool
	// Record names a file for a copy of each game's recording, or is "".
	Record string
	// Page is set in a browser.
	Page *Page

	// Folders is the store: saves, recordings, the profile, the settings and the installed mods.
	Folders save.Folders
	// ReadMods reads a file or a folder of the store's, as [drl.ReadPath] does on the disk.
	ReadMods func(path string) ([]api.Mod, error)
	// Open opens the screen.
	Open func(*settings.Settings) (driver.Terminal, error)
	// Now is the clock.
	Now func() time.Time
	// Out takes the parting words, once the terminal has been restored.
	Out io.Writer
}

// app is the program's state outside any one game.
type app struct {
	Options
	terminal  driver.Terminal
	settings  settings.Settings
	unwritten *settings.File // with the changes that could not be stored
	store     profile.Store
	canvas    canvas.Canvas

	// backdrop draws what dialogs stand on.
	backdrop func(*canvas.Canvas)
	ahead    []driver.Event // read, but not yet acted on
	held     heldKey
	closing  bool // the program is to end
	onWake   func()
	// replacement is a game that is to take over from the one being played.
	replacement *play

	playing  *play
	games    int // played so far
	farewell []string
	history  []string // of the console
	// lost is what has gone wrong for good, for the program to end with.
	lost error
}

// Play runs the game until the player leaves. The terminal is restored however it ends.
func Play(options Options) error {
	request, err := options.Load()
	if faults := (drl.Faults{}); err != nil && (options.Watch == nil || !errors.As(err, &faults)) {
		return err
	}
	return run(options, func(a *app) error { return a.serve(request, err) })
}

func (a *app) serve(request Request, loadErr error) error {
	switch {
	case a.Watch != nil:
		return a.watch(request, loadErr)
	case request.Direct && a.Page != nil:
		a.beginUnlessSaved(request)
	case request.Direct:
		return a.direct(request)
	}
	a.mainMenu(request)
	return nil
}

func (a *app) settingsFile() string { return filepath.Join(a.Folders.Config, settings.FileName) }

func run(options Options, body func(*app) error) (err error) {
	a := &app{Options: options, store: profile.In(options.Folders), backdrop: func(*canvas.Canvas) {}}
	var problems []error
	a.settings, problems = settings.Load(a.Folders.Medium, a.settingsFile())
	if a.terminal, err = a.Open(&a.settings); err != nil {
		return err
	}
	defer func() {
		crash := recover()
		a.terminal.Close()
		if crash != nil {
			err = fmt.Errorf("drl has crashed, which is its own bug: %v\n\n%s\n%s", crash, debug.Stack(), a.rescue())
		}
		for _, line := range a.farewell {
			_, _ = fmt.Fprintln(a.Out, text.Clean(line)) // the terminal may be gone
		}
	}()
	if len(problems) > 0 {
		a.tell("Settings", "@R"+text.Escape(errors.Join(problems...).Error())+"\n\n@lThe defaults are used in their place.")
	}
	err = body(a)
	return cmp.Or(err, a.lost)
}

// rescue stores what it can of the game after a crash, and says what that was.
func (a *app) rescue() (outcome string) {
	p := a.playing
	if p == nil {
		return ""
	}
	defer p.keeper.close()
	defer func() {
		if recover() != nil {
			outcome += "The game is too damaged to store; its last save is untouched."
		}
	}()
	if recording := p.game.RecordingOfCrash(); recording != nil && p.keeper.storeRecording(recording) == nil {
		outcome = "To reproduce it: drl replay --verify " + p.keeper.recordingFile() + "\n"
	}
	if p.keeper.run != nil && !p.rules.Over() && p.keeper.saveNow(p.game) == nil {
		outcome += "Your game is saved."
	}
	return outcome
}

// amend makes a small change to the profile. Only the setting aside of a damaged file is worth a word.
func (a *app) amend(change func(*profile.Profile)) {
	if err := a.store.Update(change); errors.Is(err, profile.ErrSetAside) {
		a.tell("Profile", describe(err))
	}
}
