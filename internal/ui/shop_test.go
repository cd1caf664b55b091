package ui

import (
	"testing"

	"drl/engine"
)

func TestBuyingAndSellingAtACounter(t *testing.T) {
	s := sit(t, "range", rangeFile, "testdata/stall")
	s.play(console("player.coins = 50 level:drop_store(1, player.position)"), keys("enter"), s.golden("shop"),
		keys("down enter"), s.see("You have 10 coins", "You buy a quilted coat", "You cannot carry any more"),
		keys("tab"), s.see("selling", "$10"), keys("enter esc"), s.see("coins 20"),
		s.expect("20 coins", func(g *engine.Game) bool { return g.Player.Coins == 20 }))
}

func TestTheMenuLeadsToTheAdventure(t *testing.T) {
	s := atMenu(t)
	s.play(keys("a"), s.see("The Last Cage"))
}

func TestTheMenuLeadsToTheShippedCampaign(t *testing.T) {
	s := atMenu(t)
	s.play(keys("s"), s.see("every 40 coins"), keys("enter down down"), s.see("Night market", "Levels: 5. Spare lives: 2."), keys("enter enter"), s.see("The Cart Road", "lives 2 score 0 coins 0"))
}
