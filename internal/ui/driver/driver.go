// Package driver is what the game's screens need of whatever shows them: a grid of cells to
// fill, and events. Package term is the driver for a real terminal, web that for a browser, and scripted that for tests.
package driver

import (
	"time"

	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
)

// Terminal is where the game is shown.
type Terminal interface {
	Display() canvas.Display
	Show(*canvas.Canvas)
	// Next waits for an event for that long at most, or [Forever].
	Next(wait time.Duration) Event
	// Wake ends the present or the next wait with [Woken]. It may be called from any goroutine.
	Wake()
	Close()
}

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
	Keep                   // the program may end without warning, so the game is to be saved now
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
