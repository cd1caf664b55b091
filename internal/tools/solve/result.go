package solve

import "drl/api"

// Verdict says whether the goal can be reached.
type Verdict string

// The verdicts.
const (
	Solved     Verdict = "solved"     // the route has been played
	Unwinnable Verdict = "unwinnable" // every move has been tried
	Unknown    Verdict = "unknown"
)

// Result is what a search has found. As JSON, fields may be added to it but not changed.
type Result struct {
	Level      string  `json:"level"`
	Seed       uint64  `json:"seed"`
	Difficulty int     `json:"difficulty"`
	Verdict    Verdict `json:"verdict"`
	// Exhaustive is set if no move was left untried; otherwise Limit says why not.
	Exhaustive bool      `json:"exhaustive"`
	Limit      string    `json:"limit,omitempty"`
	States     int       `json:"states"`
	Route      Route     `json:"route"`
	DeadEnds   []DeadEnd `json:"dead_ends"`
	// Obstacle is set if the level is unwinnable.
	Obstacle *Obstacle `json:"obstacle,omitempty"`

	// Map shows the first level with the route on it.
	Map []string `json:"map,omitempty"`

	// Cast holds, if there is a route, the ids of the items, monsters and cells that a player had better leave to it.
	Cast map[string]bool `json:"-"`
	// Mishaps holds each script error that was met, once.
	Mishaps []Mishap `json:"-"`
	// Spent is how many states the work that was done is worth.
	Spent int `json:"-"`

	opening *Opening
	cares   func(placed) (placed, bool)
}

// DeadEnd is a way to a state from which the level cannot be finished.
type DeadEnd struct {
	Route Route `json:"route"`
	// Lost is the index in Route of the move after which all was lost, and File and Line are what did it.
	Lost int    `json:"lost"`
	File string `json:"file"`
	Line int    `json:"line"`
	// Map shows the level as it is then, with the route on it.
	Map []string `json:"map"`
}

// Obstacle is what stands in the way in a level that cannot be finished.
type Obstacle struct {
	// What is never within reach: the id of an item, a cell or a being at X and Y, or a floor of an episode. It is "" if all is.
	What string `json:"what,omitempty"`
	X    int    `json:"x,omitempty"`
	Y    int    `json:"y,omitempty"`
	File string `json:"file"`
	Line int    `json:"line"`
	// Furthest is the longest way that leads to something new.
	Furthest Route `json:"furthest"`
	// Gone is set if What is there at first, and is lost before the player can get to it.
	Gone bool     `json:"gone,omitempty"`
	Map  []string `json:"map"`
}

// Mishap is a script's error, with the way to it.
type Mishap struct {
	Fault *api.Fault
	Route Route
	// Probed is set if only a probe has met it, and Forced if that had done what perhaps no player can.
	Probed, Forced bool
}
