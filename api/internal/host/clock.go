package host

// polls counts the running hook's reads of the clock.
type polls struct {
	count int
	tick  int // of the latest; a test reads it over many ticks, and is no hook
}

const (
	freePolls   = 32  // reads that leave the clock as it is
	pollsPerMS  = 100 // further reads that make each step a millisecond longer
	longestStep = 250 // milliseconds, so that no second is skipped
)

// ReadClock is [engine.Game.Now] for a script. A hook that keeps reading is
// waiting, so the clock moves on: by ever longer steps, for a long wait to fit the budget.
func (r *Runtime) ReadClock() (unix, played int64) {
	if r.polls.tick != r.Game.Time {
		r.polls = polls{tick: r.Game.Time}
	}
	r.polls.count++
	if extra := r.polls.count - freePolls; extra > 0 {
		r.Game.Clock.Waited += int64(min(1+extra/pollsPerMS, longestStep))
	}
	return r.Game.Now()
}
