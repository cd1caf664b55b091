package engine

import (
	"strings"

	"drl/engine/grid"
)

// Prompter answers the game's questions, in the middle of a command.
type Prompter interface {
	Ask(Question) Answer
}

// QuestionKind says what is asked, and which field of the [Answer] counts.
type QuestionKind uint8

// The kinds of question.
const (
	AskEnter   QuestionKind = iota // show Text and wait
	AskStory                       // show Text on a screen of its own and wait
	AskConfirm                     // Yes; with Strong, only a capital Y means yes
	AskKey                         // Choice indexes Keys
	AskMenu                        // Choice indexes Options; Cancel backs out
	AskTrait                       // Choice indexes Options
	AskTarget                      // Target, within Range, for Weapon; Cancel backs out
)

// Question is put to the player.
type Question struct {
	Kind    QuestionKind
	Text    string
	Strong  bool
	Keys    string
	Options []Option
	Range   int
	Weapon  *Item
	// Boxed marks a script's dialog, which is shown in a box and not logged. A menu has Text as its title.
	Boxed  bool
	Header string // stands above a menu's options
	Forced bool   // it cannot be backed out of
}

// Option is one line of a menu. One with Barred set cannot be chosen, for the
// reason it gives.
type Option struct {
	ID, Label, Detail string
	Barred            string
	Item              *Item
}

// Answer is the reply to a [Question].
type Answer struct {
	Yes    bool       `json:",omitempty"`
	Cancel bool       `json:",omitempty"`
	Choice int        `json:",omitempty"`
	Target grid.Coord `json:",omitzero"`
}

// Default is the answer of a player who declines what can be declined and
// otherwise takes the first choice.
func (q Question) Default() Answer {
	if q.Kind == AskTrait || q.Forced {
		for i, option := range q.Options {
			if option.Barred == "" {
				return Answer{Choice: i}
			}
		}
	}
	return Answer{Cancel: q.Kind == AskMenu || q.Kind == AskTarget}
}

func (q Question) accepts(a Answer) bool {
	switch q.Kind {
	case AskKey:
		return a.Choice >= 0 && a.Choice < len(q.Keys)
	case AskMenu, AskTrait:
		return !a.Cancel && a.Choice >= 0 && a.Choice < len(q.Options) && q.Options[a.Choice].Barred == ""
	}
	return true
}

// Ask puts a question; an answer that does not fit it becomes the default.
// What is asked in the message area is logged, for the player to read again.
func (g *Game) Ask(q Question) Answer {
	if !q.Boxed && (q.Kind == AskEnter || q.Kind == AskConfirm || q.Kind == AskKey) {
		g.Say(strings.TrimSpace(q.Text))
	}
	if g.Prompter != nil {
		if a := g.Prompter.Ask(q); q.accepts(a) {
			return a
		}
	}
	return q.Default()
}

// PickItem has the player choose one of the items; nil if none is chosen.
func (g *Game) PickItem(title string, items []*Item) *Item {
	q := Question{Kind: AskMenu, Text: title}
	for _, it := range items {
		q.Options = append(q.Options, Option{ID: it.ID, Label: it.Describe(), Item: it})
	}
	if a := g.Ask(q); !a.Cancel {
		return items[a.Choice]
	}
	return nil
}

// pickCarried asks the player for one of its belongings that fit.
func (g *Game) pickCarried(b *Being, title, none string, fits func(*Item) bool) *Item {
	var choices []*Item
	for _, it := range b.Belongings() {
		if fits(it) {
			choices = append(choices, it)
		}
	}
	if len(choices) == 0 || !b.IsPlayer {
		g.tell(b, none)
		return nil
	}
	return g.PickItem(title, choices)
}
