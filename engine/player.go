package engine

// Player is what the player has beyond its being, [Game.Hero].
type Player struct {
	UID           UID
	Depth         int
	Class         int
	Exp, ExpLevel int
	ExpFactor     float64
	Score         int
	Coins         int // in the purse
	CoinsEarned   int // in this game, whatever has been spent
	Won           bool
	NukeTime      int

	Tactic               Tactic
	RunningTime, RunLeft int

	Affects      []Affect
	Traits       []int // numeric ids, in the order picked
	BeingsInView int   // at the last prompt, the player too
	HeavyBlows   int   // melee hits toward a berserker's rage
	KataReady    bool  // a dodge has made the next pistol shot quick

	KilledBy    string
	KilledMelee bool
}

// MakePlayer turns a being fresh from [Game.AddBeing] into the player.
func (g *Game) MakePlayer(b *Being) {
	b.IsPlayer, b.HP, b.HPMax, b.HPNominal, b.SCount = true, 50, 50, 50, ActAt-actionCost
	g.hero = b
	g.Player = Player{UID: b.UID, ExpLevel: 1, ExpFactor: g.Difficulty.ExpFactor, RunningTime: 30}
}
