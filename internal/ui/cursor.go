package ui

import (
	"slices"

	"drl/engine/grid"
	"drl/internal/ui/driver"
)

// cursorLeap is how far a run's key moves the cursor.
const cursorLeap = 5

// cursor is a square being chosen, among some that Tab goes through.
type cursor struct {
	at    grid.Coord
	stops []grid.Coord
}

// follow moves the cursor by an event, and reports whether that was a click on the map.
func (p *play) follow(c *cursor, event driver.Event) bool {
	if at := p.layout().Square(event.At); (event.Kind == driver.Hover || event.Kind == driver.Click) && at.OnMap() {
		c.at = at
		return event.Kind == driver.Click
	}
	step, leap, moves := p.settings.Keys.Action(event.Key).Direction()
	if leap {
		step = step.Scale(cursorLeap)
	}
	switch count, i := len(c.stops), slices.Index(c.stops, c.at); {
	case moves:
		c.at = grid.Full.Clamp(c.at.Add(step))
	case count == 0:
	case event.Key == "tab" || event.Key == "wheeldown":
		c.at = c.stops[(i+1)%count]
	case event.Key == "shift+tab" || event.Key == "wheelup":
		c.at = c.stops[(max(i, 0)+count-1)%count]
	}
	return false
}
