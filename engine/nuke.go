package engine

import (
	"strconv"

	"drl/engine/grid"
)

const nukeDamage = 6000

// ArmNuke starts the countdown, with the bomb on b's square.
func (g *Game) ArmNuke(b *Being, ticks int) {
	g.Player.NukeTime = ticks
	if bomb := g.Catalog.FindCell("nukecell"); bomb != 0 && b.Placed && !g.Level.CellAt(b.Pos).Is(CFCritical) {
		g.Level.SetCell(b.Pos, bomb)
	}
}

func (g *Game) countDownNuke() {
	g.Player.NukeTime--
	switch left := g.Player.NukeTime; {
	case left == 0:
		g.detonate()
	case left%600 == 0:
		g.Say("@RDetonation in " + strconv.Itoa(left/600) + " min.")
	case left < 600 && left%100 == 0, left < 100 && left%10 == 0:
		g.Say("@RDetonation in " + strconv.Itoa(left/10) + " s.")
	}
}

func (g *Game) detonate() {
	if g.Next != (Destination{}) && g.Level.Persistent {
		g.Player.NukeTime = 1 // it waits for the player's return
		return
	}
	g.Statistics["levels_nuked"]++
	if g.Next != (Destination{}) {
		return // the player has left in this very tick
	}
	g.Level.Flags.Set(LFNuked, true)
	g.Say("@LEverything goes white.")
	g.Emit(Event{Kind: EventBlink, Color: White, Delay: 400})
	g.Flatten()
	g.Hurt(g.hero, Blow{Amount: nukeDamage, Type: DamagePlasma, Blast: true})
	g.notify(nil, Call{Hook: OnNuked})
	g.UpdateSight()
}

// Flatten does to the level what a nuke does, square by square; the player is
// not hurt.
func (g *Game) Flatten() {
	l := &g.Level
	for c := range grid.Full.Coords() {
		cell, border := l.CellAt(c), !grid.Inner.Contains(c) && l.Lit(c, Permanent)
		if !border && (cell.Is(CFBlockMove) || cell.Is(CFCorpse) || cell.Is(CFNukable)) {
			l.SetCell(c, l.ruin(cell))
		}
		if b := l.BeingAt(c); b != nil && !b.IsPlayer {
			g.Kill(b, true, Blow{})
		}
		if it := l.ItemAt(c); it != nil && !it.Is(IFNukeResist) {
			g.TryDestroyItem(c)
		}
	}
}
