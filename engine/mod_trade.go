package engine

// trade is shops and bounties as a [dataMod]. It is always in force, as its
// state is in items, monsters and the purse.
type trade struct{}

func (trade) entered(*Game, entering, *Being)  {}
func (trade) ticked(*Game, ticking)            {}
func (trade) left(*Game, leaving, Destination) {}

func (trade) killed(g *Game, step dying, b *Being, cause Blow) {
	switch {
	case step == deathCounted && b.Bounty.MinHP > 0:
		g.payOwnBounty(b, cause)
	case step == afterOnDie && g.Bounties && cause.Attacker == g.hero && g.Level.Arena == nil && b.Counts():
		g.payBounty(b)
	}
}

func (trade) command(g *Game, cmd Command) (done, taken bool) {
	switch {
	case cmd.Verb == Buy:
		return g.buy(cmd.Ware), true
	case cmd.Verb == Sell && g.atHand(g.hero, g.items[cmd.Item]):
		return g.sell(g.items[cmd.Item]), true
	}
	return false, false
}
