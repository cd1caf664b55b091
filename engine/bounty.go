package engine

// payOwnBounty follows the death of an enemy from a data file.
func (g *Game) payOwnBounty(b *Being, cause Blow) {
	coins := b.Bounty.Coins(g.Kills.Bosses)
	if b.Bounty.Boss {
		g.Kills.Bosses++
	}
	if cause.Attacker == g.hero && b.Bounty.Pays(&g.Rand) && coins > 0 {
		g.findCoins(coins)
	}
}

func (g *Game) findCoins(coins int) {
	g.Say("@yYou find " + Coins(coins) + ".")
	g.EarnCoins(coins)
}

const bountyChance = 25

// payBounty follows the player's kill of a monster in a game that has a use for coins.
func (g *Game) payBounty(b *Being) {
	if coins := g.scripts.Bounty(b); coins > 0 && g.Rand.Percent(bountyChance) {
		g.findCoins(coins)
	}
}

// EarnCoins puts coins that the player has won into its purse.
func (g *Game) EarnCoins(n int) {
	p, won := &g.Player, clamp(n, 0, MaxNumber)
	p.Coins, p.CoinsEarned = min(p.Coins+won, MaxNumber), min(p.CoinsEarned+won, MaxNumber)
	if g.Campaign != nil {
		g.score("coin", won, 0)
	}
}
