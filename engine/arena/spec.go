// Package arena is the arithmetic of arenas: where their tiles lie and when they
// fall, when enemies come, and what gems earn. It knows no beings or items.
package arena

import "math"

// Mode says what completes an arena.
type Mode int

// The modes.
const (
	Survival Mode = iota
	TimeAttack
	Race
)

func (m Mode) String() string {
	switch m {
	case TimeAttack:
		return "time attack"
	case Race:
		return "race"
	}
	return "survival"
}

// Spec is an arena as its files give it. Saves store it under these names.
// Lengths are in world units, and times in seconds.
type Spec struct {
	Rules
	ShrinkStart, ShrinkEnd, ShrinkRate float64
	Brightness                         float64
	Dimension                          int
	Heights                            []float32 // x varies fastest
	Sinkings                           []Sinking // one for a tile at most
	Start, Dagger                      Point
	Hand                               int // 1 to 4
	ExtraGems                          int64
	// Enemies holds what replaces the stock enemy of each type.
	Enemies [Types]Enemy
}

// Rules is the part of a [Spec] that play goes on reading.
type Rules struct {
	Mode       Mode
	Goal       float64 // of survival
	Medals     [4]int  // in the order of MedalNames
	TimerStart float64 // added to the displayed clock
	Entries    []Entry

	CanMove, CanJump, CanShoot, CanHome bool

	Thresholds [3]int64 // gems for hands 2 and 3; homing stock for hand 4
	Daggers    [4]int   // a shot, by hand
	Homing     [2]int   // a shot, for hands 3 and 4
}

// Point is a position in the world.
type Point struct{ X, Z float64 }

// Tile is a position on the grid, counted from its centre.
type Tile struct{ X, Z int }

// Sinking is one tile's own timetable; Speed is in units a second.
type Sinking struct {
	Tile
	From, Falls, Speed float64
}

// Types is the number of types of enemy.
const Types = 10

// Entry is one line of the spawn list. A type outside 0 to 9 only waits.
type Entry struct {
	Type  int
	Delay float64
}

// Empty reports whether the entry only waits.
func (e Entry) Empty() bool { return e.Type < 0 || e.Type >= Types }

// Enemy is what one type brings.
type Enemy struct {
	ID       string
	HP       int // 0 for the being's own
	Gems     int
	OwnsGems bool // in a Spec: Gems is given
}

// Over returns the stock enemy with what e replaces.
func (e Enemy) Over(stock Enemy) Enemy {
	if e.ID != "" && e.ID != stock.ID {
		stock.ID, stock.HP = e.ID, 0
	}
	if e.HP > 0 {
		stock.HP = e.HP
	}
	if e.OwnsGems {
		stock.Gems = e.Gems
	}
	return stock
}

// DefaultRules returns the rules of a file with no extension.
func DefaultRules() Rules {
	return Rules{
		CanMove: true, CanJump: true, CanShoot: true, CanHome: true,
		Thresholds: [3]int64{10, 70, 150}, Daggers: [4]int{10, 20, 40, 60}, Homing: [2]int{20, 30},
	}
}

// MedalNames lists the medals, the best first.
var MedalNames = [4]string{"devil", "gold", "silver", "bronze"}

// Medal returns the best medal for lasting until a tick, or "".
func (r *Rules) Medal(tick int) string {
	for i, seconds := range r.Medals {
		if r.Mode == Survival && seconds > 0 && Tick(float64(seconds)) <= tick {
			return MedalNames[i]
		}
	}
	return ""
}

// Never is the tick of what does not happen.
const Never = 1 << 30

// Tick returns the tick after entry of a time in seconds, from 0 to [Never].
func Tick(seconds float64) int {
	tick := math.Floor(float64(10*seconds) + 0.5) // the conversion forbids fused multiply-add
	if tick < Never {
		return int(max(tick, 0))
	}
	return Never
}
