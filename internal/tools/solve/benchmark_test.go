package solve

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"drl/internal/tools/drltest"

	"drl"
)

// BenchmarkStates searches a small level that has 256 settings of its levers.
func BenchmarkStates(b *testing.B) {
	content, err := drl.Load("../../../testdata/bench/bench_levers.lua")
	if err != nil {
		b.Fatal(err)
	}
	game, _, err := Start(content, drl.Setup{Level: "bench_levers", Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	states := 0
	for b.Loop() {
		result, err := Search(b.Context(), game, Options{States: 100_000})
		if err != nil || !result.Exhaustive {
			b.Fatal(result, err)
		}
		states += result.States
		b.ReportMetric(float64(result.Spent)/float64(result.States), "charged/state")
	}
	b.ReportMetric(float64(states)/b.Elapsed().Seconds(), "states/s")
}

// BenchmarkWholeBudget searches the stock levels that use it up. Its figure for each state's work sets [workPerState].
func BenchmarkWholeBudget(b *testing.B) {
	content, err := drl.Load()
	if err != nil {
		b.Fatal(err)
	}
	for _, level := range []string{"apiary", "fallen_drift", "ossuary", "pay_office", "unlit_street"} {
		b.Run(level, func(b *testing.B) {
			game, _, err := Start(content, drl.Setup{Level: level, Seed: 1})
			if err != nil {
				b.Fatal(err)
			}
			spent := 0
			for b.Loop() {
				result, err := Search(b.Context(), game, Options{})
				if err != nil {
					b.Fatal(err)
				}
				spent += result.Spent
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(spent), "µs/state")
		})
	}
}

// BenchmarkGrowth gives a level with 16,384 settings of its levers a usual budget, and ten times that.
func BenchmarkGrowth(b *testing.B) {
	source := string(drltest.Must(os.ReadFile("../../../testdata/bench/bench_levers.lua"))(b))
	source = strings.NewReplacer("n = 1, 8", "n = 1, 14", "{ 0, ", "{ 0, 0, 0, 0, 0, 0, 0, ", `"10110101"`, `"10110101101101"`).Replace(source)
	for _, states := range []int{1000, 10000} {
		b.Run(fmt.Sprint("states/", states), func(b *testing.B) {
			for b.Loop() {
				game, _, err := Start(drltest.Script(b, source), drl.Setup{Level: "bench_levers", Seed: 1})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(drltest.Must(Search(b.Context(), game, Options{States: states}))(b).States), "states")
			}
		})
	}
}
