package engine

// Talks reports whether a being has an OnAct, which a bump runs unless its OnCanAct refuses.
func (b *Being) Talks() bool { return b.HasHook(OnBeingAct) && !b.IsPlayer }

// GivesWay reports whether [Pass] is sure to change places with a being. One that talks and
// is no ally stands its ground, so that it can guard a door.
func (b *Being) GivesWay() bool { return b.Friendly() && !b.Is(BFSessile) && (b.Ally() || !b.Talks()) }

// bump is the player's step at a monster.
func (g *Game) bump(b *Being) bool {
	at, from := b.Pos, g.hero.Pos
	if b.Talks() {
		call := Call{Hook: OnBeingCanAct, Being: b, Other: g.hero}
		if g.own(&b.Thing, call) != Refused {
			call.Hook = OnBeingAct
			g.own(&b.Thing, call)
			return true
		}
		if g.Level.BeingAt(at) != b || g.hero.Pos != from || !g.Playing {
			return true // OnCanAct has done more than answer
		}
	}
	if b.Friendly() {
		return g.changePlaces(b)
	}
	return g.Attack(g.hero, at)
}

func (g *Game) changePlaces(b *Being) bool {
	switch hero := g.hero; {
	case hero.Is(BFSessile):
		return g.refuse(hero, "You cannot move.")
	case b.Is(BFSessile) || g.Level.Blocked(b.Pos) || g.Level.Void(b.Pos):
		return g.refuse(hero, Capital(b.Title(true))+" does not make way.")
	}
	g.Exchange(g.hero, b.Pos)
	g.stepTo(g.hero, g.hero.Pos)
	return true
}

// StandsGround reports whether a bump may neither move nor fight a being, which may be nil.
func (b *Being) StandsGround() bool { return b != nil && (b.Friendly() || b.Talks()) && !b.GivesWay() }
