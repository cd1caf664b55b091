package api_test

import (
	"fmt"
	"strings"
	"testing"

	"drl"
	"drl/api"
)

func TestDamagedRulesAreNotCalledUnknown(t *testing.T) {
	content := load(t, api.Mod{Name: "data", Data: []api.File{{Path: "difficulties/dire.json", Source: []byte("{}")}}})
	g := content.NewGame()
	g.Scripts().Ledger().Difficulties[0].Rules = []byte{0xff}
	for _, err := range []error{g.Scripts().ChooseDifficulty(&drl.Setup{}, "dire"), g.Begin(drl.Setup{ModDifficulty: "dire"})} {
		if !strings.Contains(fmt.Sprint(err), "is damaged") {
			t.Error(err)
		}
	}
}
