package drl

import (
	"cmp"
	"slices"

	"drl/engine"
	"drl/internal/chronicle"
)

// Chronicle is a game as it has been told to its player: the messages, with each fight in words and numbers.
type Chronicle = chronicle.Record

// Chronicle returns what has been told so far. Only a game that is recorded is told; its [Game.Observer] gets each
// line as an [engine.EventLine]. Of any other, there are just the messages.
func (g *Game) Chronicle() Chronicle {
	if g.journal != nil {
		return g.teller.Clone()
	}
	return untold(g.Rules())
}

func untold(rules *engine.Game) (record Chronicle) {
	for _, message := range rules.Messages {
		record.Lines = append(record.Lines, chronicle.Line{Time: rules.Time, Text: message})
	}
	record.Told = len(record.Lines)
	return record
}

// beginTelling readies the chronicle for a step, and returns what is to observe that, or nil.
func (g *Game) beginTelling() func(engine.Event) {
	if g.journal == nil && g.Observer == nil {
		return nil
	}
	show := func(e engine.Event) {
		if g.Observer != nil {
			g.scripts.VM().PauseClock(func() { g.Observer(e) })
		}
	}
	if g.journal == nil {
		return show
	}
	g.teller.Tell = func(line string) { show(engine.Event{Kind: engine.EventLine, Text: line}) }
	g.teller.Plural = func(b *engine.Being) string {
		if proto := g.scripts.PrototypeOf(&b.Thing); proto.Text("name") == b.Name {
			return cmp.Or(proto.Text("name_plural"), b.Name+"s")
		}
		return b.Name + "s"
	}
	g.teller.Begin(g.Rules())
	return func(e engine.Event) {
		g.teller.Observe(g.Rules(), e)
		show(e)
	}
}

func (g *Game) flushTelling() {
	if g.journal != nil && g.teller.Tell != nil {
		g.teller.Flush(g.Rules())
	}
}

// noteTold keeps the lines of a step that has ended, where they are not just its messages.
func (g *Game) noteTold(step *Step) {
	lines := g.teller.Since(g.journal.told.Told)
	if lines = lines[max(len(lines)-mostShown, 0):]; !slices.Equal(lines, step.Messages) {
		step.Told = lines
	}
	g.journal.told = g.teller.Clone()
}
