// Package scripted is a terminal in memory that a script types on, for tests
// and for pictures of the game. It knows no game, and no real terminal.
package scripted

import (
	"slices"
	"strings"
	"time"

	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
)

// Step is one line of a script. It runs when the game waits for input, and
// returns the event for it, or the zero event to go straight on to the next step.
type Step func(*Terminal) driver.Event

// Terminal plays a script, and then closes as a terminal window would.
type Terminal struct {
	Size   canvas.Display
	Script []Step
	// Screen is what was shown last, and OnShow, if set, sees every picture.
	Screen canvas.Canvas
	OnShow func(*canvas.Canvas)
	// Idle counts the timed waits, which run out at once.
	Idle   int
	Closed bool

	wake     chan struct{}
	timeouts int
}

// New returns a true-colour terminal of 80 by 25 cells.
func New(script ...Step) *Terminal {
	return &Terminal{Size: canvas.Display{W: 80, H: 25, Depth: canvas.TrueColor}, Script: script, wake: make(chan struct{}, 1)}
}

// Send is the step of one event.
func Send(event driver.Event) Step { return func(*Terminal) driver.Event { return event } }

// Do is a step that only looks or arranges.
func Do(action func(*Terminal)) Step {
	return func(t *Terminal) driver.Event {
		action(t)
		return driver.Event{}
	}
}

// Keys is the step of pressing keys, named as in the settings and set apart by spaces.
func Keys(names string) Step {
	return Do(func(t *Terminal) {
		var presses []Step
		for name := range strings.FieldsSeq(names) {
			presses = append(presses, Send(driver.Event{Kind: driver.Press, Key: settings.Key(name)}))
		}
		t.Insert(presses...)
	})
}

// Type is the step of typing some text.
func Type(text string) Step {
	return Keys(strings.ReplaceAll(strings.Join(strings.Split(text, ""), "\n"), " ", "space"))
}

// AwaitWake is the step of waiting until another goroutine wakes the game, for ten seconds at most.
func AwaitWake(t *Terminal) driver.Event {
	select {
	case <-t.wake:
		return driver.Event{Kind: driver.Woken}
	case <-time.After(10 * time.Second):
		return driver.Event{Kind: driver.Redraw}
	}
}

// Insert puts steps before the rest of the script.
func (t *Terminal) Insert(steps ...Step) { t.Script = slices.Concat(steps, t.Script) }

// Display returns Size.
func (t *Terminal) Display() canvas.Display { return t.Size }

// Show keeps a copy of the picture.
func (t *Terminal) Show(c *canvas.Canvas) {
	cells := append(t.Screen.Cells[:0], c.Cells...)
	t.Screen = *c
	t.Screen.Cells = cells
	if t.OnShow != nil {
		t.OnShow(&t.Screen)
	}
}

// Next runs the script, if the game would wait for ever or goes on animating.
func (t *Terminal) Next(wait time.Duration) driver.Event {
	const patience = 500 // timed waits in a row
	if wait == 0 {
		return driver.Event{}
	} else if t.timeouts++; wait != driver.Forever && t.timeouts < patience {
		t.Idle++
		return driver.Event{}
	}
	t.timeouts = 0
	for len(t.Script) > 0 {
		step := t.Script[0]
		t.Script = t.Script[1:]
		if event := step(t); event.Kind != driver.Timeout {
			return event
		}
	}
	return driver.Event{Kind: driver.Quit}
}

// Wake is for [AwaitWake].
func (t *Terminal) Wake() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

// Close sets Closed.
func (t *Terminal) Close() { t.Closed = true }
