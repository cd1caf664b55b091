package check

import (
	"slices"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/tools/lint"
	"drl/lua"
)

// access is the worst that lies on the best way to a square.
type access uint8

const (
	onFoot access = iota
	pastHazard
	pastWall // one that can be destroyed
	byScript // only if a script, or a teleporter, opens the way
	sealed
)

type accessMap [grid.Squares]access

// isWall reports whether a cell blocks, and can be neither opened nor pushed.
func isWall(cell *engine.Cell) bool {
	return cell.Is(engine.CFBlockMove) && !cell.Is(engine.CFOpenable) && !cell.Is(engine.CFPushable)
}

// terrain returns what it takes to step on each square, scripts aside.
func terrain(g *engine.Game) (m accessMap) {
	for i, id := range &g.Level.Cells {
		switch cell := &g.Catalog.Cells[id]; {
		case cell.Is(engine.CFHazard) && !cell.Is(engine.CFBlockMove):
			m[i] = pastHazard
		case !isWall(cell):
		case cell.Armor > 0 && g.Level.Lights[i]&engine.Permanent == 0:
			m[i] = pastWall
		default:
			m[i] = sealed
		}
	}
	return m
}

// spread returns each square's access from the starts, and the squares that are
// not sealed, nearest first.
func spread(ground *accessMap, starts ...grid.Coord) (reach accessMap, nearest []grid.Coord) {
	for i := range reach {
		reach[i] = sealed
	}
	var queues [sealed][]grid.Coord
	for _, start := range starts {
		reach[start.Index()], queues[onFoot] = onFoot, append(queues[onFoot], start)
	}
	for tier := onFoot; tier < sealed; tier++ {
		for next := 0; next < len(queues[tier]); next++ {
			for _, step := range grid.Around {
				c := queues[tier][next].Add(step)
				if !c.OnMap() {
					continue
				}
				if worst := max(tier, ground[c.Index()]); worst < reach[c.Index()] {
					reach[c.Index()], queues[worst] = worst, append(queues[worst], c)
				}
			}
		}
	}
	return reach, slices.Concat(queues[:]...)
}

// carriers are the stock items that take the player through, or take down, any wall.
var carriers = []string{"teleport", "phase", "hphase", "nuke"}

// prospects is what could change on a level as it is played.
type prospects struct {
	g      *engine.Game
	r      *api.Runtime
	powers *lint.Powers
}

func (p prospects) isExit(id string) bool {
	proto := p.r.Prototype("cells", id)
	return proto.RawGetString("OnExit") != lua.Nil
}

func (p prospects) isBoss(id string) bool {
	flags, isSet := p.r.Prototype("beings", id).RawGetString("flags").(*lua.Table)
	return isSet && lua.Truthy(lua.At(flags, int(engine.BFBoss)))
}

// ends reports whether the level could end in another way than by the exits that it has now.
func (p prospects) ends() bool {
	return p.powers.Ends || p.g.Player.NukeTime > 0 ||
		slices.ContainsFunc(p.g.Level.Items, func(it *engine.Item) bool { return it.ID == "nuke" }) ||
		slices.ContainsFunc(p.powers.Named, p.isBoss) || slices.ContainsFunc(p.powers.Played, p.isExit) ||
		slices.ContainsFunc(p.powers.Writes, func(w lint.Write) bool {
			return slices.ContainsFunc(w.To, p.isExit) || w.Vague && slices.ContainsFunc(p.powers.Named, p.isExit)
		})
}

// open marks the sealed ground that a script could open.
func (p prospects) open(ground, reach *accessMap) {
	anywhere := p.powers.Moves || slices.ContainsFunc(p.powers.Played, func(id string) bool { return slices.Contains(carriers, id) }) ||
		slices.ContainsFunc(p.g.Level.Items, func(it *engine.Item) bool {
			return reach[it.Pos.Index()] < sealed && (it.Type == engine.Teleporter || slices.Contains(carriers, it.ID))
		})
	var lights engine.Light
	cells := map[engine.CellID]bool{}
	for _, w := range p.powers.Writes {
		switch {
		case !w.Vague && !slices.ContainsFunc(w.To, p.isPassable):
		case w.Marker >= 0:
			lights |= 1 << w.Marker
		case w.From != nil:
			for _, id := range w.From {
				cells[p.g.Catalog.FindCell(id)] = true
			}
		default:
			anywhere = true
		}
	}
	for i := range ground {
		// A script may put something destructible in place of what is not permanent.
		brittle := len(p.powers.Writes) > 0 && p.g.Level.Lights[i]&engine.Permanent == 0
		if ground[i] == sealed && (anywhere || brittle || p.g.Level.Lights[i]&lights != 0 || len(cells) > 0 && cells[p.g.Level.Cells[i]]) {
			ground[i] = byScript
		}
	}
}

func (p prospects) isPassable(id string) bool {
	nid := p.g.Catalog.FindCell(id)
	return nid == 0 || !isWall(&p.g.Catalog.Cells[nid])
}
