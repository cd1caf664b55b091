package drl

import (
	"fmt"
	"slices"

	"drl/api"
	"drl/engine"
	"drl/engine/text"
)

// Divergence says where a game that is played again leaves its recording.
type Divergence struct {
	Step int
	Verb engine.Verb
	What string
}

func (d *Divergence) Error() string {
	if d.Step == 0 {
		return "the game differs from the recording before the first command: " + d.What
	}
	return fmt.Sprintf("the game differs from the recording at command %d (%s): %s", d.Step, text.Line(string(d.Verb)), d.What)
}

// Verify plays the game again. The error is a [*Divergence] if it goes another way.
func (r *Recording) Verify() error {
	_, err := r.Rerun(nil)
	return err
}

// Rerun is [Recording.Verify] that tells of the scripts' faults on the way, and
// returns the game as far as it got.
func (r *Recording) Rerun(onFault func(*api.Fault)) (*Game, error) {
	content, err := load(slices.Clone(r.stored.Mods))
	if err != nil {
		return nil, err
	}
	g, shown := content.NewGame(), &Frame{}
	g.OnFault = onFault
	for n := range r.Len() {
		step, err := r.Step(n)
		if err != nil {
			return g, err
		}
		said := g.Rules().Said
		g.redo(step, n == 0, r.stored.Setup)
		if n == r.Len()-1 && step.Hash == "" {
			step.Hash = r.stored.Hash
		}
		step.paint(shown)
		if !g.Playable() && !g.Rules().Over() {
			return g, &Divergence{n, step.Command.Verb, "it does not start"}
		}
		if what := g.differs(step, shown, said); what != "" {
			return g, &Divergence{n, step.Command.Verb, what}
		}
	}
	return g, nil
}

func (g *Game) differs(step Step, shown *Frame, said int) string {
	rules := g.Rules()
	switch now := g.Frame(min(rules.Said-said, mostShown)); {
	case rules.Time != step.Time:
		return fmt.Sprintf("it is tick %d, not %d", rules.Time, step.Time)
	case !slices.Equal(now.Messages, shown.Messages):
		return fmt.Sprintf("the messages are %q, not %q", now.Messages, shown.Messages)
	case now.Map != shown.Map || !slices.Equal(now.Status, shown.Status):
		return "the screen is not the same"
	case rules.Rand.State != step.Rand:
		return "other dice have been rolled"
	}
	if step.Hash != "" {
		if hash, _ := g.Hash(); hash != step.Hash {
			return "the state's hash is " + hash + ", not " + text.Line(step.Hash)
		}
	}
	return ""
}
