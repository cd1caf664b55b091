package engine

import (
	"slices"
	"strings"
)

const (
	keptMessages = 200
	// MaxText is the most bytes kept of a message, a name or a history line.
	MaxText = 2000
)

// Say adds a message, which may hold colour codes, to the log.
func (g *Game) Say(text string) { g.say(text, false) }

func (g *Game) say(text string, retold bool) {
	if g.previewing || text == "" {
		return
	}
	text = text[:min(len(text), MaxText)]
	if len(g.Messages) >= 2*keptMessages {
		g.Messages = slices.Delete(g.Messages, 0, keptMessages)
	}
	g.Messages = append(g.Messages, text)
	g.Said++
	g.Emit(Event{Kind: EventMessage, Text: text, Retold: retold})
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
func (g *Game) report(b *Being, you, it, rest string) { g.Say(g.account(b, you, it, rest)) }

// recount is report for a hit, a miss or a death, which have events of their own.
func (g *Game) recount(b *Being, you, it, rest string) { g.say(g.account(b, you, it, rest), true) }

func (g *Game) account(b *Being, you, it, rest string) string {
	if b.IsPlayer {
		return "You " + you + rest
	} else if !g.Sees(b) {
		return ""
	} else if b.Is(BFUniqueName) {
		return Capital(b.Name) + " " + it + rest
	}
	return "The " + b.Name + " " + it + rest
}

func fillName(text string, b *Being) string {
	return strings.ReplaceAll(text, "@1", Capital(b.Title(true)))
}

func withArticle(name string, definite bool) string {
	switch {
	case definite:
		return "the " + name
	case name != "" && strings.ContainsRune("aeiouAEIOU", rune(name[0])):
		return "an " + name
	}
	return "a " + name
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return s
	}
	return string(s[0]-'a'+'A') + s[1:]
}
