package check

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// mostTries is how often a monster that will not die, or a lever that stays, is tried.
const mostTries = 4

func inOrder[T any](p *player, list []T) []T {
	list = slices.Clone(list)
	if p.order.backwards {
		slices.Reverse(list)
	}
	return list
}

// attempt reports whether a thing is there to be tried once more.
func (p *player) attempt(t *engine.Thing, most int) bool {
	if !p.playing() || t.Gone() || !t.Placed || !p.canReach(t.Pos) || p.tries[t.UID] >= most {
		return false
	}
	p.tries[t.UID]++
	p.progress++
	return true
}

func (p *player) isAuthors(id string) bool {
	_, registered := p.game.Scripts().Ledger().Origins[id]
	return registered || p.checker.stock
}

func (p *player) killAll() {
	for _, b := range inOrder(p, p.g.Level.Beings) {
		if b.IsPlayer || b.Is(engine.BFInvulnerable) && !p.forced || !p.attempt(&b.Thing, mostTries) {
			continue
		}
		was, blow := p.hero.Pos, engine.Blow{Amount: 1, Attacker: p.hero, Weapon: p.hero.Weapon()}
		p.met[b.UID] = true
		if !p.g.Hurt(b, blow) && !b.Gone() {
			b.HP = 0
			p.g.Kill(b, false, blow)
		}
		p.notice(was)
	}
}

func (p *player) pullLevers() {
	for _, it := range inOrder(p, p.g.Level.Items) {
		if it.Type == engine.Lever && p.attempt(&it.Thing, mostTries) {
			p.pull(it)
		}
	}
}

func (p *player) pull(lever *engine.Item) {
	if p.goTo(lever.Pos) && !lever.Gone() {
		p.do(engine.Command{Verb: engine.Use, Item: lever.UID})
	}
}

// fiddle pulls levers at random, which solves a small puzzle, and tries everything anew.
func (p *player) fiddle() {
	const pulls = 30
	for range pulls {
		levers := slices.DeleteFunc(slices.Clone(p.g.Level.Items), func(it *engine.Item) bool {
			return it.Type != engine.Lever || !p.canReach(it.Pos)
		})
		if len(levers) > 0 && p.playing() {
			p.pull(levers[p.dice.Below(len(levers))])
		}
	}
	before := p.progress
	clear(p.tries)
	p.touched = [grid.Squares]engine.CellID{}
	p.take(steps((*player).killAll, (*player).takeItems, (*player).touchCells, (*player).breakCells))
	p.visited = (grid.Mask{})
	if p.progress < before+mostRounds {
		p.roam()
	}
	for uid := range p.tries {
		p.tries[uid] = mostTries
	}
}

func (p *player) takeItems() {
	for _, it := range inOrder(p, p.hero.Belongings()) {
		if p.playing() && p.tries[it.UID] == 0 { // a script has given it
			p.tries[it.UID]++
			p.handle(it)
		}
	}
	for _, it := range inOrder(p, p.g.Level.Items) {
		if it.Type == engine.Lever || !p.attempt(&it.Thing, mostTries) || !p.goTo(it.Pos) || it.Gone() {
			continue
		}
		if it.Hooks.Has(engine.OnItemEnter) {
			p.do(engine.Command{Verb: engine.Wait})
		}
		if it.Type != engine.Teleporter && !it.Gone() && p.hero.Pos == it.Pos {
			p.pickUp(it)
		}
	}
}

func (p *player) pickUp(it *engine.Item) {
	if i := slices.IndexFunc(p.hero.Inventory, func(it *engine.Item) bool { return !p.isAuthors(it.ID) }); !p.hero.HasRoomFor(it) &&
		len(p.hero.Inventory) > 0 {
		spare := p.hero.Inventory[max(i, 0)]
		p.tries[spare.UID] = mostTries
		p.g.DropItem(spare, p.hero.Pos)
	}
	p.do(engine.Command{Verb: engine.PickUp})
	p.handle(it)
}

// handle uses an item of the author's in each way that it can be, if the player has it.
func (p *player) handle(it *engine.Item) {
	if it.Gone() || it.Owner != p.hero.UID || !p.isAuthors(it.ID) || slices.Contains(carriers, it.ID) {
		return
	}
	if it.Type == engine.Pack {
		p.do(engine.Command{Verb: engine.Use, Item: it.UID})
	} else if it.Slot() != engine.NoSlot {
		worn := p.hero.Equipment[it.Slot()]
		if slices.Contains(p.hero.Equipment[:], it) {
			p.do(engine.Command{Verb: engine.TakeOff, Item: it.UID})
		}
		p.do(engine.Command{Verb: engine.Wear, Item: it.UID})
		p.do(engine.Command{Verb: engine.Wait})
		if p.hero.Weapon() == it {
			p.shoot()
		}
		if worn != nil {
			p.do(engine.Command{Verb: engine.Wear, Item: worn.UID})
		} else {
			p.do(engine.Command{Verb: engine.TakeOff, Item: it.UID})
		}
	}
}

// useSupplies drops, picks up and uses a pack, as a player may on a level that has no items.
func (p *player) useSupplies() {
	i := slices.IndexFunc(p.hero.Inventory, func(it *engine.Item) bool { return it.ID == "smed" })
	if i < 0 {
		return
	}
	pack := p.hero.Inventory[i]
	p.do(engine.Command{Verb: engine.Drop, Item: pack.UID})
	if pack.Placed && p.goTo(pack.Pos) {
		p.do(engine.Command{Verb: engine.PickUp})
	}
	p.do(engine.Command{Verb: engine.Use, Item: pack.UID})
}

func (p *player) shoot() {
	target := p.hero.Pos.Add(grid.XY(1, 0))
	if i := slices.IndexFunc(p.g.Level.Beings, func(b *engine.Being) bool { return !b.IsPlayer && p.canReach(b.Pos) }); i >= 0 {
		if b := p.g.Level.Beings[i]; p.goBeside(b.Pos) {
			target = b.Pos
		}
	}
	for _, verb := range []engine.Verb{engine.Fire, engine.Reload, engine.FireAlt, engine.ReloadAlt} {
		p.do(engine.Command{Verb: verb, Target: grid.Full.Clamp(target)})
	}
}

// touchCells stands on, opens, pushes and looks at the author's own cells.
func (p *player) touchCells() {
	const mostOfAKind = 12
	counts := map[engine.CellID]int{}
	for c := range grid.Full.Coords() {
		id, cell := p.g.Level.Cell(c), *p.g.Level.CellAt(c)
		if cell.Hooks == 0 || p.touched[c.Index()] != 0 || counts[id] >= mostOfAKind || !p.playing() || !p.isAuthors(cell.ID) ||
			p.checker.stock && cell.Is(engine.CFLiquid) {
			continue
		}
		if !p.g.Level.Blocked(c) && p.canReach(c) && p.goTo(c) {
			p.do(engine.Command{Verb: engine.Wait})
		}
		if cell.Hooks.Has(engine.OnCellAct) && p.goBeside(c) {
			p.do(engine.Command{Verb: engine.Act, Dir: c.Sub(p.hero.Pos)})
		}
		if p.onLevel() && p.hero.Pos.Distance(c) <= 1 {
			p.game.Scripts().DescribeCell(c)
			p.touched[c.Index()] = id
			counts[id]++
		}
	}
}

// breakCells destroys the author's cells that have something to say about it.
func (p *player) breakCells() {
	for _, c := range p.nearest {
		if cell := p.g.Level.CellAt(c); p.playing() && cell.Hooks.Has(engine.OnCellDestroy) && p.isAuthors(cell.ID) {
			p.g.HurtCell(c, 255+cell.Armor, engine.DamagePlasma)
			p.notice(p.hero.Pos)
		}
	}
}

// roam stands for a tick on each square, for scripts that watch where the player is.
func (p *player) roam() {
	const crowd = 12
	watched := p.g.Hooks[engine.OwnerLevel].Has(engine.OnTick) || p.g.Hooks[engine.OwnerModule].Has(engine.OnTick) ||
		len(p.g.Level.Timers.Queue) > 0
	for i := 0; watched && i < len(p.nearest) && p.playing() && !p.tired() && (len(p.g.Level.Beings) < crowd || p.order.patient); i++ {
		c := p.nearest[i]
		if !p.visited[c.Index()] && p.g.Empty(c, engine.NoBlock|engine.NoBeings|engine.NoTele) {
			p.visited[c.Index()] = true
			p.g.Relocate(p.hero, c)
			p.do(engine.Command{Verb: engine.PassTicks, Ticks: 1})
		}
	}
}

// breakIn deals with the monsters and items that never came within reach, so that their hooks run too.
func (p *player) breakIn() {
	shut := slices.ContainsFunc(p.g.Level.Beings, func(b *engine.Being) bool {
		return !b.IsPlayer && (!p.canReach(b.Pos) || b.Is(engine.BFInvulnerable))
	}) ||
		slices.ContainsFunc(p.g.Level.Items, func(it *engine.Item) bool { return !p.canReach(it.Pos) })
	if !shut {
		return
	}
	p.forced, p.reach = true, accessMap{}
	p.take(steps((*player).killAll, (*player).takeItems, (*player).pullLevers, (*player).killAll))
}

func (p *player) nuke() {
	p.nuked = true
	p.g.ArmNuke(p.hero, 1)
	p.do(engine.Command{Verb: engine.PassTicks, Ticks: 2})
}

func (p *player) die() {
	p.g.Kill(p.hero, false, engine.Blow{})
	p.notice(p.hero.Pos)
}

func (p *player) leave() {
	if p.g.Hooks[engine.OwnerLevel].Has(engine.OnCompletedCheck) && !p.target.module.Episode {
		p.g.Level.Flags.Set(engine.LFBonus, true) // it is asked of special levels only
	}
	for _, c := range inOrder(p, p.nearest) {
		if p.playing() && p.g.Level.CellAt(c).IsExit() && p.goTo(c) {
			p.do(engine.Command{Verb: engine.Descend})
		}
	}
	if p.playing() && p.g.Options.OneLevel && p.order.round != nil && !p.order.refuses {
		p.forced = true
		p.g.Exit(engine.Destination{Depth: p.depth + 1})
		p.notice(p.hero.Pos)
	}
}
