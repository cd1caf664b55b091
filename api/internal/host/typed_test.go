package host

import (
	"fmt"
	"strings"
	"testing"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

func TestABodyMustFitItsSignature(t *testing.T) {
	for want, declare := range map[string]func(d *Builder){
		"declared as int, which is no string":         func(d *Builder) { Bind1(d, "f(n: int)", "", func(*Call, string) {}) },
		"declared as coord, which is no int":          func(d *Builder) { Bind1(d, "f(n: int|coord)", "", func(*Call, int) {}) },
		"declared as point, which is no *grid.Coord":  func(d *Builder) { Bind1(d, "f(at: point)", "", func(*Call, *grid.Coord) {}) },
		"declared as item, which is no *engine.Being": func(d *Builder) { Bind1(d, "item:f()", "", func(*Call, *engine.Being) {}) },
		"declared as string, which is no int":         func(d *Builder) { Bind1(d, "f(s: string?)", "", func(*Call, Optional[int]) {}) },
		"argument 1 is never left out":                func(d *Builder) { Bind1(d, "f(n: int = 1)", "", func(*Call, Optional[int]) {}) },
		"takes 0 arguments, and must take 1":          func(d *Builder) { d.Bind("level:f(n: int)", "", func(*Call) {}) },
		"takes 1 arguments, and must take 2":          func(d *Builder) { Bind1(d, "being:f(n: int)", "", func(*Call, int) {}) },
		"no set has the parameter type cord":          func(d *Builder) { d.InLua("f(at: cord)", "") },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s", got)
				}
			}()
			declare(newBuilder(nil))
		})
	}
}

var (
	probe = Build(func(*Runtime) engine.Scripts { return nil }, Set{Parts: []func(*Builder){func(d *Builder) {
		Bind4(d, "probe(n: int, at: coord, name: string = \"none\", scale: number?)", "",
			func(_ *Call, n int, at grid.Coord, name string, scale Optional[float64]) {
				probed = probeArgs{n, at, name, scale}
			})
	}}})
	probed probeArgs
)

type probeArgs struct {
	n     int
	at    grid.Coord
	name  string
	scale Optional[float64]
}

func TestArgumentsArriveTypedWithNoAllocation(t *testing.T) {
	r := probe.New(func() Listeners { return Listeners{} })
	fn, at := r.VM.Globals().RawGetString("probe"), grid.XY(3, 4)
	for want, args := range map[probeArgs][]lua.Value{
		{2, at, "none", Optional[float64]{}}:       {lua.Number(2.9), NewCoord(at)},
		{7, at, "imp", Optional[float64]{0, true}}: {lua.Int(7), NewCoord(at), lua.String("imp"), lua.Int(0)},
	} {
		allocations := testing.AllocsPerRun(10, func() {
			if _, err := r.VM.Call(fn, lua.HookBudget, args...); err != nil {
				t.Fatal(err)
			}
		})
		if probed != want || allocations > 0 {
			t.Errorf("got %+v with %v allocations, want %+v with none", probed, allocations, want)
		}
	}
}
