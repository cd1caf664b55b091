package engine

import (
	"math"
	"strconv"
)

// Tactic is how the player is moving.
type Tactic int

// The tactics. A tired player cannot run.
const (
	Cautious Tactic = iota
	Running
	Tired
)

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

func (g *Game) running(b *Being) bool { return b.IsPlayer && g.Player.Tactic == Running }

// StartRunning begins a run of the player's full running time.
func (g *Game) StartRunning() { g.Player.Tactic, g.Player.RunLeft = Running, g.Player.RunningTime }

func (g *Game) toggleRunning() bool {
	switch {
	case g.hero.Is(BFBerserk):
		return g.refuse(g.hero, "You are too furious to pace yourself.")
	case g.Player.Tactic == Tired:
		return g.refuse(g.hero, "You are too tired to run.")
	case g.Player.Tactic == Running:
		g.stopRunning()
	default:
		g.StartRunning()
		g.hero.spend(100)
		g.Say("You break into a run.")
	}
	return true
}

func (g *Game) stopRunning() {
	g.Player.Tactic = Tired
	g.Say("You slow down, out of breath.")
}

func (g *Game) tickRunning() {
	if g.Player.Tactic != Running {
		return
	}
	if g.Player.RunLeft--; g.Player.RunLeft <= 0 {
		g.stopRunning()
	}
}

// MaxExpLevel is the highest experience level.
const MaxExpLevel = 25

// expHundreds holds the totals for levels 2 to MaxExpLevel.
var expHundreds = [MaxExpLevel - 1]int{
	5, 15, 40, 70, 110, 160, 220, 300, 400, 500, 600, 700,
	800, 1000, 1200, 1400, 1600, 2000, 3000, 4000, 5000, 6000, 7000, 9000,
}

// ExpFor returns the experience at which a level is reached.
func ExpFor(level int) int {
	if level < 2 {
		return 0
	}
	return 100 * expHundreds[min(level, MaxExpLevel)-2]
}

// Scale returns n times a factor, rounded half to even.
func Scale(n int, factor float64) int { return Round(float64(n) * factor) }

// Round rounds half to even, within [MaxNumber]; NaN gives 0.
func Round(x float64) int {
	if math.IsNaN(x) {
		return 0
	}
	return int(math.RoundToEven(max(-MaxNumber, min(x, MaxNumber))))
}

// AddExp gives the living player experience, scaled by its factor.
func (g *Game) AddExp(n int) {
	if g.hero == nil || g.Ending == Died {
		return
	}
	p := &g.Player
	p.Exp = clamp(p.Exp+Scale(n, p.ExpFactor), -MaxNumber, MaxNumber)
	for range MaxExpLevel {
		if p.ExpLevel < MaxExpLevel && p.Exp >= ExpFor(p.ExpLevel+1) {
			g.LevelUp()
		}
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

// LevelUp raises the player's experience level and has a trait picked.
func (g *Game) LevelUp() {
	if g.Player.ExpLevel >= MaxExpLevel {
		return
	}
	g.Player.ExpLevel++
	level := g.Player.ExpLevel
	g.Say("@yYou reach experience level " + strconv.Itoa(level) + ".")
	if g.Check(Call{Hook: OnPreLevelUp, Number: level}) {
		g.scripts.PickTrait()
		g.Notify(Call{Hook: OnLevelUp, Number: level})
	}
}

// TraitRank counts the player's picks of a trait.
func (p *Player) TraitRank(nid int) int {
	rank := 0
	for _, picked := range p.Traits {
		if picked == nid {
			rank++
		}
	}
	return rank
}
