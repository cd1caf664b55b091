package sim

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"drl/engine"
)

// Summary adds up results; its memory does not grow with their number.
type Summary struct {
	Games                      int
	Outcomes                   map[engine.Outcome]int
	Causes, Stalls             map[string]int // deaths by cause; timeouts by level
	Ticks, Kills, Depth, Score int64
	// Errors holds the first game to meet each error, and ErrorCounts how many did.
	Errors      []Result
	ErrorCounts map[string]int
}

const mostErrors = 50

// Add counts one game, and reports whether its error is a new one.
func (s *Summary) Add(r Result) (newError bool) {
	if s.Games++; s.Outcomes == nil {
		s.Outcomes, s.Causes, s.Stalls, s.ErrorCounts = map[engine.Outcome]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	}
	s.Outcomes[r.Outcome]++
	s.Ticks, s.Kills, s.Depth, s.Score = s.Ticks+int64(r.Ticks), s.Kills+int64(r.Kills), s.Depth+int64(r.Depth), s.Score+int64(r.Score)
	switch r.Outcome {
	case engine.Died:
		s.Causes[r.Cause]++
	case Timeout:
		s.Stalls[r.Place]++
	case engine.Failed:
		if newError = s.ErrorCounts[r.Error] == 0 && len(s.Errors) < mostErrors; newError {
			s.Errors = append(s.Errors, r)
		}
		if newError || s.ErrorCounts[r.Error] > 0 {
			s.ErrorCounts[r.Error]++
		}
	}
	return newError
}

// Interval returns the 95% Wilson interval of a rate, in percent.
func Interval(hits, games int) (lo, hi float64) {
	const z = 1.96
	n, p := float64(games), float64(hits)/float64(games)
	centre, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(100*(centre-margin)/(1+z*z/n), 0), min(100*(centre+margin)/(1+z*z/n), 100)
}

// ranked lists counts, the greatest first, as "imp 4, lava 1".
func ranked(counts map[string]int) string {
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %d", name, counts[name])
	}
	return strings.Join(names, ", ")
}

// String returns the rates with their intervals, the means, and the causes of death.
func (s *Summary) String() string {
	if s.Games == 0 {
		return "no game was finished\n"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%-8s %7s %7s   95%% interval\n", "outcome", "games", "rate")
	for _, outcome := range []engine.Outcome{engine.Won, engine.Left, engine.Died, Timeout, engine.Failed} {
		n := s.Outcomes[outcome]
		lo, hi := Interval(n, s.Games)
		fmt.Fprintf(&b, "%-8s %7d %6.1f%%   %.1f-%.1f%%\n", outcome, n, 100*float64(n)/float64(s.Games), lo, hi)
	}
	mean := func(total int64) float64 { return float64(total) / float64(s.Games) }
	fmt.Fprintf(&b, "mean game: %.0f ticks (%.1f s of game time), %.1f kills, depth %.1f, score %.0f\n",
		mean(s.Ticks), mean(s.Ticks)/10, mean(s.Kills), mean(s.Depth), mean(s.Score))
	if len(s.Causes) > 0 {
		fmt.Fprintf(&b, "causes of death: %s\n", ranked(s.Causes))
	}
	if len(s.Stalls) > 0 {
		fmt.Fprintf(&b, "timeouts on: %s\n", ranked(s.Stalls))
	}
	return b.String()
}
