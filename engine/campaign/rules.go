// Package campaign holds a mod's difficulty, its level set and its score set as
// plain data, with the arithmetic of each. Saves store them under these names.
// It knows no file, being or game in play.
package campaign

import "drl/engine/expr"

// LifeRule is how spare lives are earned.
type LifeRule string

// The rules. With Endless, a level can be tried any number of times.
const (
	ByCoins LifeRule = "coins"
	ByScore LifeRule = "score"
	Endless LifeRule = "none"
)

// Rules is one difficulty with all that it refers to.
type Rules struct {
	ID, Name string
	Base     int // the stock difficulty that the other rules see

	Levels                 *LevelSet // nil for the stock episode
	Events                 map[string]Event
	StartStage, FinalStage int // a FinalStage of 0 is the last

	Lives                        LifeRule
	StartingLives                int
	CoinsPerLife, ScorePerLife   int // 0 for never
	CountUnscaled                bool
	RollBackScore, RollBackCoins bool

	SpeedScale, StageStep float64
	Timescale, Warmup     float64 // a Warmup of 0 is the Timescale
	Mercy                 Mercy

	ScoreScale               float64
	ShortestRun              int
	LivesBonus, PerfectBonus float64
}

// Mercy slows enemies down for a player who keeps dying on one level.
type Mercy struct {
	LossDelay, Reductions, SpawnStreak int
	MidSpeed, MinSpeed                 float64
}

// Defaults returns the difficulty of a file that sets nothing.
func Defaults(id string) Rules {
	return Rules{
		ID: id, Name: id, Base: 2, StartStage: 1, Lives: ByCoins, SpeedScale: 1, Timescale: 1, ScoreScale: 1, ShortestRun: 3,
		Mercy: Mercy{MinSpeed: -1},
	}
}

// WarmupTicks is how long a level's warm-up lasts.
const WarmupTicks = 50

// Pace returns the factor on enemies' speed and the arena clock, that many ticks into a level.
func (r *Rules) Pace(ticks int) float64 {
	if ticks < WarmupTicks && r.Warmup > 0 {
		return r.Warmup
	}
	return r.Timescale
}

// Speed returns what an enemy's own speed becomes after that many steps of mercy.
func (r *Rules) Speed(own, stage, ticks, steps int) int {
	// The conversions keep a processor from fusing a multiplication with an addition.
	scaled := float64(float64(own) * (r.SpeedScale + float64(r.StageStep*float64(stage-1))) * r.Pace(ticks))
	if steps > 0 {
		scaled += max(float64(float64(steps)*r.Mercy.MidSpeed), float64(r.Mercy.MinSpeed*scaled))
	}
	const slack = 1e-9 // a half that decimals give is a half, whatever binary makes of it
	return int(min(max(expr.Round(scaled+slack), 10), 255))
}

// CanRestart reports whether the player can ever have a life to spare.
func (r *Rules) CanRestart() bool {
	return r.Lives == Endless || r.StartingLives > 0 || r.LivesEarned(1<<30, 1<<30) > 0
}

// LivesEarned returns the lives that so many coins and points are worth.
func (r *Rules) LivesEarned(coins, points int) int {
	switch {
	case r.Lives == ByCoins && r.CoinsPerLife > 0:
		return coins / r.CoinsPerLife
	case r.Lives == ByScore && r.ScorePerLife > 0:
		return points / r.ScorePerLife
	}
	return 0
}
