package ui

import (
	"time"

	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
)

// unwinding reports whether every screen is to return at once.
func (a *app) unwinding() bool { return a.closing || a.replacement != nil }

// show draws a screen, and reports whether the terminal is large enough for it.
func (a *app) show(draw func(*canvas.Canvas)) bool {
	a.canvas.Reset(a.terminal.Display())
	fits := view.Fits(a.canvas.Display)
	if fits {
		draw(&a.canvas)
	} else {
		view.TooSmall(&a.canvas)
	}
	a.canvas.Recolor(canvas.Palettes[a.settings.Palette])
	a.terminal.Show(&a.canvas)
	return fits
}

// receive takes the terminal's next event, and sees to those that concern no one screen.
func (a *app) receive(wait time.Duration) driver.Event {
	for {
		event := a.terminal.Next(wait)
		switch {
		case event.Kind == driver.Quit:
			a.closing = true
		case event.Kind == driver.Woken && a.onWake != nil:
			a.onWake()
		case event.Kind == driver.Keep:
			a.keep()
			continue
		case event.Kind == driver.Press && a.held.swallows(event):
			continue
		}
		return event
	}
}

// await shows a screen and waits for an event. Its Kind is Quit while the loops unwind.
func (a *app) await(draw func(*canvas.Canvas), wait time.Duration) driver.Event {
	for !a.unwinding() {
		// Keys that are already waiting need no picture, so a slow terminal never falls behind.
		if view.Fits(a.terminal.Display()) && a.interrupted(0) && len(a.ahead) > 0 && a.ahead[0].Kind == driver.Press {
			return a.takeAhead()
		}
		if a.unwinding() {
			break
		}
		if !a.show(draw) {
			a.receive(driver.Forever)
			a.ahead = nil
			continue
		}
		if len(a.ahead) > 0 {
			return a.takeAhead()
		}
		if event := a.receive(wait); !a.unwinding() {
			return event
		}
	}
	return driver.Event{Kind: driver.Quit}
}

func (a *app) takeAhead() driver.Event {
	event := a.ahead[0]
	a.ahead = a.ahead[1:]
	return event
}

// interrupted waits a while, and reports whether a key or a click has come.
// That event is kept for the next screen that waits.
func (a *app) interrupted(wait time.Duration) bool {
	if len(a.ahead) == 0 && !a.unwinding() {
		if event := a.receive(wait); event.Kind == driver.Press || event.Kind == driver.Click || event.Kind == driver.RightClick {
			a.ahead = append(a.ahead, event)
		}
	}
	return len(a.ahead) > 0 || a.unwinding()
}

// awaitKey waits for a key, or for what counts as one.
func (a *app) awaitKey(draw func(*canvas.Canvas)) settings.Key {
	for {
		if key, given := asKey(a.await(draw, driver.Forever)); given {
			return key
		}
	}
}

// asKey counts a click as Enter, and a right click or the end of all waiting as Esc.
func asKey(event driver.Event) (key settings.Key, given bool) {
	switch event.Kind {
	case driver.Press:
		return event.Key, true
	case driver.Click:
		return "enter", true
	case driver.Quit, driver.RightClick:
		return "esc", true
	}
	return "", false
}

// brake makes a key that is being held down count for nothing until it is let go.
func (a *app) brake() {
	if a.held.repeats >= 2 {
		a.held.braked, a.ahead = true, nil
	}
}

// heldKey tells a key that is held down from one that is typed or pasted: a
// keyboard pauses after the first press, and then repeats at a steady rate.
type heldKey struct {
	key     settings.Key
	at      time.Time
	paused  bool
	repeats int
	braked  bool
}

const (
	fastestRepeat, slowestRepeat = 8 * time.Millisecond, 110 * time.Millisecond
	shortestDelay, longestDelay  = 150 * time.Millisecond, time.Second
)

// swallows notes a press, and reports whether it is the repeat of a braked key.
func (h *heldKey) swallows(press driver.Event) bool {
	gap, same := press.When.Sub(h.at), press.Key == h.key
	if !same || gap > slowestRepeat {
		*h = heldKey{key: press.Key, paused: same && gap >= shortestDelay && gap <= longestDelay}
	} else if h.paused && gap >= fastestRepeat {
		h.repeats++
	}
	h.at = press.When
	return h.braked
}

func cancels(event driver.Event) bool {
	return event.Kind == driver.Quit || event.Kind == driver.RightClick || event.Key == "esc"
}

func closes(key settings.Key) bool {
	return key == "esc" || key == "enter" || key == "space" || key == "q"
}
