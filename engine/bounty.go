package engine

// payOwnBounty follows the death of an enemy from a data file.
func (g *Game) payOwnBounty(b *Being, cause Blow) {
	coins := b.Bounty.Coins(g.Kills.Bosses)
	if b.Bounty.Boss {
		g.Kills.Bosses++
	}
	if cause.Attacker != g.hero || !b.Bounty.Pays(&g.Rand) || coins == 0 {
		return
	}
	g.Say("@yYou find " + Coins(coins) + ".")
	g.EarnCoins(coins)
}
