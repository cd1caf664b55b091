package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/internal/tools/drltest"
)

// Shapes that are apt to cut a floor in two, to shut squares in, or to face a wall.
const awkwardVaults = `
	local legend = { ["#"] = "rwall", ["."] = "floor", ["+"] = "door", ["~"] = "lava", ["?"] = { "floor", "wall", "acid" },
		["0"] = "barrel", ["!"] = { "floor", being = "imp", item = "smed" }, ["*"] = { "floor", item = "teleport" } }
	for i, map in ipairs{ "##+##\n#.!.#\n#####", "###+###\n+.....+\n###+###", "############", "~~~~~\n~.!.~\n~~~~~", "#####\n#   #\n## ##",
		"???\n?.?\n???", ".*.", "0000", "#   #\n # #\n  +\n # #" } do
		register_vault( "v" .. i, { map = map, legend = legend, tags = { "floor" } } )
	end`

const unhurt = engine.NoBlock | engine.NoHarm | engine.NoTele

func canCross(g *engine.Game, c grid.Coord, flags engine.Emptiness) bool {
	return g.Empty(c, flags) || g.Level.CellAt(c).Is(engine.CFOpenable)
}

// walks returns what the player can reach unhurt, and at any price.
func walks(g *engine.Game) (reached [2]*grid.Mask) {
	for i, flags := range []engine.Emptiness{unhurt, engine.NoBlock} {
		reached[i] = gen.Reachable(g.Hero().Pos, func(c grid.Coord) bool { return canCross(g, c, flags) })
	}
	return reached
}

// drawn returns a vault's character on a square; a space for any that it leaves alone.
func drawn(v engine.Vault, c grid.Coord) byte {
	if !v.Area.Contains(c) {
		return ' '
	}
	return v.Chars[(c.Y-v.Area.A.Y)*v.Area.Dim().X+c.X-v.Area.A.X]
}

// brokenPromise places one more vault, and says what is wrong with the result.
func brokenPromise(t *testing.T, g *drl.Game) string {
	rules := g.Rules()
	l, cells, before, others := &rules.Level, rules.Level.Cells, walks(rules), slices.Clone(rules.Level.Vaults)
	var taken grid.Mask
	for c := range grid.Full.Coords() {
		taken[c.Index()] = !rules.Empty(c, engine.NoBeings|engine.NoItems|engine.NoStairs) || !grid.Inner.Contains(c) ||
			slices.ContainsFunc(others, func(v engine.Vault) bool { return v.Area.Contains(c) })
	}
	if drltest.Must(g.Eval("generator.place_vault{} ~= nil"))(t) != "true" {
		return "no room"
	}
	v, after := l.Vaults[len(others)], walks(rules)
	for c := range grid.Full.Coords() {
		i, covered := c.Index(), drawn(v, c) != ' '
		onRim := slices.ContainsFunc(grid.Around[:], func(step grid.Coord) bool { return drawn(v, c.Add(step)) == ' ' })
		switch {
		case covered && taken[i], !covered && l.Cells[i] != cells[i]:
			return fmt.Sprintf("%s has overwritten %v", v.ID, c)
		case !covered && (before[0][i] && !after[0][i] || before[1][i] && !after[1][i]):
			return fmt.Sprintf("%s has cut %v off", v.ID, c)
		case covered && onRim && strings.ContainsRune("+.", rune(drawn(v, c))) && !after[0][i]:
			return fmt.Sprintf("the way into %s at %v cannot be reached", v.ID, c)
		}
	}
	return ""
}

func TestVaultsOverwriteNothingAndCutNothingOff(t *testing.T) {
	for _, id := range stockGenerators {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			g := onlyGenerator(t, id)
			drltest.Must(g.Eval(awkwardVaults))(t)
			for seed := range 16 {
				regenerate(t, g, 2+seed*4/3, seed)
				for range 6 {
					if wrong := brokenPromise(t, g); wrong != "" {
						t.Fatalf("seed %d: %s\n%s", seed, wrong, strings.Join(g.Overview(), "\n"))
					}
				}
			}
		})
	}
}

func TestAFloorIsTheSameAroundItsVaults(t *testing.T) {
	plain, vaulted := drltest.Must(drl.Load())(t), drltest.Script(t, awkwardVaults)
	for seed := range uint64(60) {
		setup := drl.Setup{Seed: seed, Depth: []int{2, 6, 10, 14, 18, 22}[seed%6]}
		without, with := drltest.Must(plain.Start(setup))(t).Rules(), drltest.Must(vaulted.Start(setup))(t).Rules()
		if len(with.Level.Vaults) == 0 || with.Rand != without.Rand || with.Hero().Pos != without.Hero().Pos {
			t.Fatalf("seed %d has %d vaults, and dice %v for %v", seed, len(with.Level.Vaults), with.Rand, without.Rand)
		}
		bare := func(c grid.Coord) bool {
			return !slices.ContainsFunc(with.Level.Vaults, func(v engine.Vault) bool { return drawn(v, c) != ' ' })
		}
		reached := walks(without)[0]
		around := gen.Reachable(with.Hero().Pos, func(c grid.Coord) bool { return canCross(with, c, unhurt) && bare(c) })
		for c := range grid.Full.Coords() {
			if bare(c) && (with.Level.Cell(c) != without.Level.Cell(c) || reached[c.Index()] && !around[c.Index()]) {
				t.Fatalf("seed %d: %v has changed, or lies behind a vault", seed, c)
			}
		}
	}
}

func BenchmarkPlaceVault(b *testing.B) {
	g := onlyGenerator(b, "gen_maze")
	drltest.Must(g.Eval(awkwardVaults))(b)
	for seed := 0; b.Loop(); seed++ {
		b.StopTimer()
		regenerate(b, g, 12, seed)
		b.StartTimer()
		drltest.Must(g.Eval("generator.place_vault{}"))(b)
	}
}
