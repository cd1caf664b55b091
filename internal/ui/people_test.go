package ui

import (
	"testing"

	"drl/engine"
)

// amongPeople starts at (2,2), in a corridor with a dog, whose far end opens on a room with a clerk.
func amongPeople(t *testing.T) *sitting { return sit(t, "people", "testdata/people.lua") }

func TestFriendsDoNotStopAWalkAndAreNotAimedAt(t *testing.T) {
	s := amongPeople(t)
	s.play(
		keys("tab"), s.expect("no shot", func(g *engine.Game) bool { return g.Hero().Weapon().Ammo == 6 }),
		keys("o o >"), s.see("!Woof", "!Counter"), s.expect("the far end", func(g *engine.Game) bool { return g.Hero().Pos.X > 12 }),
	)
}

func TestLookingAndAimingNameAFriend(t *testing.T) {
	s := amongPeople(t)
	s.play(keys("x tab"), s.see("dog (ally)", "Walk into it"), keys("esc f l"), s.see("a friend may be hit"), keys("esc l"), s.see("Woof"))
}

func TestBoxedMenusAnswerByKeyAndKeepWhatIsBarred(t *testing.T) {
	s := amongPeople(t)
	s.play(
		console("player:relocate( coord.new( 11, 2 ) )"),
		keys("l"), s.see("Counter", "State your business.", "a Wages", "Owed since spring."),
		keys("b"), s.see("cannot be chosen"), keys("c"), s.see("You chose leave."),
		keys("l esc"), s.see("You chose nothing."),
		keys("l a"), s.see("Sign for it?", "> n No"), keys("y"), s.see("Twice?", "> y Yes"), keys("esc"), s.see("Twice?"),
		keys("n"), s.see("Signed true false."), keys("enter"), s.see("You chose wages."),
	)
}

func TestALongHeaderIsReadBeforeItsMenu(t *testing.T) {
	s := amongPeople(t)
	s.play(
		console(`beings.dog.OnAct = function () ui.choice{ header = ( "word " ):rep( 220 ) .. "last", entries = { { name = "Quite" } } } end`),
		keys("l"), s.see("last", "!Quite"), keys("enter"), s.see("Quite"), keys("enter"),
	)
}
