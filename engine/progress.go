package engine

import (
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

// floorAt returns the campaign's floor at a depth; past the last, a bare one of the last stage.
func (p *Progress) floorAt(depth int) campaign.Floor {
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
func (g *Game) readyFloor(p *Progress) {
	p.Deaths, p.Mercy, p.Streak, p.Run, p.Runs = 0, 0, 0, (KillRun{}), 0
	if !g.Options.OneLevel {
		p.Stage = p.floorAt(g.Player.Depth).Stage
	}
}

// arrive follows the building of a level.
func (g *Game) arrive(p *Progress) {
	if !g.Level.Flags.Has(LFBonus) && g.Level.Returns == 0 {
		g.callBack(p.floorAt(g.Player.Depth).Before)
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
	if g.LevelSet() && to.Depth > len(p.Floors) || p.Rules.FinalStage > 0 && p.floorAt(to.Depth).Stage > p.Rules.FinalStage {
		g.Win()
	}
}

func (g *Game) beat(p *Progress) {
	floor := p.floorAt(g.Player.Depth)
	for _, id := range floor.Unlocks {
		if !slices.Contains(p.Unlocked, id) {
			p.Unlocked = append(p.Unlocked, id)
			g.Say("@GYou have reached a checkpoint.")
		}
	}
	if l := &g.Level; !l.Beaten {
		l.Beaten = l.Persistent
		g.callBack(floor.After)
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
