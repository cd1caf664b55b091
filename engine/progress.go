package engine

import (
	"fmt"
	"maps"
	"slices"

	"drl/engine/campaign"
)

// Progress is the state of a game under a mod's difficulty. Saves store it under these names.
type Progress struct {
	// Rules and Floors never change, so copies of a game share them.
	Rules  *campaign.Rules
	Floors []campaign.Floor

	Stage              int
	Lives, LivesEarned int
	Unscaled           int   // the score, had the difficulty no scale
	Unlocked           []int // checkpoints, in this game
	Found              map[string]bool
	OnEntry            Winnings // to this level

	Deaths, Mercy, Streak int // on this level: deaths, steps of mercy, and kills toward undoing one
	Run                   KillRun
	Runs                  int // that have scored on this level
}

// Winnings are what a difficulty may take back with a life.
type Winnings struct{ Score, Unscaled, Coins, CoinsEarned int }

// Fallen is the outcome, for a moment, of a player who has died with a life to
// spare. Whoever gave the command must restart the level.
const Fallen Outcome = "fallen"

// BeginCampaign puts a game that has no player yet under a mod's difficulty.
func (g *Game) BeginCampaign(rules *campaign.Rules) {
	g.Campaign = &Progress{Rules: rules, Floors: rules.Floors(g.Seed), Stage: rules.StartStage, Lives: rules.StartingLives}
	g.Difficulty.Name = rules.Name
	g.Bounties = g.Bounties || rules.Lives == campaign.ByCoins && rules.CoinsPerLife > 0
}

func (p *Progress) clone() *Progress {
	if p == nil {
		return nil
	}
	c := *p
	c.Unlocked, c.Found = slices.Clone(p.Unlocked), maps.Clone(p.Found)
	return &c
}

// FloorAt returns the campaign's floor at a depth; past the last, a bare one of the last stage.
func (p *Progress) FloorAt(depth int) campaign.Floor {
	if depth >= 1 && depth <= len(p.Floors) {
		return p.Floors[depth-1]
	}
	return campaign.Floor{Stage: p.Stage}
}

// LevelSet reports whether the game's levels are those of a mod's level set.
func (g *Game) LevelSet() bool {
	return g.Campaign != nil && g.Campaign.Rules.Levels != nil && !g.Options.OneLevel
}

// readyFloor readies the campaign for a level that is about to be built.
func (g *Game) readyFloor(p *Progress, to Destination) {
	if p.Deaths, p.Mercy, p.Streak, p.Run, p.Runs = 0, 0, 0, (KillRun{}), 0; !g.Options.OneLevel {
		p.Stage = p.FloorAt(to.Depth).Stage
	}
}

// arrive follows the building of a level.
func (g *Game) arrive(p *Progress) {
	if !g.Level.Flags.Has(LFBonus) {
		g.callBack(p.FloorAt(g.Player.Depth).Before)
	}
	p.OnEntry = Winnings{g.Player.Score, p.Unscaled, g.Player.Coins, g.Player.CoinsEarned}
}

// callBack runs the level set's scripts that stand before or after the present floor.
func (g *Game) callBack(names []string) {
	for _, name := range names {
		if g.LevelSet() {
			g.scripts.CallBack(name)
		}
	}
}

// advance follows the leaving of a level, and wins the game if it was the last.
func (g *Game) advance(p *Progress, to Destination) {
	if g.Options.OneLevel || to.Special != "" || to.Depth <= g.Player.Depth {
		return
	}
	g.beat(p)
	if g.LevelSet() && to.Depth > len(p.Floors) || p.Rules.FinalStage > 0 && p.FloorAt(to.Depth).Stage > p.Rules.FinalStage {
		g.Win()
	}
}

func (g *Game) beat(p *Progress) {
	floor := p.FloorAt(g.Player.Depth)
	for _, id := range floor.Unlocks {
		if !slices.Contains(p.Unlocked, id) {
			p.Unlocked = append(p.Unlocked, id)
			g.Say("@GYou have reached a checkpoint.")
		}
	}
	g.callBack(floor.After)
}

// pace gives a monster the speed that the difficulty makes of its own. A speed
// that a script has written since stands, and scales from there.
func (g *Game) pace(p *Progress, b *Being) {
	if b.IsPlayer || b.Speed == 0 {
		return
	}
	if b.PacedSpeed == 0 {
		b.OwnSpeed = b.Speed
	} else if b.Speed != b.PacedSpeed {
		b.OwnSpeed = roundDiv(int64(b.OwnSpeed)*int64(b.Speed), int64(b.PacedSpeed))
	}
	b.Speed = p.Rules.Speed(b.OwnSpeed, p.Stage, g.Level.Ticks, p.Mercy)
	b.PacedSpeed = b.Speed
}

func (g *Game) paceAll(p *Progress) {
	for _, b := range g.Level.Beings {
		g.pace(p, b)
	}
}

func (g *Game) tickCampaign(p *Progress) {
	if g.Level.Ticks == campaign.WarmupTicks {
		g.paceAll(p)
	}
	if p.Run.Length > 0 && g.Time-p.Run.LastKill >= runGap {
		g.endRun(p)
	}
}

// harden counts a kill toward undoing a step of mercy.
func (g *Game) harden(p *Progress) {
	if p.Streak++; p.Streak == p.Rules.Mercy.SpawnStreak {
		p.Streak, p.Mercy = 0, max(p.Mercy-1, 0)
		g.paceAll(p)
	}
}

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

// spendLife follows the player's death, and reports whether the game goes on.
func (g *Game) spendLife(p *Progress) bool {
	g.endRun(p)
	left := ""
	if p.Rules.Lives != campaign.Endless {
		if p.Lives <= 0 {
			return false
		}
		p.Lives--
		left = fmt.Sprintf(" Spare lives left: %d.", p.Lives)
	}
	if p.Deaths, p.Streak = p.Deaths+1, 0; p.Deaths > p.Rules.Mercy.LossDelay {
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
	return true
}

// Rewind turns a [Fallen] game into entry, a game resumed from the moment of
// [Game.OnArrival], with what outlasts a death. [Game.EnterAgain] is next.
func (g *Game) Rewind(entry *Game) {
	p := g.Campaign
	if p.Runs = 0; p.Rules.RollBackScore {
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
	g.Outcome, g.Ending, g.hero.HP, g.Player.KilledBy = Undecided, Undecided, g.hero.HPMax, ""
	built := g.Build(to)
	g.Campaign.Deaths, g.Campaign.Mercy = kept.Deaths, kept.Mercy
	return built
}
