package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"drl/internal/tools/drltest"
)

const heir = `core.declare( "heir", { gifts = { "smed" } } )
function heir.OnCreateEpisode() player.episode = { { script = "porch" }, { style = 1, danger = 1 }, { script = "loft" } } end
local function room()
	generator.fill( "wall" )
	generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "......>", 3, 3 )
	level:player( 3, 3 )
end
function heir.OnGenerate()
	FLOOR
	room()
	if math.random( 4 ) == 1 then ui.msg( heir.gifts[2] .. "" ) end
end
register_level "porch" { name = "Porch", Create = function () room(); heir.lit = {} end }
register_level "loft" { name = "Loft", OnExit = function () player:win() end, Create = function ()
	LEVEL
	room()
	if math.random( 4 ) == 1 then
		level.map[ coord.new( 20, 10 ) ] = "floor"
		level:drop_item( heir.gifts[1], coord.new( 20, 10 ) )
		generator.set_permanence( area.FULL )
	end
end }
register_vault "nook" { map = "..", legend = { ["."] = "floor" }, OnPlace = function ()
	VAULT
	if math.random( 4 ) == 1 then ui.msg( heir.gifts[3] .. "" ) end
end }`

func TestALevelThatNeedsTheFloorsAboveIsCheckedAsFullyAsOneThatDoesNot(t *testing.T) {
	check := func(part, need string) (findings []string, report *Report) {
		parts := strings.NewReplacer(part, need, "FLOOR", "", "LEVEL", "", "VAULT", "")
		folder := drltest.Folder(t, map[string]string{
			"heir.module/module.lua": `module = { id = "heir", name = "Heir", author = "drl", webpage = "", description = "",
				version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = false }`,
			"heir.module/main.lua": parts.Replace(heir),
		})
		report, err := runPaths(t, []string{folder}, Options{First: 1, Last: 16})
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range report.Findings {
			findings = append(findings, fmt.Sprintf("%d %s", f.Line, f.Code), f.Level)
		}
		return findings, report
	}
	want, whole := check("no part", "")
	if !slices.Contains(want, "11 script-error") || !slices.Contains(want, "19 sealed-item") || !slices.Contains(want, "25 script-error") {
		t.Fatal(written(whole))
	}
	const reads = "local _ = heir.lit[1]"
	sharing := cmpopts.IgnoreFields(Level{}, "Plays", "episode") // after random floors, fewer seeds begin alike
	for _, need := range [][2]string{{"FLOOR", reads}, {"LEVEL", reads}, {"VAULT", reads}, {"LEVEL", "repeat until heir.lit"}} {
		got, report := check(need[0], need[1])
		if diff := cmp.Diff(want, got) + cmp.Diff(whole.Levels, report.Levels, sharing); diff != "" {
			t.Errorf("%q:\n%s\n%s", need, diff, written(report))
		}
		for _, f := range report.Findings {
			if f.Built && f.Level == map[string]string{"FLOOR": "heir", "LEVEL": "loft", "VAULT": "nook"}[need[0]] {
				t.Errorf("%q: drl show, which starts at the level, would not meet %s", need, f.Code)
			}
		}
	}
}
