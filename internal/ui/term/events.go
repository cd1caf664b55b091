package term

import (
	"slices"
	"strconv"
	"time"

	"github.com/gdamore/tcell/v2"

	"drl/internal/store/settings"
	"drl/internal/ui/driver"
)

// Wake ends the present or the next wait with a Woken event.
func (t *Screen) Wake() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

// Next waits for an event.
func (t *Screen) Next(wait time.Duration) driver.Event {
	var timeout <-chan time.Time
	// With no time to wait, what has already come goes before the timeout.
	if wait > 0 || wait == 0 && len(t.input)+len(t.signals) == 0 {
		timeout = time.After(wait)
	}
	for {
		select {
		case <-timeout:
			return driver.Event{}
		case <-t.wake:
			return driver.Event{Kind: driver.Woken}
		case received := <-t.signals:
			if slices.Contains(jobSignals, received) {
				return t.suspend()
			}
			return driver.Event{Kind: driver.Quit}
		case raw, open := <-t.input:
			if !open {
				return driver.Event{Kind: driver.Quit}
			}
			if event := t.translate(raw); event.Kind != driver.Timeout || wait == 0 {
				return event
			}
		}
	}
}

func (t *Screen) translate(raw tcell.Event) driver.Event {
	switch e := raw.(type) {
	case *tcell.EventError:
		return driver.Event{Kind: driver.Quit}
	case *tcell.EventResize:
		return t.redraw()
	case *tcell.EventMouse:
		return t.mouse(e)
	case *tcell.EventKey:
		switch key := nameOf(e); key {
		case "":
		case "ctrl+c":
			return driver.Event{Kind: driver.Quit}
		case "ctrl+z":
			return t.suspend()
		case "ctrl+l":
			return t.redraw()
		default:
			return driver.Event{Kind: driver.Press, Key: key, When: e.When()}
		}
	}
	return driver.Event{}
}

func (t *Screen) redraw() driver.Event {
	t.shown = nil
	t.screen.Sync()
	return driver.Event{Kind: driver.Redraw}
}

func (t *Screen) suspend() driver.Event {
	if len(jobSignals) == 0 {
		return t.redraw()
	}
	t.dropInput()
	if t.screen.Suspend() == nil {
		stopUntilContinued()
		if t.screen.Resume() != nil {
			return driver.Event{Kind: driver.Quit}
		}
		t.prepare()
	}
	return t.redraw()
}

func (t *Screen) mouse(e *tcell.EventMouse) driver.Event {
	event, pressed := driver.Event{Kind: driver.Hover}, e.Buttons()&^t.buttons
	event.At.X, event.At.Y = e.Position()
	t.buttons = e.Buttons() & (tcell.ButtonPrimary | tcell.ButtonSecondary)
	switch {
	case pressed&tcell.WheelUp != 0:
		return driver.Event{Kind: driver.Press, Key: "wheelup"}
	case pressed&tcell.WheelDown != 0:
		return driver.Event{Kind: driver.Press, Key: "wheeldown"}
	case pressed&tcell.ButtonPrimary != 0:
		event.Kind = driver.Click
	case pressed&tcell.ButtonSecondary != 0:
		event.Kind = driver.RightClick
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
