package arena

import "slices"

// Spawn is one enemy's arrival. Wave counts from 0, and is -1 before the loop.
type Spawn struct{ Type, Tick, Wave int }

// Schedule is a place in the list of spawns. Saves store it under these names.
type Schedule struct {
	// Due is the next spawn, unless the list is Over.
	Due  Spawn
	Over bool

	Loop            int // the index of the loop's first entry; -1 for none
	Next, Wave      int
	Time, WaveBegan float64 // seconds
}

// loopStart returns the index of the first entry that repeats, or -1 if no spawn does.
func (r *Rules) loopStart() int {
	if r.Mode != Survival || len(r.Entries) == 0 || r.Entries[len(r.Entries)-1].Empty() {
		return -1
	}
	for i, entry := range slices.Backward(r.Entries) {
		if entry.Empty() {
			return i
		}
	}
	return 0
}

// Schedule returns the list's beginning.
func (r *Rules) Schedule() Schedule {
	s := Schedule{Loop: r.loopStart(), Wave: -1}
	s.Advance(r)
	return s
}

const (
	shortestWave       = 1 // seconds
	swapped, swappedTo = 5, 9
)

// Advance moves on to the next spawn.
func (s *Schedule) Advance(r *Rules) {
	for {
		switch {
		case s.Next >= len(r.Entries) && s.Loop < 0:
			s.Over = true
			return
		case s.Next >= len(r.Entries):
			s.Next, s.Time = s.Loop, max(s.Time, s.WaveBegan+shortestWave)
		}
		if s.Next == s.Loop {
			s.Wave, s.WaveBegan = s.Wave+1, s.Time
		}
		entry := r.Entries[s.Next]
		s.Next++
		s.Time += entry.Delay / (float64(8+max(s.Wave, 0)) / 8)
		if entry.Type == swapped && s.Wave%3 == 2 {
			entry.Type = swappedTo
		}
		if !entry.Empty() {
			s.Due = Spawn{entry.Type, Tick(s.Time), s.Wave}
			return
		}
	}
}

// Fits reports whether the schedule is one that the rules could have led to.
func (s *Schedule) Fits(r *Rules) bool {
	return s.Loop == r.loopStart() && s.Next >= 0 && s.Due.Type >= 0 && s.Due.Type < Types
}

// Timeline lists the spawns before the loop, and those of its first waves.
func (r *Rules) Timeline(waves int) (spawns []Spawn) {
	for s := r.Schedule(); !s.Over && s.Due.Wave < waves; s.Advance(r) {
		spawns = append(spawns, s.Due)
	}
	return spawns
}
