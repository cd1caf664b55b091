package engine

import "slices"

// PeopleAIs lists the built-in AIs for those who are not there to be fought. They have no numeric ids.
var PeopleAIs = []StockAI{
	{ID: "idle_ai", Doc: "Stands where it is, whatever happens.", decide: stand, alone: stand},
	{ID: "follow_ai", Doc: `Keeps near the player and fights its enemies. Its ai_group is "player" unless it names another.`,
		decide: decideFollower, alone: (*Game).heel, group: playerGroup},
}

const (
	atHeel = 2 // a follower comes this near
	leash  = 5 // and gives chase no further than this from the player
)

func stand(_ *Game, b *Being) { b.spend(actionCost) }

func decideFollower(g *Game, b *Being) {
	foe := g.quarry()
	switch distance, sees := g.observe(b); {
	case distance == 1:
		g.Attack(b, foe.Pos)
	case b.Hostile():
		gunner{advance: (*Game).approach}.decide(g, b)
	case b.Pos.Distance(g.hero.Pos) > leash:
		g.heel(b)
	case sees && !b.OutOfAmmo() && g.daresToFire(b) && g.Shoot(b, foe.Pos):
	case b.OutOfAmmo() && foe.Pos.Distance(g.hero.Pos) <= leash && g.approach(b):
	case b.active():
		g.heel(b)
	}
}

// heel brings a follower to the player; once there it reloads, or waits.
func (g *Game) heel(b *Being) {
	far := b.Pos.Distance(g.hero.Pos) > atHeel || !g.Level.EyeContact(b.Pos, g.hero.Pos) || g.Level.CellAt(b.Pos).Is(CFHazard)
	if gun := b.Weapon(); far && g.approachPlayer(b) || gun.IsGun() && b.CanReload(gun) && g.Reload(b) {
		return
	}
	b.spend(blindDelay)
}

// callCompanions takes those who go with the player off the level, with any that found no room on it.
func (g *Game) callCompanions() (party []*Being) {
	for _, b := range slices.Concat(g.Level.Beings, g.LooseBeings) {
		if b.Is(BFCompanion) && b.Friendly() && (b.Placed || b.Order != 0) {
			g.unplaceBeing(b)
			b.Path, party = nil, append(party, b)
		}
	}
	g.LooseBeings = append(g.LooseBeings, party...)
	return party
}

func (g *Game) placeCompanions(party []*Being) {
	for _, b := range party {
		if at, found := g.DropSpot(g.hero.Pos, NoBeings|NoBlock|NoHarm|NoTele); found && !b.gone && !b.Placed {
			g.putBeing(b, at)
		}
	}
}
