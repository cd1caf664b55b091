package bot

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/drltest"
)

// play has the solver play a level file, and calls before ahead of each command.
func play(t *testing.T, path string, before func(*solver)) *engine.Game {
	t.Helper()
	content, err := drl.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	game, err := content.Start(drl.Setup{Level: content.ImpliedLevel(), Seed: 1, TickLimit: 5000})
	if err != nil {
		t.Fatal(err)
	}
	s, g := newSolver(), game.Rules()
	for game.Prompter = s; !g.Over() && !g.OutOfTime(); {
		before(s)
		if _, err := game.Do(s.Next(game)); err != nil {
			t.Fatal(err)
		}
	}
	if g.Outcome != engine.Left && g.Outcome != engine.Won {
		t.Errorf("the game ended as %q", g.Outcome)
	}
	return g
}

func TestStepsAreFollowedByTheirMeaningAlone(t *testing.T) {
	for _, name := range []string{
		"barrel_in_corner", "fine_barter", "fine_combination", "fine_disguise", "fine_four_corners", "fine_gate_reopens", "fine_idols_home",
		"fine_rift_ring", "fine_shielded_boss", "fine_stone_face", "pickup_cuts_way",
	} {
		t.Run(name, func(t *testing.T) {
			play(t, "../../../testdata/logic/"+name+".lua", func(s *solver) { s.exact = false })
		})
	}
}

// corridor writes a level of one row, with some Lua before it and some at the end of its Create.
func corridor(t *testing.T, row, before, create string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "corridor.lua")
	source := before + `
register_level "corridor" { name = "Corridor", Create = function ()
	generator.fill( "wall" )
	generator.place_tile( { ["."] = "floor", ["0"] = "barrel", ["="] = "steel_grate", [">"] = "stairs" }, "` + row + `", 2, 2 )
	generator.set_permanence( area.FULL )
	level:player( 2, 2 )
	` + create + `
end }`
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestABarrelIsShotFromBeyondItsBlast(t *testing.T) {
	path := corridor(t, "..........0=>", "", `level.map[coord.new( 13, 2 )] = "ycrate"
		level.light[coord.new( 12, 2 )][LFPERMANENT], level.light[coord.new( 13, 2 )][LFPERMANENT] = false, false`)
	if g := play(t, path, func(*solver) {}); g.Statistics["damage_taken"] != 0 {
		t.Errorf("it took %d damage", g.Statistics["damage_taken"])
	}
}

func TestTheRoutesWeaponIsNotChangedForAStrongerOne(t *testing.T) {
	path := corridor(t, "......=>", `register_item "flare" {
		name = "flare gun", desc = "A signal.", type = ITEMTYPE_RANGED, weight = 0, group = "weapon-pistol", ammo_id = "ammo", ammomax = 9,
		damage = "1d1", damagetype = DAMAGE_BULLET, missile = { color = YELLOW, delay = 10, miss_base = 10, miss_dist = 3 },
		OnFired = function () generator.transmute( "steel_grate", "floor" ) end,
	}`, `level:drop_item( "flare", coord.new( 4, 2 ) )
		level.map[coord.new( 30, 10 )] = "floor"
		level:drop_being( "imp", coord.new( 30, 10 ) )`)
	if g := play(t, path, func(*solver) {}); g.Time > 150 {
		t.Errorf("seven steps and a shot took it %d ticks", g.Time)
	}
}

func TestALostLifeTakesTheForecastBack(t *testing.T) {
	level := corridor(t, strings.Repeat(".", 60)+">", "", `level:every( 20, function ()
			local c = coord.new( 30, 10 )
			level.map[c] = level.map[c] == "lava" and "wall" or "lava"
		end )
		level:every( 1, function () if player.x == 50 and player.lives == 1 then player:apply_damage( 500 ) end end )`)
	lives := drltest.Folder(t, map[string]string{"difficulties/spare.json": `{ "name": "Spare", "StartingLives": 1 }`})
	content := drltest.Must(drl.Load(level, lives))(t)
	game := drltest.Must(content.Start(drl.Setup{Level: "corridor", ModDifficulty: "spare", Seed: 1, TickLimit: 5000}))(t)
	s, g := newSolver(), game.Rules()
	for game.Prompter = s; !g.Over() && !g.OutOfTime(); {
		drltest.Must(game.Do(s.Next(game)))(t)
	}
	drltest.Equal(t, "the outcome", g.Outcome, engine.Left)
	drltest.HoldsInLua(t, game, "player.lives == 0")
}
