package sim

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// Summary adds up results. Their order does not matter to it, and its memory
// does not grow with their number.
type Summary struct {
	Games  int
	Errors map[string]int
	groups map[group]*tally
}

// group is a level on one difficulty.
type group struct {
	level      string
	difficulty string // a number, or a mod's id
}

type tally struct {
	games                         int
	outcomes                      map[engine.Outcome]int
	causes, stalls, beings, items map[string]int
	deathDepths                   map[int]int
	ticks, kills, depth, score    int64
	damage, completed             int64

	mapped                        int // games that came with a map
	walls, hazards, trail, deaths [grid.Squares]int32
}

const mostErrors = 50

// Add counts one game, and reports whether its error is a new one.
func (s *Summary) Add(r Result) (newError bool) {
	s.Games++
	if s.groups == nil {
		s.groups, s.Errors = map[group]*tally{}, map[string]int{}
	}
	key := r.group()
	if s.groups[key] == nil {
		s.groups[key] = &tally{
			outcomes: map[engine.Outcome]int{}, deathDepths: map[int]int{},
			causes: map[string]int{}, stalls: map[string]int{}, beings: map[string]int{}, items: map[string]int{},
		}
	}
	s.groups[key].add(r)
	if r.Outcome != engine.Failed || s.Errors[r.Error] == 0 && len(s.Errors) >= mostErrors {
		return false
	}
	s.Errors[r.Error]++
	return s.Errors[r.Error] == 1
}

func (t *tally) add(r Result) {
	t.games++
	t.outcomes[r.Outcome]++
	t.ticks, t.kills, t.depth, t.score = t.ticks+int64(r.Ticks), t.kills+int64(r.Kills), t.depth+int64(r.Depth), t.score+int64(r.Score)
	t.damage, t.completed = t.damage+int64(r.Damage), t.completed+int64(r.Completed)
	if r.Outcome == Timeout {
		t.stalls[r.Place]++
	}
	if at := grid.XY(r.X, r.Y); r.Outcome == engine.Died && at.OnMap() {
		t.causes[r.Cause]++
		t.deathDepths[r.Depth]++
		t.deaths[at.Index()]++
	}
	for id, n := range r.Beings {
		t.beings[id] += n
	}
	for id, n := range r.Items {
		t.items[id] += n
	}
	if r.Trail == nil {
		return
	}
	t.mapped++
	for counts, squares := range map[*[grid.Squares]int32]Squares{&t.walls: r.Walls, &t.hazards: r.Hazards, &t.trail: r.Trail} {
		for i := range counts {
			if squares.has(i) {
				counts[i]++
			}
		}
	}
}

func (s *Summary) sorted() []group {
	return slices.SortedFunc(maps.Keys(s.groups), func(a, b group) int {
		return cmp.Or(cmp.Compare(a.level, b.level), cmp.Compare(a.difficulty, b.difficulty))
	})
}

// Interval returns the 95% Wilson interval of a rate, in percent.
func Interval(hits, games int) (lo, hi float64) {
	const z = 1.96
	n, p := float64(games), float64(hits)/float64(games)
	centre, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(100*(centre-margin)/(1+z*z/n), 0), min(100*(centre+margin)/(1+z*z/n), 100)
}

// ranked lists the names of counts, the greatest first.
func ranked(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

func listed(counts map[string]int) string {
	names := ranked(counts)
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %d", name, counts[name])
	}
	return strings.Join(names, ", ")
}

var outcomes = []engine.Outcome{engine.Won, engine.Left, engine.Died, Timeout, engine.Failed}

func (t *tally) mean(total int64) float64 { return float64(total) / float64(t.games) }

// String returns, for each level and difficulty, the rates with their
// intervals, the means and the causes of death.
func (s *Summary) String() string {
	var blocks []string
	for _, key := range s.sorted() {
		var b strings.Builder
		t := s.groups[key]
		fmt.Fprintf(&b, "%s, difficulty %s\n%-8s %7s %7s   95%% interval\n", key.level, key.difficulty, "outcome", "games", "rate")
		for _, outcome := range outcomes {
			n := t.outcomes[outcome]
			lo, hi := Interval(n, t.games)
			fmt.Fprintf(&b, "%-8s %7d %6.1f%%   %.1f-%.1f%%\n", outcome, n, 100*t.mean(int64(n)), lo, hi)
		}
		fmt.Fprintf(&b, "mean game: %.0f ticks (%.1f s of game time), %.1f kills, depth %.1f\n",
			t.mean(t.ticks), t.mean(t.ticks)/10, t.mean(t.kills), t.mean(t.depth))
		fmt.Fprintf(&b, "           score %.0f, %.0f damage taken, %.2f special levels completed\n",
			t.mean(t.score), t.mean(t.damage), t.mean(t.completed))
		if len(t.causes) > 0 {
			fmt.Fprintf(&b, "causes of death: %s\n", listed(t.causes))
		}
		if len(t.stalls) > 0 {
			fmt.Fprintf(&b, "timeouts on: %s\n", listed(t.stalls))
		}
		blocks = append(blocks, b.String())
	}
	return cmp.Or(strings.Join(blocks, "\n"), "no game was finished\n")
}

func (r *Result) group() group {
	return group{r.Level, cmp.Or(text.Line(r.ModDifficulty), fmt.Sprint(r.Difficulty))}
}
