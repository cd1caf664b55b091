package engine

import (
	"fmt"
	"slices"
)

// dropGems leaves a dead spawn's gems, as one pile, even over the void.
func (g *Game) dropGems(a *Arena, b *Being) {
	i := slices.IndexFunc(a.Bearers, func(bearer Bearer) bool { return bearer.UID == b.UID })
	if i < 0 {
		return
	}
	gems := a.Bearers[i].Gems
	a.Bearers = slices.Delete(a.Bearers, i, i+1)
	if gems <= 0 {
		return
	}
	if pile := g.Level.ItemAt(b.Pos); pile != nil && pile.ID == a.Plan.GemID {
		pile.Ammo = min(pile.Ammo+gems, MaxNumber)
	} else if pile = g.scripts.NewItem(a.Plan.GemID); pile != nil {
		if at, found := g.DropSpot(b.Pos, NoItems|NoBlock); found && g.detach(pile) {
			pile.Ammo = gems
			g.putItem(pile, at)
		} else {
			g.DestroyItem(pile)
		}
	}
}

// endArenaAction follows each action of the player's, when its sight is up to date.
func (g *Game) endArenaAction(a *Arena) {
	if !a.Fired && g.Playing {
		g.collectGems(a)
	}
	a.Fired = false
	g.checkGoal(a)
}

func (g *Game) collectGems(a *Arena) {
	before := a.Hand.Level
	for _, it := range slices.Clone(g.Level.Items) {
		if !it.gone && it.ID == a.Plan.GemID && g.Level.Lit(it.Pos, Visible) {
			a.Hand.Collect(&a.Plan.Rules, int64(it.Ammo))
			g.scoreGems(it.Ammo)
			g.DestroyItem(it)
		}
	}
	if a.Hand.Level > before {
		g.Say(fmt.Sprintf("@yYour hand grows to level %d: %d daggers a shot.", a.Hand.Level, a.Daggers()))
	}
}

// onArenaPrize reports whether the player stands on gems or the dagger, which are never carried.
func (g *Game) onArenaPrize() bool {
	a, it := g.Level.Arena, g.Level.ItemAt(g.hero.Pos)
	return a != nil && it != nil && (it.ID == a.Plan.GemID || it.ID == a.Plan.DaggerID)
}
