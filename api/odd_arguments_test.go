package api_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
)

// oddValues are wrong, stale, off the map, or just right, for some parameter.
var oddValues = strings.Split(`nil|true|false|0|1|-1|3|2.5|300|1e9|-1e9|1e300|0/0|1/0|""|"x"|"wall"|"floor"|"imp"|"smed"|"ammo"|"berserk"|"P"|"#.\n.#"|`+
	`{}|{1, 2}|{"imp", 3}|{{}}|{"wall", "floor"}|{amount = 3, id = "imp", danger = 2}|{["#"] = "wall", ["."] = {"floor", being = "imp"}}|odd.loop|print|error|`+
	`coord.new(5, 5)|coord.new(1, 1)|coord.new(0, 0)|coord.new(79, 21)|coord.new(-1e9, 1e9)|area.FULL|area.new(5, 5, 9, 9)|area.new(9, 9, 5, 5)|`+
	`area.new(-1e9, -1e9, 1e9, 1e9)|area.new(70, 15, 90, 30)|player|level|player.inv|player.eq.weapon|odd.live|odd.loose|odd.floor|odd.gone|odd.lost|odd.gone_flags`, "|")

const oddSetUp = `core.declare("odd", {loop = {}, live = level:summon("former"), loose = being.new("imp"), floor = level:drop("shotgun"),
	gone = level:summon("imp"), lost = item.new("smed")})
	odd.loop[1], odd.loop.x, odd.gone_flags = odd.loop, odd.loop, odd.gone.flags
	odd.gone:destroy() odd.lost:destroy()`

// fitting gives right values for a parameter type, so that wrong ones reach the
// later parameters and the bodies.
var fitting = map[string]string{
	"int": "1|5|0|-1|1e9", "number": "1|0/0|1e300", "string": `"x"|"imp"|"#.\n.#"`, "table": `{}|odd.loop|{"imp", 3}`, "function": "print|error",
	"coord": "coord.new(5, 5)|coord.new(-1e9, 1e9)", "point": "player|coord.new(0, 0)|odd.loose", "position": "player|coord.new(1, 1)", "square": "coord.new(1, 1)|coord.new(9, 9)",
	"area": "area.FULL|area.new(9, 9, 5, 5)|area.new(-1e9, -1e9, 1e9, 1e9)", "being": "odd.live|odd.loose|player", "item": "odd.floor|player.eq.weapon",
	"cell_id": `"wall"|"floor"`, "cell_ids": `"floor"|{}`, "being_id": `"imp"`, "item_id": `"smed"`, "emptiness": "{}", "letter": `"P"`, "light_flag": "LFBLOOD",
}

func TestOddArgumentsGiveErrorsNotPanics(t *testing.T) {
	content := load(t)
	for i, e := range api.Reference() {
		if !callable(e) && (e.Kind != api.PropertyEntry || receivers[e.Owner] == "") || e.Owner == "t" {
			continue
		}
		t.Run(e.FullName(), func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(uint64(i), 1))
			pick := func(values []string) string { return values[rng.IntN(len(values))] }
			g := sandbox(t, content)
			execute(t, g, oddSetUp)
			for round := range 24 {
				var args []string
				for _, p := range e.Params {
					if values := fitting[pick(p.Types)]; values != "" && rng.IntN(4) > 0 {
						args = append(args, pick(strings.Split(values, "|")))
					} else {
						args = append(args, pick(oddValues))
					}
				}
				if round < 4 {
					args = args[:rng.IntN(len(args)+1)]
				}
				self := receivers[e.Owner]
				if round%3 == 0 && (e.Owner == "being" || e.Owner == "thing") {
					self = pick([]string{"player", "odd.loose", "odd.gone", "odd.floor"})
				}
				source := fmt.Sprintf("%s(%s)", e.FullName(), strings.Join(args, ", "))
				if e.Kind == api.MethodEntry {
					source = fmt.Sprintf("(%s):%s(%s)", self, e.Name, strings.Join(args, ", "))
				} else if e.Kind == api.PropertyEntry {
					source = fmt.Sprintf("(%s).%s = %s", self, e.Name, pick(oddValues))
				}
				g.OnFault = func(f *api.Fault) { failIfOurs(t, source, f) }
				var faults drl.Faults
				if _, err := g.Eval(source); errors.As(err, &faults) {
					failIfOurs(t, source, faults[0])
				}
				if err := g.Rules().Validate(); err != nil {
					t.Fatalf("%s: %v", source, err)
				}
			}
			g.OnFault = func(f *api.Fault) { failIfOurs(t, "playing on", f) }
			_, _ = g.Do(drl.Command{Verb: engine.Fire, Target: g.Rules().Hero().Pos.Add(g.Rules().Hero().Pos.Sign())})
			_, _ = g.Do(drl.Command{Verb: engine.PassTicks, Ticks: 50})
		})
	}
}

func failIfOurs(t *testing.T, source string, f *api.Fault) {
	t.Helper()
	if f.Internal || f.Guard {
		t.Fatalf("%s: %s", source, f.Explain())
	}
}
