package engine

import "drl/engine/grid"

// Mind is a monster's AI and what a stock one remembers.
type Mind struct {
	Type   string // the AI whose states run
	State  string
	Origin string // the AI it was made with, whose OnAttacked runs
	Stock  bool   // a stock AI has set the fields below

	AttackChance int
	Boredom      int  // decisions since it last saw the player or was wounded
	Assigned     bool // MoveTo is a destination still to be reached
	MoveTo       grid.Coord

	Awake   bool
	Wounded bool       // since its last decision
	Steps   int        // left of a charge, a burst, a stagger or a plan
	Pause   int        // decisions until it fires again or calms down; or, spent without rockets
	Heading grid.Coord // of a charge; or the square that a wind-up aims at
	LastHP  int
}

// StockAI is one of the built-in AIs.
type StockAI struct {
	ID, Doc string
	decide  func(g *Game, b *Being)
	wounded func(g *Game, b *Being)
}

// StockAIs lists the built-in AIs.
var StockAIs = []StockAI{
	{"baron_ai", "Shoots or advances; fetches and uses armor and healing packs.", gunner{loots: true, advance: (*Game).approach}.decide,
		nil},
	{"former_ai", "As baron_ai, but circles the player and keeps its distance.", gunner{loots: true, advance: (*Game).circle}.decide, nil},
	{"melee_ranged_ai", "Shoots or closes in to strike.", gunner{advance: (*Game).rush}.decide, nil},
	{"ranged_ai", "Shoots, and closes in half-heartedly.", gunner{advance: (*Game).drift}.decide, nil},
	{"flee_ranged_ai", "Shoots, and retreats from close quarters.", gunner{advance: (*Game).keepAway}.decide, nil},
	{"sequential_ai", "Fires long bursts, with pauses between them.", decideBursts, breakBurst},
	{"archvile_ai", "Raises corpses, and winds up before each shot.", decideRaiser, nil},
	{"demon_ai", "Hunts in packs, with melee alone.", decidePack, (*Game).alertKin},
	{"lostsoul_ai", "Drifts, then charges in a straight line.", decideCharger, nil},
	{"melee_seek_ai", "Waits until the player is near, then never gives up.", decideStalker, nil},
	{"spawnonly_ai", "On one decision in its being's spawnchance (4), spawns a { name =, amt = } of its spawnlist, or else three lostsoul.",
		decideSpawner, nil},
	{"teleboss_ai", "On one decision in its being's telechance (10), teleports to within its teleradius (5) of the player, or away.",
		decideTeleporter, nil},
	{"cyberdemon_ai", "Pursues without rest, and never runs out of rockets for long.", decideArtillery, nil},
	{"mastermind_ai", "Fires whenever it can, and staggers under heavy fire.", decideOverseer, nil},
	{"jc_ai", "Sleeps until disturbed, then summons, teleports and fires.", decideSummoner, woundSummoner},
}

// Thinking is the state in which a stock AI decides.
const Thinking = "thinking"

// The settings of spawnonly_ai and teleboss_ai, unless a being has its own.
const (
	SpawnChance = 4
	TeleChance  = 10
	TeleRadius  = 5
)

const (
	patience    = 8 // decisions spent on an unseen player
	neverSeen   = 1000
	pathedDelay = 200 // the cost of a blocked step, for those that path
	blindDelay  = 500
)

// InitMind readies a monster for the stock AIs.
func (b *Being) InitMind() {
	m := &b.Mind
	m.Stock, m.State, m.Boredom, m.LastHP = true, Thinking, neverSeen, b.HP
}

// Decide makes one decision, which always takes time.
func (ai *StockAI) Decide(g *Game, b *Being) {
	if !b.Placed || g.hero == nil || !g.hero.Placed {
		b.spend(actionCost)
		return
	}
	before := b.SCount
	ai.decide(g, b)
	b.Mind.Wounded = false
	if b.SCount == before {
		b.spend(pathedDelay)
	}
}

// Wounded is the AI's OnAttacked.
func (ai *StockAI) Wounded(g *Game, b *Being) {
	b.Mind.Wounded, b.Mind.Boredom, b.Mind.Assigned = true, 0, false
	if ai.wounded != nil && b.Placed && g.hero != nil {
		ai.wounded(g, b)
	}
}

// observe updates a monster's boredom, and returns the player's distance and
// whether it is in sight.
func (g *Game) observe(b *Being) (distance int, sees bool) {
	if sees = g.InSight(b, g.hero.Pos); sees {
		b.Mind.Boredom = 0
	} else {
		b.Mind.Boredom = min(b.Mind.Boredom+1, neverSeen)
	}
	return b.Pos.Distance(g.hero.Pos), sees
}

func (b *Being) remembers(decisions int) bool { return b.Mind.Boredom <= decisions || b.Is(BFHunting) }

func (g *Game) attackChance(b *Being) int {
	return min(Scale(b.Mind.AttackChance, g.Difficulty.Speed), 90)
}

func (g *Game) daresToFire(b *Being) bool { return g.Rand.Percent(g.attackChance(b)) }

// OutOfAmmo reports whether a monster can neither shoot nor reload.
func (b *Being) OutOfAmmo() bool {
	gun := b.Weapon()
	return !gun.IsGun() || !gun.Loaded() && !b.CanReload(gun)
}

// Shoot fires at a square, or reloads if need be.
func (g *Game) Shoot(b *Being, at grid.Coord) bool {
	if gun := b.Weapon(); gun.readyToFire() {
		return g.Fire(b, gun, at, false) || !b.active()
	}
	return g.Reload(b)
}

// HealingPack returns a pack that a monster can heal with, or nil.
func (b *Being) HealingPack() *Item {
	for _, it := range b.Inventory {
		if it.Is(IFAIHealPack) {
			return it
		}
	}
	return nil
}

// Heal uses a monster's healing pack, at twice the usual cost.
func (g *Game) Heal(b *Being) bool {
	pack := b.HealingPack()
	if pack == nil || !g.Use(b, pack) {
		return false
	}
	b.spend(actionCost)
	return true
}
