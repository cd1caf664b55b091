package api_test

import (
	"testing"

	"drl"
	"drl/internal/store/disk"
	"drl/internal/store/save"
	"drl/internal/tools/drltest"
)

func TestASaveFromBeforePerksCanRegisterABeingWithOne(t *testing.T) {
	released := must(save.SavedGame.ReadFile(disk.Files, "../testdata/formats/v1.save"))(t).Payload
	for range 2 { // neither game may see the other's perk
		g := must(drl.Restore(released))(t)
		execute(t, g, `register_being "hare" { name = "hare", ascii = "h", color = WHITE, desc = "", ai_type = "", danger = 1, weight = 0,
			min_lev = 0, getMoveBonus = function () return 50 end }
			level.data.hare = level:summon("hare")`)
		drltest.HoldsInLua(t, drltest.Reloaded(t, g), `level.data.hare:is_perk("hare_nature")`)
	}
}
