package host

import (
	"drl/engine"
	"drl/lua"
)

// Offer is what the answers to a script's menu stand for.
type Offer struct {
	Values []lua.Value // one for each option
	Cancel lua.Value
}

// AskOffering is [Call.Ask] for a menu that a test may answer by value.
func (c *Call) AskOffering(q engine.Question, offer Offer) engine.Answer {
	c.Offer = offer
	defer func() { c.Offer = Offer{} }()
	return c.Ask(q)
}
