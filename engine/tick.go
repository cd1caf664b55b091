package engine

const (
	// ActAt is the speed count at which a being acts.
	ActAt      = 5000
	maxSCount  = 10000
	actionCost = 1000
	// longestCommand ends a command after an hour of game time, in case a
	// script has stopped the player for good.
	longestCommand = 36000
)

// Turn is how far the present tick has got. A game rests either between two
// ticks or, with Prompting, inside the player's action.
type Turn struct {
	Next      int // index in Level.Beings of the next being to be reached
	Active    UID // whose action it is
	Prompting bool
	Waits     int // by the player in this action
}

// mostWaits ends an action whose time a script keeps giving back.
const mostWaits = 100

func (g *Game) wait() {
	g.hero.spend(actionCost)
	g.hero.Chain = 0
	g.Turn.Waits++
}

// Active returns the being whose turn it is, or nil.
func (g *Game) Active() *Being { return g.beings[g.Turn.Active] }

// OutOfTime reports whether the game has reached its tick limit.
func (g *Game) OutOfTime() bool { return g.Options.TickLimit > 0 && g.Time >= g.Options.TickLimit }

func (g *Game) timeGoesOn() bool {
	return !g.Over() && !g.OutOfTime() && (g.Interrupted == nil || !g.Interrupted())
}

func (g *Game) runToPrompt() {
	for end := g.Time + longestCommand; g.Time < end && g.timeGoesOn(); {
		g.step()
		if g.Turn.Prompting {
			return
		}
	}
}

func (g *Game) passTicks(n int) {
	for end := g.Time + min(n, MaxNumber); g.Time < end && g.timeGoesOn(); {
		if g.Turn.Prompting && g.Playing {
			g.wait()
		}
		g.step()
	}
}

// step runs on to the next resting point: the player's prompt, or the end of
// the tick.
func (g *Game) step() {
	if g.Turn.Prompting && g.prompt() {
		return
	}
	decays, regenerates := g.Time%50 == 0, g.Time%10 == 0
	for g.Playing && g.Turn.Next < len(g.Level.Beings) {
		passed, ready := nextReady(g.Level.Beings[g.Turn.Next:], regenerates, decays)
		if g.Turn.Next += passed; ready != nil && g.act(ready) {
			return
		}
	}
	g.endTick()
}

// nextReady gives beings their share of a tick until one may act, and says how many have had it.
func nextReady(beings []*Being, regenerates, decays bool) (passed int, ready *Being) {
	for i, b := range beings {
		if regenerates { // as it is on every tick that decays
			if decays && b.Ebbing() && b.HP > 1 {
				b.HP--
			}
			if b.HP < 20 && b.Is(BFRegenerate) {
				b.HP++
			}
		}
		if b.SCount = min(b.SCount+b.Speed, maxSCount); b.SCount >= ActAt {
			return i + 1, b
		}
	}
	return len(beings), nil
}

// act begins a being's action, and reports whether it awaits a command.
func (g *Game) act(b *Being) bool {
	g.Turn.Active, b.LastPos = b.UID, b.Pos
	g.cellHook(OnCellEnter, g.Level.Cell(b.Pos), b.Pos, b)
	if b.IsPlayer {
		if g.Playing {
			g.tickAffects()
			g.tickRunning()
			g.tickEquipment()
			if g.hasPerks() {
				g.ready(b)
			}
		}
		return g.prompt()
	}
	if (!g.hasPerks() || !g.Playing || g.ready(b)) && !b.gone && g.Playing {
		if b.Mind.Origin != "" {
			g.scripts.Think(b)
		}
		g.own(&b.Thing, Call{Hook: OnAction, Being: b})
	}
	g.endAction(b)
	return false
}

// prompt readies the player for a command, or ends the action if its time is
// spent. It reports which.
func (g *Game) prompt() bool {
	hero := g.hero
	g.Turn.Prompting = false
	g.UpdateSight()
	if g.Playing && hero.SCount >= ActAt {
		g.stepOnItem(hero)
	}
	if !g.Playing || hero.SCount < ActAt || g.Turn.Waits >= mostWaits {
		g.Turn.Waits = 0
		g.ticked(playerActed)
		g.endAction(hero)
		g.UpdateSight()
		return false
	}
	g.UpdateSight()
	g.meetVaults()
	g.Player.BeingsInView = g.countVisible()
	if weapon := hero.Weapon(); g.Options.God && weapon.IsGun() {
		weapon.Ammo = max(weapon.Ammo, weapon.AmmoMax)
	}
	g.Turn.Prompting = true
	return true
}

func (g *Game) endAction(b *Being) {
	if g.hasPerks() && g.Playing {
		g.poll(OnPerkPostAction).tellEquipped(b)
	}
	if b.SCount >= ActAt {
		b.SCount = ActAt - actionCost + b.SCount%actionCost
	}
	g.Turn.Active, b.Dodged = 0, false
}

func (g *Game) endTick() {
	g.Turn.Next = 0
	g.Level.Ticks++
	g.ticked(beforeOnTick)
	if g.hasPerks() {
		g.tickPerks()
	}
	g.notify(nil, Call{Hook: OnTick})
	if len(g.Level.Timers.Queue) > 0 {
		g.runTimers()
	}
	if g.Level.Ticks%100 == 0 {
		g.respawn()
	}
	if g.Player.NukeTime > 0 {
		g.countDownNuke()
	}
	g.Time++
	if !g.Playing {
		g.moveOn()
	}
}
