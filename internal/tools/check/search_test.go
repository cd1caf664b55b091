package check

import "testing"

// hall is a sound level, with further fields and with more at the end of its Create.
func hall(fields, create string) string {
	return `register_level "hall" { name = "Hall", ` + fields + ` Create = function ()
	generator.fill( "wall" )
	generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "......>", 3, 3 )
	level:player( 3, 3 ) ` + create + `
end }`
}

func TestARunawayInARefusedGameDoesNotEndTheCheckUnsaid(t *testing.T) {
	byChance := checkSource(t, hall(`canGenerate = function () return math.random( 1e6 ) == 1 end,`, "repeat until false"), "")
	if len(byChance.Findings) != 1 || byChance.Findings[0].Code != "over-budget" {
		t.Errorf("refused by chance:\n%s", written(byChance))
	}
	forGood := checkSource(t, hall(`canGenerate = function () return DIFFICULTY > 3 end,`, "repeat until DIFFICULTY > 3"), "never-generated")
	if level := forGood.Levels[0]; len(forGood.Findings) > 0 || level.Builds != 4 || level.Settled != 4 {
		t.Errorf("refused on three difficulties:\n%s", written(forGood))
	}
}
