package solve

import (
	"context"
	"errors"
	"maps"
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// SearchLevel is [Search] as if the game ended with the level at hand.
func SearchLevel(ctx context.Context, game *drl.Game, options Options) (*Result, error) {
	before, err := game.Mark()
	if err != nil {
		return nil, err
	}
	game.Rules().Options.OneLevel = true
	delete(game.Rules().Statistics, "bonus_levels_completed")
	result, err := Search(ctx, game, options)
	return result, errors.Join(err, game.Rewind(before))
}

// Shuns reports whether something happens on a square that the step has kept off.
func (s Step) Shuns(c grid.Coord) bool {
	return s.zones != nil && s.zones.class[c.Index()] != s.zones.usual && !slices.Contains(s.Path, c)
}

// Reply returns the answer that one of [Step.Answers] stands for, if the question has it.
func Reply(q engine.Question, word string) (engine.Answer, bool) {
	for _, c := range choicesOf(q) {
		if c.word == word {
			return c.Answer, true
		}
	}
	return engine.Answer{}, false
}

// cast returns the ids that scripts tell apart, and those of what matters in the state at hand.
func (s *search) cast(at *site) map[string]bool {
	s.site = at
	ids, d := maps.Clone(s.k.named), s.digest(false)
	for _, it := range slices.Concat(s.g.Level.Items, s.g.Hero().Belongings()) {
		if s.matters(it, false) {
			ids[it.ID] = true
		}
	}
	for _, b := range s.g.Level.Beings {
		if !b.IsPlayer && d.troopOf(b).id != "" {
			ids[b.ID] = true
		}
	}
	for id, kind := range s.kinds {
		if cell := &s.g.Catalog.Cells[id]; kind.known && cell.Is(engine.CFOpenable) {
			ids[cell.ID] = kind.authors
		}
	}
	return ids
}

// Foresee lets time pass for a player who stands still and takes no damage, calls look after each stride of ticks
// until it says no or the level is over, and leaves the game as it was.
func Foresee(ctx context.Context, game *drl.Game, stride int, look func() bool) error {
	before, err := game.Mark()
	if err != nil {
		return err
	}
	s := newSearch(ctx, game, Options{})
	defer s.borrow()()
	s.g.Options.God, s.r.Trace = true, nil
	for visit, going := s.g.Time-s.g.Level.Ticks, true; going; {
		time := s.g.Time
		_, _ = game.Do(drl.Command{Verb: engine.PassTicks, Ticks: stride}) // the real game will meet its faults
		going = s.g.Time > time && !s.g.Over() && s.g.Time-s.g.Level.Ticks == visit && look()
	}
	return game.Rewind(before)
}
