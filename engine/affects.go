package engine

import "slices"

// Affect is a condition that the player is under.
type Affect struct {
	ID   string
	Left int // player actions; a negative number never runs out
}

// ExpiringAt is the number of actions left at which an affect warns of its end.
const ExpiringAt = 5

func (p *Player) affect(id string) int {
	return slices.IndexFunc(p.Affects, func(a Affect) bool { return a.ID == id })
}

// AffectTime returns the actions left of an affect; 0 if it is not active.
func (p *Player) AffectTime(id string) int {
	if i := p.affect(id); i >= 0 {
		return p.Affects[i].Left
	}
	return 0
}

// AddAffect starts an affect, or lengthens it.
func (g *Game) AddAffect(id string, actions int) {
	p := &g.Player
	switch i := p.affect(id); {
	case actions == 0:
	case i < 0:
		p.Affects = append(p.Affects, Affect{id, actions})
		g.Say(g.Catalog.Affects[id].StartText)
		g.affectHook(id, OnAffectAdd)
	case p.Affects[i].Left < 0:
	case p.Affects[i].Left+actions <= 0:
		g.RemoveAffect(id)
	default:
		p.Affects[i].Left = min(p.Affects[i].Left+actions, MaxNumber)
	}
}

// KeepAffect starts an affect, if it is not active, and makes it last for good.
func (g *Game) KeepAffect(id string) {
	if i := g.Player.affect(id); i >= 0 {
		g.Player.Affects[i].Left = ForGood
	} else {
		g.AddAffect(id, ForGood)
	}
}

// RemoveAffect ends an affect, if it is active.
func (g *Game) RemoveAffect(id string) {
	if i := g.Player.affect(id); i >= 0 {
		g.Player.Affects = slices.Delete(g.Player.Affects, i, i+1)
		g.affectHook(id, OnAffectRemove)
		g.Say(g.Catalog.Affects[id].DoneText)
	}
}

// Tint returns the screen tint of the strongest of the player's affects and perks.
func (g *Game) Tint() int {
	tint, strength := TintNormal, -1
	for _, a := range g.Player.Affects {
		if kind := g.Catalog.Affects[a.ID]; kind.Tint != TintNormal && kind.Strength > strength {
			tint, strength = kind.Tint, kind.Strength
		}
	}
	if g.hero != nil {
		for id := range g.hero.Perks.All() {
			if kind := g.Catalog.Perks[id]; kind.Tint != TintNormal && kind.Strength > strength {
				tint, strength = kind.Tint, kind.Strength
			}
		}
	}
	return tint
}

func (g *Game) affectHook(id string, hook Hook) {
	if g.Catalog.Affects[id].HasHook(hook) {
		g.scripts.Call(OwnerAffect, Call{Hook: hook, Text: id, Being: g.hero})
	}
}

func (g *Game) tickAffects() {
	p := &g.Player
	for _, a := range slices.Clone(p.Affects) {
		i := p.affect(a.ID)
		if i < 0 {
			continue
		}
		if p.Affects[i].Left == 1 {
			g.RemoveAffect(a.ID)
			continue
		}
		if p.Affects[i].Left > 0 {
			p.Affects[i].Left--
		}
		if p.Affects[i].Left == ExpiringAt {
			g.Say(g.Catalog.Affects[a.ID].EndingText)
		}
		g.affectHook(a.ID, OnAffectTick)
	}
}
