package solve

import (
	"slices"

	"drl/engine"
)

// visitTo returns the latest visit to a level, of this one and those before it, or nil.
func (at *site) visitTo(l *engine.Level, depth int) *site {
	if at == nil {
		return nil
	}
	fits := func(v *site) bool { return v.level == l.ID && (l.Special || v.depth == depth) }
	if fits(at) {
		return at
	} else if i := slices.IndexFunc(at.earlier, fits); i >= 0 {
		return at.earlier[i]
	}
	return nil
}

// followReturn has what the hooks of a return teach go to their own level, and not to the one that the move began on.
func (s *search) followReturn() {
	if l := &s.g.Level; l.Returns > 0 && s.actor != nil {
		if before := s.site.visitTo(l, s.g.Player.Depth); before != nil {
			s.site = before
		}
	}
}

type leftLevel struct {
	*engine.AwayLevel
	fine bool
}

// away digests the persistent levels that the player has left. One that was left before the search began is always the same.
func (s *search) away(fine bool) (sum uint64) {
	here := s.site
	defer func() { s.site = here }()
	for _, a := range s.g.Away {
		key, known := s.left[leftLevel{a, fine}]
		if s.site = here.visitTo(&a.Level, a.Depth); !known && s.site != nil {
			key = s.digest(fine).left(a)
			s.left[leftLevel{a, fine}] = key
		}
		sum += key
	}
	return sum
}

func (d *digest) left(a *engine.AwayLevel) uint64 {
	l := &a.Level
	d.level, d.hooks = l, a.Hooks
	data, properties := d.r.AwayData(a)
	if !d.site.scripted { // a registered level's counts wherever the player is
		d.data(l.ID, data)
	}
	note(d, "level's", d.added(properties, false))
	d.levelState(a.NukeTime, l.Returns+2)
	d.whereabouts(d.regionOn(l, l.Start))
	if l.Special {
		return mix(d.key(), l.ID)
	}
	return mix(d.key(), floor{l.ID, a.Depth})
}

// localized ties facts to the present level if the player can go back to others, as what is known on one is news on the next.
func (s *search) localized(facts []uint64) []uint64 {
	if len(s.g.Away) == 0 {
		return facts
	}
	tied := make([]uint64, len(facts))
	for i, fact := range facts {
		tied[i] = mix(fact, s.site.floor)
	}
	return tied
}
