package levels_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/internal/tools/drltest"
)

var stockGenerators = strings.Fields(`gen_tiled gen_maze gen_caves gen_caves_2 gen_arena gen_warehouse gen_archi
	gen_city gen_single gen_single_plus gen_lava`)

// onlyGenerator starts a game on a floor with red stairs, whose random levels
// all come from one generator.
func onlyGenerator(t testing.TB, id string) *drl.Game {
	t.Helper()
	content := drltest.Script(t, fmt.Sprintf(`
		for _, blueprint in ipairs( generators ) do blueprint.weight = { 0 } end
		generators.%s.weight, generators.%[1]s.min_dlevel = { 1 }, 0`, id))
	g := drltest.Must(content.Start(drl.Setup{Seed: 1, Depth: 2}))(t)
	g.Rules().Level.SpecialExit = "sump"
	return g
}

// regenerate builds the level afresh, which is far cheaper than a new game.
func regenerate(t testing.TB, g *drl.Game, danger, seed int) {
	t.Helper()
	g.Rules().Blank()
	source := fmt.Sprintf("level.danger_level, level.style = %d, %d math.randomseed( %d ) DoomRL.OnGenerate()", danger, 1+danger/8%3, seed)
	if _, err := g.Eval(source); err != nil {
		t.Fatalf("danger %d, seed %d: %v", danger, seed, err)
	}
}

func unreachableStairs(rules *engine.Game) []string {
	level := &rules.Level
	reached := gen.Reachable(rules.Hero().Pos, func(c grid.Coord) bool {
		return rules.Empty(c, engine.NoBlock|engine.NoHarm|engine.NoTele) || level.CellAt(c).Is(engine.CFOpenable)
	})
	var missing []string
	for _, id := range []string{"stairs", "rstairs"} {
		at, found := gen.Find(grid.Inner, func(c grid.Coord) bool { return level.CellAt(c).ID == id })
		if !found || !reached[at.Index()] {
			missing = append(missing, id)
		}
	}
	return missing
}

func TestRandomLevelsHaveASafeWayToTheirStairs(t *testing.T) {
	seeds := drltest.Sweep(40, 500)
	for _, id := range stockGenerators {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			g := onlyGenerator(t, id)
			rules := g.Rules()
			for _, danger := range []int{2, 12, 23} {
				for seed := 1; seed <= seeds; seed++ {
					regenerate(t, g, danger, seed)
					faults := unreachableStairs(rules)
					if !rules.Hero().Placed || !rules.Empty(rules.Hero().Pos, engine.NoBlock|engine.NoHarm|engine.NoSpawnFlag) {
						faults = append(faults, "start")
					}
					if !gen.All(grid.Full, func(c grid.Coord) bool { return grid.Inner.Contains(c) || rules.Level.Blocked(c) }) {
						faults = append(faults, "border")
					}
					if rules.Monsters() == 0 || len(rules.Level.Items) == 0 {
						faults = append(faults, "population")
					}
					if faults != nil {
						t.Fatalf("danger %d, seed %d: wrong %v", danger, seed, faults)
					}
				}
			}
		})
	}
}

func BenchmarkRandomLevel(b *testing.B) {
	for _, id := range stockGenerators {
		b.Run(id, func(b *testing.B) {
			g := onlyGenerator(b, id)
			for seed := 0; b.Loop(); seed++ {
				regenerate(b, g, 12, seed)
			}
		})
	}
}

// created returns the error of a level whose Create, from line 2 on, is body.
func created(t *testing.T, body string) error {
	t.Helper()
	content := drltest.Script(t, `register_level "drawn" { name = "Drawn", Create = function () generator.fill( "floor" )`+"\n"+body+"\nend }")
	_, err := content.Start(drl.Setup{Level: "drawn", Seed: 1})
	return err
}

func TestMapMistakesAreBlamedOnTheirLine(t *testing.T) {
	const stamp = "generator.place_tile( legend, map, 2, 2 )"
	const legend = "local legend = { x = 'wall' }\n"
	for _, c := range []struct {
		body, code string
		line       int
	}{
		{legend + "local map = [[\nxxx\nxx\nxxx\n]]\n" + stamp, "ragged-map", 5},
		{legend + "local map = [[xxx\r\n\r\n\txxx]]\r\n" + stamp, "ragged-map", 4},
		{legend + "local other = [[\nxyx\n]]\nlocal map = [[\nxxx\nxyx\n]]\n" + stamp, "unmapped-character", 8},
		{legend + "generator.place_tile( legend, [[\nxxx\nxxy]], 2, 2 )", "unmapped-character", 5},
		{"local map, legend = 'x', {\nx = 'wall',\ny = 'flor' }\n" + stamp, "unknown-cell", 4},
		{"local map, legend = 'x', {\nx = { 'floor', item = 'smedd' } }\n" + stamp, "unknown-item", 3},
		{legend + "generator.place_tile( legend, 'xx', 78, 2 )", "off-map", 3},
	} {
		var faults drl.Faults
		if err := created(t, c.body); !errors.As(err, &faults) || faults[0].Code != c.code || faults[0].Line != c.line {
			t.Errorf("%q: got %v, want %s on line %d", c.body, err, c.code, c.line)
		}
	}
}

func TestABillionRepetitionsAreOverBudget(t *testing.T) {
	for _, call := range []string{
		`scatter( area.FULL, "floor", "wall", 1e9 )`,
		`scatter_blood( area.FULL, nil, 1e9 )`,
		`smooth_caves( "wall", "floor", 1e9 )`,
		`run_drunkard_walk( area.FULL, coord.UNIT, 1e9, "wall" )`,
		`drunkard_walks( 1e9, 0, "wall" )`,
		`contd_drunkard_walks( 1e9, 1e9, "wall", "floor", "floor" )`,
		`maze_dungeon( "floor", "wall", 2, 1e9, 2, 4 )`,
		`warehouse_fill( "wall", area.FULL, 2, 1e9 )`,
		`place_blob( coord.new( 9, 9 ), 1e9, "water" )`,
	} {
		var faults drl.Faults
		if err := created(t, "generator."+call); !errors.As(err, &faults) || faults[0].Code != "over-budget" {
			t.Errorf("%s: got %v", call, err)
		}
	}
}

func TestTilesIteratorsAndEventsAreSaved(t *testing.T) {
	g := onlyGenerator(t, "gen_tiled")
	drltest.Must(g.Eval(`core.declare( "kept", { generator.tile_new( "xy", { y = "lava" }, true ), generator.each( "wall" ) } )
		kept[2]() generator.setup_flood_event( 1, 2, "acid" ) generator.OnTick()`))(t)
	got := drltest.Must(drltest.Reloaded(t, g).Eval(`generator.OnTick()
		return table.concat( { kept[1]:get_ascii( 1, 1 ), cells[kept[1]:raw_get( 2, 1 )].id, level.map[coord.UNIT], kept[2]().y }, " " )`))(t)
	if !strings.Contains(got, "120 lava pacid 1") {
		t.Errorf("got %s", got)
	}
}

func TestTheGeneratorManualsExamplesRun(t *testing.T) {
	examples := regexp.MustCompile("(?s)```lua in=Create\n(.*?)```").FindAllSubmatch(drltest.Must(os.ReadFile("../docs/generator.md"))(t), -1)
	if len(examples) == 0 {
		t.Fatal("the page has no examples")
	}
	for _, example := range examples {
		if err := created(t, string(example[1])); err != nil {
			t.Error(err)
		}
	}
}
