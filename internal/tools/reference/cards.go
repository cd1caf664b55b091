package reference

import (
	"maps"
	"strings"

	"drl/api"
)

// Card is an entry as an editor shows it.
type Card struct {
	Kind      api.EntryKind `json:"kind"`
	Topic     string        `json:"topic"`
	Owner     string        `json:"owner"`
	Name      string        `json:"name"`
	Signature string        `json:"signature"`
	Doc       string        `json:"doc"`
	// Params holds each parameter's name, and its types joined by "|".
	Params [][2]string `json:"params"`
}

// CardOf returns an entry's card, without its topic.
func CardOf(e *api.Entry) Card {
	card := Card{e.Kind, "", e.Owner, e.Name, signature(e), doc(e), [][2]string{}}
	for _, p := range e.Params {
		card.Params = append(card.Params, [2]string{p.Name, strings.Join(p.Types, "|")})
	}
	return card
}

// Cards returns every entry, in the manual's order.
func Cards() (cards []Card) {
	for _, t := range topics() {
		for _, e := range t.entries {
			card := CardOf(&e)
			card.Topic = t.heading()
			cards = append(cards, card)
		}
	}
	return cards
}

// Parents returns the owners whose values scripts handle, each with the one that it inherits from, or "".
func Parents() map[string]string { return maps.Clone(parents) }
