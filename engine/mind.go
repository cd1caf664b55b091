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
	alone   func(g *Game, b *Being) // decides for a friend with no foe in sight; nil wanders
	group   string                  // of a being that names none
}

// StockAIs lists the built-in AIs.
var StockAIs = []StockAI{
	{ID: "baron_ai", Doc: "Shoots or advances; fetches and uses armor and healing packs.",
		decide: gunner{loots: true, advance: (*Game).approach}.decide},
	{ID: "former_ai", Doc: "As baron_ai, but circles the player and keeps its distance.",
		decide: gunner{loots: true, advance: (*Game).circle}.decide},
	{ID: "melee_ranged_ai", Doc: "Shoots or closes in to strike.", decide: gunner{advance: (*Game).rush}.decide},
	{ID: "ranged_ai", Doc: "Shoots, and closes in half-heartedly.", decide: gunner{advance: (*Game).drift}.decide},
	{ID: "flee_ranged_ai", Doc: "Shoots, and retreats from close quarters.", decide: gunner{advance: (*Game).keepAway}.decide},
	{ID: "sequential_ai", Doc: "Fires long bursts, with pauses between them.", decide: decideBursts, wounded: breakBurst},
	{ID: "archvile_ai", Doc: "Raises corpses, and winds up before each shot.", decide: decideRaiser},
	{ID: "demon_ai", Doc: "Hunts in packs, with melee alone.", decide: decidePack, wounded: (*Game).alertKin},
	{ID: "lostsoul_ai", Doc: "Drifts, then charges in a straight line.", decide: decideCharger},
	{ID: "melee_seek_ai", Doc: "Waits until the player is near, then never gives up.", decide: decideStalker},
	{ID: "spawnonly_ai", Doc: "On one decision in its being's spawnchance (4), spawns a { name =, amt = } of its spawnlist, or else three lostsoul.",
		decide: decideSpawner},
	{ID: "teleboss_ai", Doc: "On one decision in its being's telechance (10), teleports to within its teleradius (5) of the player, or away.",
		decide: decideTeleporter},
	{ID: "cyberdemon_ai", Doc: "Pursues without rest, and never runs out of rockets for long.", decide: decideArtillery},
	{ID: "mastermind_ai", Doc: "Fires whenever it can, and staggers under heavy fire.", decide: decideOverseer},
	{ID: "jc_ai", Doc: "Sleeps until disturbed, then summons, teleports and fires.", decide: decideSummoner, wounded: woundSummoner},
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

// Adopt readies a monster for this AI.
func (ai *StockAI) Adopt(g *Game, b *Being) {
	if ai.group != "" && b.Group == "" && !b.IsPlayer {
		g.SetGroup(b, ai.group)
	}
}

// face makes a monster's foe the quarry, and reports whether it has one. The caller puts g.rival
// back, as a hook may have another monster decide in the middle of this one's decision.
func (g *Game) face(b *Being) bool {
	foe := g.Foe(b)
	if g.rival = foe; foe == g.hero {
		g.rival = nil
	}
	return foe != nil
}

// quarry returns the foe of the monster that is deciding.
func (g *Game) quarry() *Being {
	if g.rival != nil {
		return g.rival
	}
	return g.hero
}

// Decide makes one decision, which always takes time.
func (ai *StockAI) Decide(g *Game, b *Being) {
	if !b.Placed || g.hero == nil || !g.hero.Placed {
		b.spend(actionCost)
		return
	}
	before, outer := b.SCount, g.rival
	defer func() { g.rival = outer }()
	ai.Adopt(g, b)
	switch {
	case g.face(b):
		ai.decide(g, b)
	case ai.alone != nil:
		ai.alone(g, b)
	default:
		g.Idle(b, false)
	}
	b.Mind.Wounded = false
	if b.SCount == before {
		b.spend(pathedDelay)
	}
}

// Wounded is the AI's OnAttacked.
func (ai *StockAI) Wounded(g *Game, b *Being) {
	b.Mind.Wounded, b.Mind.Boredom, b.Mind.Assigned = true, 0, false
	outer := g.rival
	defer func() { g.rival = outer }()
	if ai.wounded != nil && b.Placed && g.hero != nil && g.face(b) {
		ai.wounded(g, b)
	}
}

// observe updates a monster's boredom, and returns its foe's distance and
// whether it is in sight.
func (g *Game) observe(b *Being) (distance int, sees bool) {
	if sees = g.InSight(b, g.quarry().Pos); sees {
		b.Mind.Boredom = 0
	} else {
		b.Mind.Boredom = min(b.Mind.Boredom+1, neverSeen)
	}
	return b.Pos.Distance(g.quarry().Pos), sees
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

// Shoot fires at a square, or reloads if need be. A friend holds a shot that could hit its own side.
func (g *Game) Shoot(b *Being, at grid.Coord) bool {
	if gun := b.Weapon(); gun.readyToFire() {
		return !(b.Friendly() && g.Endangers(b, gun, at)) && (g.Fire(b, gun, at, false) || !b.active())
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
