package bot

import (
	"slices"
	"strings"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/tools/solve"
)

// progress is how far the solver is with the step at hand.
type progress struct {
	began        int        // a tick
	newest       engine.UID // when it began
	given        int        // of the search's own commands
	commands     int        // of its own
	deeds        int        // commands that were not for getting there
	searchedAt   grid.Coord // where the search began, if it did so with this step
	forecast     *forecast
	ward, behind grid.Coord // where the cell that it escorts is, and was before
	forbidden    bool       // the taboo is set for it
	tooFar       grid.Mask  // for a detour
}

// mostCommands is how many more than the search it may spend on a step, fights aside.
const mostCommands = 400

// isMannered reports whether a step is a kill that the fighter must not make in its own way.
func isMannered(step solve.Step) bool {
	return step.Move == solve.Kill && step.How != "" && step.How != solve.AndAll
}

func (s *solver) begin(g *engine.Game) {
	s.progress = progress{began: g.Time, newest: g.LastUID}
	s.words = s.steps[0].Answers
}

func (s *solver) advance() {
	done, searchedAt := s.steps[0], s.searchedAt
	if s.steps = s.steps[1:]; len(s.steps) > 0 {
		s.begin(s.g)
	}
	if done.Move == solve.Begin {
		s.searchedAt = searchedAt
	}
}

func (s *solver) isDone() bool {
	step := s.steps[0]
	return step.Move == solve.Begin || s.exact && s.given == len(step.Orders)
}

// recite gives the search's next command, for as long as the game is the one that the search has played. That
// keeps its timing and its luck.
func (s *solver) recite() (drl.Command, bool) {
	if !s.exact {
		return nothing()
	}
	step := s.steps[0]
	order, gun := step.Orders[s.given], s.hero.Weapon()
	s.exact = order.From == s.hero.Pos && order.Time == s.g.Time && (step.Move != solve.Kill || isMannered(step)) &&
		(order.Command.Verb != engine.Fire || gun.IsGun() && gun.Loaded()) &&
		!s.hazardsMove() && !s.fearsBlast(step) && (order.Command.Item == 0 || s.g.Item(order.Command.Item) != nil)
	s.given++
	return order.Command, s.exact
}

// lose notes that the game has left the route.
func (s *solver) lose() (drl.Command, bool) {
	s.lost = true
	return nothing()
}

// pursue returns the next command for a step by its meaning, and false once it is done, or the solver is lost.
func (s *solver) pursue() (drl.Command, bool) {
	step := s.steps[0]
	if s.commands++; s.commands > len(step.Orders)+mostCommands {
		return s.lose()
	}
	if step.How == solve.AtARun && s.commands == 1 && s.g.Player.Tactic == engine.Cautious {
		return drl.Command{Verb: engine.Run}, true
	}
	switch at := grid.XY(step.X, step.Y); {
	case step.Move == solve.Kill:
		return s.kill(step)
	case step.Move == solve.Talk:
		return s.talk(step)
	case step.Move == solve.Escort:
		return s.escort(step)
	case step.Move == solve.Destroy:
		return s.destroy(step)
	case step.Move == solve.Lead && len(s.prey(step)) == 0:
		return nothing()
	case step.Move == solve.Lead:
		return s.lose()
	case step.Move == solve.Wait && s.g.Time >= s.began+step.Ticks:
		return nothing()
	case step.Move != solve.Wait && (step.Move != solve.StepOn || step.What != ""):
		return s.act(step)
	case s.hero.Pos != at:
		return s.walk(at)
	}
	return wait, step.Move == solve.Wait
}

// walk takes a step toward the nearest of some squares.
func (s *solver) walk(goals ...grid.Coord) (drl.Command, bool) {
	if cmd, going := s.approach(goals...); going {
		return cmd, true
	}
	return s.lose()
}

// deed returns a step's last command, which is what the others lead up to.
func deed(step solve.Step) solve.Order { return step.Orders[len(step.Orders)-1] }

// act goes to where the search did a thing, and does it.
func (s *solver) act(step solve.Step) (drl.Command, bool) {
	if s.deeds > 0 {
		return nothing()
	}
	order := deed(step)
	if order.Command.Item != 0 || order.Command.Verb == engine.PickUp || step.Move == solve.Wear {
		it := s.item(step)
		switch {
		case it == nil:
			return s.lose()
		case step.Move == solve.Take && !it.Placed, step.Move == solve.Wear && s.hero.SlotOf(it) == it.Slot():
			return nothing()
		case step.Move == solve.Wear:
			s.deeds++
			return s.wield(it)
		case it.Placed:
			order.From = it.Pos
		}
		if step.Move != solve.Take {
			order.Command.Item = it.UID
		} else if spare := s.spare(); s.hero.Pos == it.Pos && !s.hero.HasRoomFor(it) && spare != nil {
			return command(engine.Drop, spare)
		}
	}
	switch {
	case s.hero.Pos != order.From:
		return s.walk(order.From)
	case (step.Lucky || step.Move == solve.Leave) && s.searchedAt != s.hero.Pos:
		return s.lose() // there may be no way back, and the search has only seen it done in another game
	}
	s.deeds++
	return order.Command, true
}

// item returns the item that a step is about. One that was made after the search may have another uid and square.
func (s *solver) item(step solve.Step) (best *engine.Item) {
	if it := s.g.Item(step.Thing); it != nil && it.ID == step.What && (it.Placed || it.Owner == s.hero.UID) {
		return it
	}
	among, at := s.hero.Belongings(), grid.XY(step.X, step.Y)
	if step.Move == solve.Take || step.Move == solve.Use {
		among = slices.Concat(s.g.Level.Items, among)
	}
	for _, it := range among {
		fits := it.ID == step.What && (!it.Placed || step.Move == solve.Take || it.Type == engine.Lever)
		if fits && (best == nil || it.Placed && it.Pos.Distance(at) < best.Pos.Distance(at)) {
			best = it
		}
	}
	return best
}

// spare returns the item that it misses least, or nil.
func (s *solver) spare() (spare *engine.Item) {
	for _, it := range s.hero.Inventory {
		if !s.ids[it.ID] && (spare == nil || !s.useful(it) || it.Type == engine.Ammo && s.useful(spare)) {
			spare = it
		}
	}
	if spare != nil {
		s.spurned[spare.UID] = mostTries
	}
	return spare
}

// prey returns the monsters that a step is about, nearest first.
func (s *solver) prey(step solve.Step) (prey []*engine.Being) {
	one := step.What != "" && step.How != solve.AndAll
	if b := s.g.Being(step.Thing); one && b != nil && b.ID == step.What && b.Placed {
		return []*engine.Being{b}
	} else if one && step.Thing <= s.knownUID {
		return nil
	}
	for _, b := range s.g.Level.Beings {
		if !b.IsPlayer && b.UID <= s.newest && (step.What == "" && b.Hostile() || step.What == b.ID) {
			prey = append(prey, b)
		}
	}
	slices.SortStableFunc(prey, func(a, b *engine.Being) int { return s.hero.Pos.Distance(a.Pos) - s.hero.Pos.Distance(b.Pos) })
	return prey
}

func (s *solver) kill(step solve.Step) (drl.Command, bool) {
	for _, b := range s.prey(step) {
		if b.Is(engine.BFInvulnerable) {
			continue
		}
		if isMannered(step) && s.g.Sees(b) {
			if cmd, can := s.strike(step, b.Pos); can {
				return cmd, true
			}
		}
		if s.plan(hunting, guided, b.Pos) {
			return s.follow()
		}
		if gun := s.hero.Weapon(); gun.IsGun() && s.supplied(gun) {
			if s.clearShot(gun, b.Pos) {
				s.press(b)
				return s.fire(b.Pos), true
			}
			if s.plan(probing, guided, s.firingSquares(gun, b.Pos)...) {
				return s.follow()
			}
		}
	}
	return nothing()
}

func (s *solver) firingSquares(gun *engine.Item, at grid.Coord) []grid.Coord {
	return s.squares(func(c grid.Coord) bool {
		if s.field.Reach(c) == grid.Unreachable || c.Distance(at) > s.g.Range(s.hero, gun) {
			return false
		}
		_, open := s.g.Level.LineOfFire(c, at)
		return open
	})
}

// strike attacks a square in a step's manner, if it can from here.
func (s *solver) strike(step solve.Step, at grid.Coord) (drl.Command, bool) {
	if id, named := strings.CutPrefix(step.How, solve.WithItem); named {
		if it := s.item(solve.Step{What: id}); it != nil && it != s.hero.Weapon() {
			return s.wield(it)
		}
	}
	if gun := s.hero.Weapon(); step.How != solve.ByHand && gun.IsGun() && s.supplied(gun) && s.clearShot(gun, at) {
		return s.fire(at), true
	}
	return drl.Command{Verb: engine.Strike, Dir: at.Sub(s.hero.Pos)}, s.hero.Pos.Distance(at) == 1
}

func (s *solver) fire(at grid.Coord) drl.Command {
	if gun := s.hero.Weapon(); !gun.Loaded() || gun.Is(engine.IFChamberEmpty) {
		return drl.Command{Verb: engine.Reload}
	}
	return drl.Command{Verb: engine.Fire, Target: at}
}

// talk goes up to a monster, and talks to it, gives it time to speak or hits it.
func (s *solver) talk(step solve.Step) (drl.Command, bool) {
	prey := s.prey(step)
	switch {
	case s.deeds >= 2:
		return nothing()
	case len(prey) == 0:
		return s.lose()
	case s.hero.Pos.Distance(prey[0].Pos) > 1:
		return s.walk(prey[0].Pos)
	}
	if s.deeds++; step.How == solve.Talking {
		s.deeds++
		return drl.Command{Verb: engine.Move, Dir: prey[0].Pos.Sub(s.hero.Pos)}, true
	} else if step.How != "" && step.How != solve.AtARun && s.deeds == 1 {
		return drl.Command{Verb: engine.Strike, Dir: prey[0].Pos.Sub(s.hero.Pos)}, true
	}
	return wait, true
}

// escort walks behind a cell until it halts or is gone.
func (s *solver) escort(step solve.Step) (drl.Command, bool) {
	const turnTicks = 10
	square := slices.Index(s.g.Level.Cells[:], s.g.Catalog.FindCell(step.What))
	if square < 0 || s.deeds*turnTicks >= solve.HaltTicks {
		return nothing()
	}
	if at := grid.At(square); at != s.ward {
		s.ward, s.behind, s.deeds = at, s.ward, 0
	}
	goals := []grid.Coord{s.behind}
	if s.behind.Distance(s.ward) != 1 {
		goals = s.squares(func(c grid.Coord) bool { return c.Distance(s.ward) == 1 })
	}
	if !slices.Contains(goals, s.hero.Pos) {
		return s.walk(goals...)
	}
	s.deeds++
	return wait, true
}

// blastReach is how far the stock barrels' blasts go.
const blastReach = 4

// fearsBlast reports whether a step destroys a barrel, which the search does from too near.
func (s *solver) fearsBlast(step solve.Step) bool {
	cell := s.g.Level.CellAt(grid.XY(step.X, step.Y))
	return step.Move == solve.Destroy && cell.Is(engine.CFPushable) && cell.Hooks.Has(engine.OnCellDestroy) && !s.invulnerable()
}

func (s *solver) destroy(step solve.Step) (drl.Command, bool) {
	at, order := grid.XY(step.X, step.Y), deed(step)
	s.keepsGear = false // the weapon for it may be of the cast
	gun := s.breaker(at)
	stands := []grid.Coord{order.From}
	if s.fearsBlast(step) && gun != nil {
		s.survey(careful)
		far := slices.DeleteFunc(s.firingSquares(gun, at), func(c grid.Coord) bool { return c.Distance(at) <= blastReach })
		if len(far) > 0 {
			stands = far
		}
	}
	switch {
	case s.g.Level.CellAt(at).ID != step.What:
		return nothing()
	case !slices.Contains(stands, s.hero.Pos):
		return s.walk(stands...)
	case gun == nil && order.Command.Verb == engine.Strike:
		return order.Command, true
	case gun == nil && s.hero.Weapon().IsGun() && s.supplied(s.hero.Weapon()), gun != nil && gun == s.hero.Weapon():
		return s.fire(at), true
	case gun == nil:
		return s.lose()
	}
	return s.wield(gun)
}
