package ui

import (
	"drl"
	"drl/api"
	"drl/internal/tools/scaffold"
	"drl/internal/ui/view"
)

var (
	shippedRow   = view.Row{Key: "s", Label: "Night market", Detail: "Five levels with shops, an arena and spare lives."}
	adventureRow = view.Row{Key: "a", Label: "The Last Cage", Detail: "An adventure of about an hour, with people in it."}
)

const marketBriefing = "Get through five levels, with as high a score as you can.\n\n" +
	"@yCoins@l come from kills. To spend them, stand on a counter and use it.\n" +
	"@yLives@l: if you die with one to spare, the level begins again. You start with two, and every 40 coins earn another.\n" +
	"@yThe Rat Pit@l, the third level, is an arena. Your guns stay outside; there you throw daggers, and gather the gems that the dead drop.\n\n" +
	"The status line shows your lives, your score and your coins."

func (a *app) playAdventure(request Request) {
	mods, _ := drl.ReadPath("drl:last_cage") // embedded files cannot fail
	a.playModule(request, &installed{name: adventureRow.Label, mod: mods[0], module: api.Module{ID: "last_cage"}})
}

// playShipped starts the campaign of the mod that comes with the game, which no other game includes.
func (a *app) playShipped(request Request) {
	var err error
	if request.Content, err = drl.LoadMods(scaffold.Shipped()); err != nil {
		a.tell(shippedRow.Label, describeFaults(err))
		return
	}
	a.tell(shippedRow.Label, marketBriefing)
	request.Setup.Difficulty, request.Setup.ModDifficulty = drl.DefaultDifficulty, scaffold.ShippedID
	a.newGame(request, a.offeredSeed(request))
}
