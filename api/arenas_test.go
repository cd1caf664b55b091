package api_test

import (
	"reflect"
	"testing"

	"drl"
	"drl/api"
	"drl/internal/store/disk"
	"drl/internal/store/save"
	"drl/internal/tools/scaffold"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// The first release's saves hold an arena as packed bytes, and later ones in the ledger.
func TestASaveCarriesWhatItsArenaIsBuiltFrom(t *testing.T) {
	released := must(save.SavedGame.ReadFile(disk.Files, "../testdata/formats/v1-mods.save"))(t).Payload
	id := must(drl.Restore(released))(t).Rules().Level.ID
	fresh := must(must(drl.LoadMods(scaffold.Shipped()))(t).Start(api.Setup{Level: id, Seed: 1}))(t)
	for name, payload := range map[string][]byte{"released": released, "new": must(must(fresh.Save())(t).Encode())(t)} {
		g := must(drl.Restore(payload))(t)
		was := g.Rules().Level.Arena
		execute(t, g, "levels[level.id].Create()")
		now := g.Rules().Level.Arena
		if now == was || len(now.Plan.Entries) == 0 ||
			!reflect.DeepEqual(now.Plan.Rules, was.Plan.Rules) || !reflect.DeepEqual(now.Plan.Changes, was.Plan.Changes) {
			t.Errorf("%s: built again, the arena is %+v, not %+v", name, now.Plan, was.Plan)
		}
	}
}
