package engine

import "strconv"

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
