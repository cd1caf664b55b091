package web

import (
	"encoding/json"
	"time"

	"drl"
	"drl/internal/source"
	"drl/internal/ui"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
)

const (
	// keepAfter is how long a move may stay unsaved, as a tab closes without warning.
	keepAfter = 700 * time.Millisecond
	// A save holds up the game, so it is best begun just after a key, when the next is furthest off; but not more often than this.
	keepEvery = 400 * time.Millisecond
	// A wait as long as this is for the player, and not within an animation.
	idleWait = 100 * time.Millisecond
	// listenEvery bounds how long a busy game goes without a pause, in which alone the page's messages arrive.
	listenEvery = 100 * time.Millisecond
)

// terminal is a page as a [driver.Terminal]. For the editor it is a [ui.Watcher] too.
type terminal struct {
	worker
	display        canvas.Display
	wake           chan struct{}
	keep           <-chan time.Time // nil unless a frame has been shown since the last Keep
	kept, listened time.Time
	pressed        bool // since the game was last idle

	game    *drl.Game // the latest
	project source.Project
	edited  bool
}

func newTerminal(w worker, o *order) *terminal {
	return &terminal{worker: w, display: displayOf(o.Width, o.Height), wake: make(chan struct{}, 1), project: o.Project}
}

func displayOf(width, height int) canvas.Display {
	return canvas.Display{W: width, H: height, Depth: canvas.TrueColor}
}

func (t *terminal) Display() canvas.Display { return t.display }
func (*terminal) Close()                    {}

func (t *terminal) Changed() (edited bool) {
	edited, t.edited = t.edited, false
	return edited
}

func (t *terminal) Show(c *canvas.Canvas) {
	send(t.worker, "frame", frameOf(c))
	t.keepSoon()
}

func (t *terminal) keepSoon() {
	if t.keep == nil {
		t.keep = time.After(keepAfter)
	}
}

func (t *terminal) keepNow() driver.Event {
	t.keep, t.kept = nil, time.Now()
	return driver.Event{Kind: driver.Keep}
}

func (t *terminal) Wake() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

func (t *terminal) Next(wait time.Duration) driver.Event {
	if t.pressed && (wait == driver.Forever || wait >= idleWait) {
		if t.pressed = false; time.Since(t.kept) >= keepEvery {
			return t.keepNow()
		}
	}
	var timeout <-chan time.Time
	if wait == 0 && len(t.orders) == 0 {
		if time.Since(t.listened) < listenEvery {
			return driver.Event{}
		}
		wait = 2 * time.Millisecond
	}
	if wait > 0 {
		timeout = time.After(wait)
	}
	defer func() { t.listened = time.Now() }()
	for {
		select {
		case <-timeout:
			return driver.Event{}
		case <-t.wake:
			return driver.Event{Kind: driver.Woken}
		case <-t.keep:
			return t.keepNow()
		case encoded, open := <-t.orders:
			var o order
			if !open || json.Unmarshal(encoded, &o) != nil {
				return driver.Event{Kind: driver.Quit}
			} else if event := t.translate(&o); event.Kind != driver.Timeout || wait == 0 {
				return event
			}
		}
	}
}

var eventKinds = map[string]driver.Kind{
	"key": driver.Press, "hover": driver.Hover, "click": driver.Click, "rightclick": driver.RightClick,
	"resize": driver.Redraw, "keep": driver.Keep, "edit": driver.Woken, "quit": driver.Quit,
}

func (t *terminal) translate(o *order) driver.Event {
	switch o.Kind {
	case "key":
		t.pressed = true
		t.keepSoon() // keys that come fast get no frames
	case "resize":
		t.display = displayOf(o.Width, o.Height)
	case "edit":
		t.project, t.edited = o.Project, true
	case "recording":
		t.sendRecording()
	}
	return driver.Event{Kind: eventKinds[o.Kind], Key: o.Key, At: canvas.Point{X: o.X, Y: o.Y}, When: time.Now()}
}

func (t *terminal) playing(game *drl.Game) {
	t.game = game
	send(t.worker, "playing", true)
}

func (t *terminal) sendRecording() {
	if t.game == nil || t.game.Recording().Len() == 0 {
		send(t.worker, "notice", "Nothing has been recorded yet.")
	} else if file, err := ui.RecordingFile(t.game.Recording()); err != nil {
		send(t.worker, "notice", "The recording could not be written: "+err.Error())
	} else {
		send(t.worker, "recording", file)
	}
}
