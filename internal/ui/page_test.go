package ui

import (
	"testing"

	"drl"
)

func (s *sitting) onPage() *sitting {
	s.options.Page = &Page{Playing: func(*drl.Game) {}}
	return s
}

func TestAPageOfOneGameAddsNothingOfTheStockGameToIt(t *testing.T) {
	one := atRange(t).onPage()
	one.play(one.hasVaults(false), keys("Q y"), one.see("New game", "!Harrow Deep"), keys("n"), one.hasVaults(false))

	whole := atMenu(t).onPage()
	whole.play(whole.see("Harrow Deep"), beginRun, whole.hasVaults(true))
}
