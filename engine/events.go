package engine

import (
	"slices"

	"drl/engine/grid"
)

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
	EventHurt                           // Being, at At, has lost Amount
	EventDeath                          // Being dies at At
	EventLevel                          // a level has been built, and OnEnter is next
	EventCounter                        // the player has used the counter underfoot, and would trade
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
}

// Emit tells the observer, if there is one.
func (g *Game) Emit(e Event) {
	if g.Observer != nil {
		g.Observer(e)
	}
}

const (
	keptMessages = 200
	// MaxText is the most bytes kept of a message, a name or a history line.
	MaxText = 2000
)

// Say adds a message, which may hold colour codes, to the log.
func (g *Game) Say(text string) {
	if text == "" {
		return
	}
	text = text[:min(len(text), MaxText)]
	if len(g.Messages) >= 2*keptMessages {
		g.Messages = slices.Delete(g.Messages, 0, keptMessages)
	}
	g.Messages = append(g.Messages, text)
	g.Said++
	g.Emit(Event{Kind: EventMessage, Text: text})
}

// tell gives a message only if b is the player.
func (g *Game) tell(b *Being, text string) {
	if b.IsPlayer {
		g.Say(text)
	}
}

// refuse explains to the player why an action fails, and returns false.
func (g *Game) refuse(b *Being, text string) bool {
	g.tell(b, text)
	return false
}

// report describes an action: "You <you><rest>" or, of a monster in view,
// "The monster <it><rest>".
func (g *Game) report(b *Being, you, it, rest string) {
	if b.IsPlayer {
		g.Say("You " + you + rest)
	} else if g.Sees(b) {
		g.Say(Capital(b.Title(true)) + " " + it + rest)
	}
}
