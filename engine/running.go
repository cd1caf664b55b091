package engine

// Tactic is how the player is moving.
type Tactic int

// The tactics. A tired player cannot run.
const (
	Cautious Tactic = iota
	Running
	Tired
)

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
	g.Player.RunLeft--
	if g.Player.RunLeft <= 0 {
		g.stopRunning()
	}
}
