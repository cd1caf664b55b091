package host

import (
	"drl/engine"
	"drl/lua"
)

// Harness is the test runner, as the functions of a Lua test see it. Its errors
// fail the test; a [*Fault] keeps its own place.
type Harness interface {
	// Register notes a test that the file defines.
	Register(name string, body *lua.Function)
	Start(Setup) error
	Do(engine.Command) (bool, error)
	// Queue adds an answer for a later question.
	Queue(answer lua.Value)
	// Messages and Hooks list all so far; Screen is what the player sees now.
	Messages() []string
	Hooks() []string
	Screen() string
}

// Searcher is a [Harness] that can search the game from the state at hand, within a budget of states or with 0 the usual one.
type Searcher interface {
	// Solve plays a route to where goal returns true, or with nil to the end of the level.
	Solve(goal *lua.Function, states int) error
	Never(bad *lua.Function, states int) error
	NoDeadEnds(states int) error
}
