package engine

import (
	"fmt"

	"drl/engine/campaign"
)

// Winnings are what a difficulty may take back with a life.
type Winnings struct{ Score, Unscaled, Coins, CoinsEarned int }

// Fallen is the outcome, for a moment, of a player who has died with a life to
// spare. Whoever gave the command must restart the level.
const Fallen Outcome = "fallen"

// earnLives gives the lives that coins or points have brought, each only once.
func (g *Game) earnLives(p *Progress) {
	points := g.Player.Score
	if p.Rules.CountUnscaled {
		points = p.Unscaled
	}
	if earned := p.Rules.LivesEarned(g.Player.CoinsEarned, points); earned > p.LivesEarned {
		p.Lives, p.LivesEarned = min(p.Lives+earned-p.LivesEarned, MaxNumber), earned
		g.Say(fmt.Sprintf("@GYou earn a life, and have %d to spare.", p.Lives))
	}
}

// spendLife follows the player's death, and makes the outcome [Fallen] if the game goes on.
func (g *Game) spendLife(p *Progress) {
	g.endRun(p)
	left := ""
	if p.Rules.Lives != campaign.Endless {
		if p.Lives <= 0 {
			return
		}
		p.Lives--
		left = fmt.Sprintf(" Spare lives left: %d.", p.Lives)
	}
	p.Deaths, p.Streak = p.Deaths+1, 0
	if p.Deaths > p.Rules.Mercy.LossDelay {
		p.Mercy = min(p.Mercy+1, p.Rules.Mercy.Reductions)
	}
	g.Ask(Question{Kind: AskEnter, Text: "@yThe level begins again." + left})
	if p.Rules.RollBackScore {
		g.Player.Score, p.Unscaled = p.OnEntry.Score, p.OnEntry.Unscaled
	}
	if p.Rules.RollBackCoins {
		g.Player.Coins, g.Player.CoinsEarned = p.OnEntry.Coins, p.OnEntry.CoinsEarned
	}
	g.Outcome = Fallen
}

// Rewind turns a [Fallen] game into entry, a game resumed from the moment of
// [Game.OnArrival], with what outlasts a death. [Game.EnterAgain] is next.
func (g *Game) Rewind(entry *Game) {
	p := g.Campaign
	p.Runs = 0
	if p.Rules.RollBackScore {
		p.Found = entry.Campaign.Found
	}
	entry.Player.Score, entry.Player.Coins, entry.Player.CoinsEarned = g.Player.Score, g.Player.Coins, g.Player.CoinsEarned
	if limit := g.Options.TickLimit; limit > 0 { // the time that was lost counts too
		entry.Options.TickLimit = max(limit-(g.Time-entry.Time), 1)
	}
	if saves := g.Statistics["save_count"]; saves > 0 {
		entry.Statistics["save_count"] = saves
	}
	entry.Campaign, entry.Clock, entry.Messages, entry.Said = p, g.Clock, g.Messages, g.Said
	entry.Prompter, entry.Observer, entry.OnArrival, entry.scripts = g.Prompter, g.Observer, g.OnArrival, g.scripts
	entry.Interrupted = g.Interrupted
	*g = *entry
	g.Level.catalog = &g.Catalog
}

// Rebuild stands in for [Game.Rewind] where scripts cannot be turned back: it
// makes the level again from its seed, for a healed player who keeps all else.
func (g *Game) Rebuild() bool {
	kept, to := *g.Campaign, Destination{Depth: g.Player.Depth}
	if g.Level.Flags.Has(LFBonus) {
		to.Special = g.Level.ID
	}
	g.Visits[g.place()]--
	g.Level.Persistent = g.Level.Returns > 0 // what earlier visits have done cannot be built again
	g.Level.Returns--
	g.endLevelPerks()
	g.Outcome, g.Ending, g.hero.HP, g.Player.KilledBy = Undecided, Undecided, g.hero.HPMax, ""
	built := g.Build(to)
	g.Campaign.Deaths, g.Campaign.Mercy = kept.Deaths, kept.Mercy
	return built
}
