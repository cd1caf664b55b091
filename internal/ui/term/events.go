package term

import (
	"slices"
	"strconv"
	"time"

	"github.com/gdamore/tcell/v2"

	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
)

// Kind says what an [Event] is.
type Kind int

// The kinds of event.
const (
	Timeout    Kind = iota // the wait ran out
	Press                  // Key; the mouse wheel gives "wheelup" and "wheeldown"
	Hover                  // the mouse is At
	Click                  // At
	RightClick             // At
	Redraw                 // the terminal was resized or disturbed
	Woken                  // by Wake
	Quit                   // Ctrl-C, a signal, or the terminal is gone
)

// Event is one thing that happened at the terminal.
type Event struct {
	Kind Kind
	Key  settings.Key
	At   canvas.Point
	When time.Time // of a key
}

// Forever is a wait without a timeout.
const Forever time.Duration = -1

// Wake ends the present or the next wait with a Woken event.
func (t *Screen) Wake() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

// Next waits for an event.
func (t *Screen) Next(wait time.Duration) Event {
	var timeout <-chan time.Time
	// With no time to wait, what has already come goes before the timeout.
	if wait > 0 || wait == 0 && len(t.input)+len(t.signals) == 0 {
		timeout = time.After(wait)
	}
	for {
		select {
		case <-timeout:
			return Event{}
		case <-t.wake:
			return Event{Kind: Woken}
		case received := <-t.signals:
			if slices.Contains(jobSignals, received) {
				return t.suspend()
			}
			return Event{Kind: Quit}
		case raw, open := <-t.input:
			if !open {
				return Event{Kind: Quit}
			}
			if event := t.translate(raw); event.Kind != Timeout || wait == 0 {
				return event
			}
		}
	}
}

func (t *Screen) translate(raw tcell.Event) Event {
	switch e := raw.(type) {
	case *tcell.EventError:
		return Event{Kind: Quit}
	case *tcell.EventResize:
		return t.redraw()
	case *tcell.EventMouse:
		return t.mouse(e)
	case *tcell.EventKey:
		switch key := nameOf(e); key {
		case "":
		case "ctrl+c":
			return Event{Kind: Quit}
		case "ctrl+z":
			return t.suspend()
		case "ctrl+l":
			return t.redraw()
		default:
			return Event{Kind: Press, Key: key, When: e.When()}
		}
	}
	return Event{}
}

func (t *Screen) redraw() Event {
	t.shown = nil
	t.screen.Sync()
	return Event{Kind: Redraw}
}

func (t *Screen) suspend() Event {
	if len(jobSignals) == 0 {
		return t.redraw()
	}
	t.dropInput()
	if t.screen.Suspend() == nil {
		stopUntilContinued()
		if t.screen.Resume() != nil {
			return Event{Kind: Quit}
		}
		t.prepare()
	}
	return t.redraw()
}

func (t *Screen) mouse(e *tcell.EventMouse) Event {
	event, pressed := Event{Kind: Hover}, e.Buttons()&^t.buttons
	event.At.X, event.At.Y = e.Position()
	t.buttons = e.Buttons() & (tcell.ButtonPrimary | tcell.ButtonSecondary)
	switch {
	case pressed&tcell.WheelUp != 0:
		return Event{Kind: Press, Key: "wheelup"}
	case pressed&tcell.WheelDown != 0:
		return Event{Kind: Press, Key: "wheeldown"}
	case pressed&tcell.ButtonPrimary != 0:
		event.Kind = Click
	case pressed&tcell.ButtonSecondary != 0:
		event.Kind = RightClick
	}
	return event
}

var (
	arrows = map[tcell.Key]settings.Key{
		tcell.KeyUp: "up", tcell.KeyDown: "down", tcell.KeyLeft: "left", tcell.KeyRight: "right",
		tcell.KeyHome: "home", tcell.KeyEnd: "end", tcell.KeyPgUp: "pgup", tcell.KeyPgDn: "pgdn",
		tcell.KeyUpLeft: "home", tcell.KeyDownLeft: "end", tcell.KeyUpRight: "pgup", tcell.KeyDownRight: "pgdn",
	}
	named = map[tcell.Key]settings.Key{
		tcell.KeyEnter: "enter", tcell.KeyCtrlJ: "enter", tcell.KeyLF: "enter", tcell.KeyEscape: "esc", tcell.KeyTab: "tab",
		tcell.KeyBacktab:   "shift+tab",
		tcell.KeyBackspace: "backspace", tcell.KeyBackspace2: "backspace", tcell.KeyDelete: "delete", tcell.KeyInsert: "insert",
		tcell.KeyCenter: "5", tcell.KeyClear: "5",
	}
)

// nameOf ignores Alt.
func nameOf(e *tcell.EventKey) settings.Key {
	key, shift, ctrl := e.Key(), e.Modifiers()&tcell.ModShift != 0, e.Modifiers()&tcell.ModCtrl != 0
	switch {
	case arrows[key] != "" && shift:
		return "shift+" + arrows[key]
	case arrows[key] != "" && ctrl:
		return "ctrl+" + arrows[key]
	case arrows[key] != "":
		return arrows[key]
	case named[key] != "":
		return named[key]
	case key >= tcell.KeyF1 && key <= tcell.KeyF12:
		return settings.Key("f" + strconv.Itoa(int(key-tcell.KeyF1)+1))
	case key >= tcell.KeyCtrlA && key <= tcell.KeyCtrlZ:
		return settings.Key("ctrl+" + string('a'+rune(key-tcell.KeyCtrlA)))
	case key != tcell.KeyRune:
		return ""
	case e.Rune() == ' ':
		return "space"
	}
	return settings.Key(e.Rune())
}
