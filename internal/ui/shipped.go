package ui

import (
	"drl"
	"drl/internal/tools/scaffold"
	"drl/internal/ui/view"
)

var shippedRow = view.Row{Key: "s", Label: "Night market", Detail: "Five levels with shops, an arena and spare lives."}

// playShipped starts the campaign of the mod that comes with the game, which no other game includes.
func (a *app) playShipped(request Request) {
	var err error
	if request.Content, err = drl.LoadMods(scaffold.Shipped()); err != nil {
		a.tell(shippedRow.Label, describeFaults(err))
		return
	}
	request.Setup.Difficulty, request.Setup.ModDifficulty = drl.DefaultDifficulty, scaffold.ShippedID
	a.newGame(request, a.offeredSeed(request))
}
