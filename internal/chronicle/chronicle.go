// Package chronicle tells a game to its player: the game's messages, with each fight in words and numbers in place of
// theirs. It listens to the engine's events, and changes nothing that a script or a test could see.
package chronicle

import (
	"fmt"
	"maps"
	"slices"

	"drl/engine"
)

// kept is how many lines are remembered.
const kept = 400

// Record is what a chronicle remembers. Saves store it under these names.
type Record struct {
	Lines []Line         // the latest, oldest first
	Told  int            // lines so far, the forgotten ones too
	Harm  map[string]int // the health that the player has lost, by its source
}

// Line is one message, with colour codes, and the tick of it.
type Line struct {
	Time int
	Text string
}

// Clone returns a record that later lines do not change.
func (r Record) Clone() Record { return Record{slices.Clip(r.Lines), r.Told, maps.Clone(r.Harm)} }

// Since returns what is left of the lines after a count of them.
func (r Record) Since(told int) (texts []string) {
	for _, line := range r.Lines[min(max(len(r.Lines)-(r.Told-told), 0), len(r.Lines)):] {
		texts = append(texts, line.Text)
	}
	return texts
}

// Chronicle is a record that is being written.
type Chronicle struct {
	Record
	// Plural names several beings of one's kind.
	Plural func(*engine.Being) string
	// Tell hears of each line.
	Tell func(string)

	// waiting holds the attacks of the command under way, which later ones may join, and the messages between them.
	waiting []*passage
	latest  *passage            // that the latest wound has gone to
	seen    map[engine.UID]bool // since the command began: a blow may throw its victim out of sight
	thrown  bool                // the player has been, by a blow that is yet to land
	health  int                 // the player's, as last accounted for
}

// Begin comes before each command.
func (c *Chronicle) Begin(g *engine.Game) {
	c.seen, c.health = map[engine.UID]bool{}, 0
	if hero := g.Hero(); hero != nil {
		c.health = hero.HP
	}
}

// Observe takes in an event.
func (c *Chronicle) Observe(g *engine.Game, e engine.Event) {
	if e.Kind == engine.EventHurt && e.Being.IsPlayer {
		c.health -= min(e.Amount, c.health)
	}
	c.account(g)
	switch e.Kind {
	case engine.EventMessage:
		if !e.Retold {
			c.say(g, e.Text)
		}
	case engine.EventShot, engine.EventPellets, engine.EventBlast, engine.EventMelee:
		for _, b := range g.Level.Beings {
			c.sees(g, b)
		}
	case engine.EventHurt, engine.EventUnharmed, engine.EventMiss:
		c.attack(g, &e)
	case engine.EventThrown:
		c.thrown = c.thrown || e.Being.IsPlayer
	case engine.EventDeath:
		c.death(g, &e)
	case engine.EventLevel, engine.EventClearMessages:
		c.Flush(g)
	}
}

func (c *Chronicle) sees(g *engine.Game, b *engine.Being) bool {
	if b != nil && (b.IsPlayer || g.Sees(b)) {
		c.seen[b.UID] = true
	}
	return b != nil && c.seen[b.UID]
}

// account notes health that a script has taken with no blow. What ebbs from above the maximum is no news.
func (c *Chronicle) account(g *engine.Game) {
	hero := g.Hero()
	if hero == nil {
		return
	}
	if lost := c.health - max(hero.HP, 0); lost > 0 && hero.HP < hero.HPMax && g.Playing {
		c.harm(surroundings, lost)
		c.say(g, fmt.Sprintf("@RYou lose %d health.", lost))
	}
	c.health = max(hero.HP, 0)
}

func (c *Chronicle) harm(source string, amount int) {
	if c.Harm == nil {
		c.Harm = map[string]int{}
	}
	if _, known := c.Harm[source]; !known && len(c.Harm) >= kept {
		source = surroundings
	}
	c.Harm[source] += amount
}

func (c *Chronicle) say(g *engine.Game, text string) {
	if c.waiting = append(c.waiting, &passage{time: g.Time, text: text}); len(c.waiting) == 1 || len(c.waiting) > kept {
		c.write()
	}
}

// Flush tells all that is waiting. It comes after each command, and before each question.
func (c *Chronicle) Flush(g *engine.Game) {
	if c.account(g); c.thrown {
		c.thrown = false
		c.say(g, "You are thrown back!")
	}
	c.write()
}

func (c *Chronicle) write() {
	waiting := c.waiting
	c.waiting, c.latest = nil, nil
	for _, p := range waiting {
		if len(c.Lines) >= 2*kept {
			c.Lines = slices.Clone(c.Lines[kept:])
		}
		line := Line{p.time, p.words()}
		c.Lines, c.Told = append(c.Lines, line), c.Told+1
		c.Tell(line.Text)
	}
}
