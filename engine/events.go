package engine

import "drl/engine/grid"

// EventKind says what an [Event] is about.
type EventKind uint8

// The kinds of event. Those that picture harm come before the harm is done.
const (
	EventMessage       EventKind = iota // Text
	EventClearMessages                  // the message area is to be emptied
	EventShot                           // Being's missile flies from At over Path: Glyph, Color, Delay a square, Ray
	EventPellets                        // Being's shotgun at At sprays Path
	EventBlast                          // an explosion at At covers Path: Amount is the radius; Color, Delay a ring
	EventBlink                          // the map flashes in Color for Delay
	EventMelee                          // Being strikes at At
	EventHurt                           // Being, at At, has lost Amount to a Blow, after Armor and Resistance
	EventDeath                          // Being dies at At, of a Blow; Overkill
	EventLevel                          // a level has been built, and OnEnter is next
	EventCounter                        // the player has used the counter underfoot, and would trade
	EventUnharmed                       // as EventHurt, but Being has lost nothing
	EventMiss                           // a Blow that was meant for Being has missed; Dodged
	EventThrown                         // Being has been knocked back, to At
	EventLine                           // Text is a line of a recorded game's chronicle; the engine itself has none
)

// Event is something to show. Its Path is valid during the call only.
type Event struct {
	Kind         EventKind
	Text         string
	Being        *Being
	At           grid.Coord
	Path         []grid.Coord
	Amount       int
	Glyph, Color int
	Delay        int // milliseconds
	Ray          bool

	Blow              Blow
	Armor, Resistance int // what one hit loses to armor; a percentage
	Dodged, Overkill  bool
	// Retold marks a message that says no more than the events around it.
	Retold bool
}

// Emit tells the observer, if there is one.
func (g *Game) Emit(e Event) {
	if g.Observer != nil {
		g.Observer(e)
	}
}
