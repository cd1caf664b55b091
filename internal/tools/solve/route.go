package solve

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// Route is a list of moves.
type Route []Step

// The values of [Step.How] that matter to one who follows a route. An id comes after WithItem.
const (
	ByHand   = "by hand"
	AndAll   = "and all like it"
	AtARun   = "at a run"
	WithItem = "with "
	Talking  = "and talk" // a [Talk] that is a bump, which runs OnAct
)

// Step is one move, with the walk to it.
type Step struct {
	// Move is a verb such as "take", and What the id of the item, being or cell that it is about, if any.
	Move string `json:"move"`
	What string `json:"what"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	// How tells the move from others of its kind, such as "from afar".
	How     string   `json:"how,omitempty"`
	Answers []string `json:"answers,omitempty"`
	// Level is the id of the level that it begins on.
	Level string `json:"level"`
	Ticks int    `json:"ticks"`

	visit int // tells the levels of a route apart

	// Orders are the player's commands, and Path the squares that it has stood on.
	Orders []Order      `json:"-"`
	Path   []grid.Coord `json:"-"`
	// Thing is the being or item that it is about. Lucky is set if it counts on the dice as they were.
	Thing engine.UID `json:"-"`
	Lucky bool       `json:"-"`
	zones *zones
}

// Order is a command with the answers to its questions. One with no verb enters the first level.
type Order struct {
	Command drl.Command
	Answers []engine.Answer
	// From and Time are where the player stood, and when, as it was given.
	From grid.Coord
	Time int
}

// The moves.
const (
	Begin   = "begin" // what happens before the player's first turn
	Leave   = "leave"
	Use     = "use"
	Take    = "take"
	Drop    = "drop"
	Wear    = "wear"
	TakeOff = "take off"
	Act     = "act"
	Push    = "push"
	Destroy = "destroy"
	Kill    = "kill"
	Talk    = "talk"
	Lead    = "lead"
	Escort  = "escort"
	Fire    = "fire"
	StepOn  = "step"
	Wait    = "wait"
	Probe   = "probe" // it ends the way to a script's error, and cannot be played again
)

func point(c grid.Coord) string { return fmt.Sprintf("(%d,%d)", c.X, c.Y) }

// String returns the move in words.
func (s Step) String() string {
	at, words := point(grid.XY(s.X, s.Y)), ""
	switch {
	case s.Move == Probe:
		return text.Line(s.How)
	case s.Move == Begin:
		words = "arrive"
	case s.Move == Wait:
		words = fmt.Sprintf("wait at %s for %.1f s", at, float64(s.Ticks)/10)
	case s.Move == StepOn && s.What == "":
		words = "step on " + at
	case s.Move == StepOn || s.Move == Act:
		words = s.Move + " on " + s.What + " at " + at
	case s.Move == Leave:
		words = "leave by " + s.What + " at " + at
	case s.Move == Talk && s.How == Talking:
		words, s.How = "talk to "+s.What+" at "+at, ""
	case s.Move == Talk:
		words = "go up to " + s.What + " at " + at
	case s.Move == Lead:
		words = "lead " + s.What + " to " + at
	case s.Move == Kill && s.What == "":
		words = "kill all in reach"
	default:
		words = s.Move + " " + s.What + " at " + at
	}
	if s.How != "" {
		words += ", " + s.How
	}
	const mostShown = 24
	if len(s.Answers) > mostShown {
		words += fmt.Sprintf(", and answer %s and %d more", strings.Join(s.Answers[:mostShown], ", "), len(s.Answers)-mostShown)
	} else if len(s.Answers) > 0 {
		words += ", and answer " + strings.Join(s.Answers, ", ")
	}
	return text.Line(words)
}

// String returns the moves in one line.
func (r Route) String() string {
	var words []string
	for rest := r.Shown(); len(rest) > 0; {
		run, count := rest.run(-1)
		words, rest = append(words, run), rest[count:]
	}
	return cmp.Or(strings.Join(words, "; "), "doing nothing")
}

// Shown returns the moves that a reader needs: without an arrival at which nothing is asked.
func (r Route) Shown() Route {
	if len(r) > 0 && r[0].Move == Begin && len(r[0].Answers) == 0 {
		return r[1:]
	}
	return r
}

// MarshalJSON writes the moves that are shown.
func (r Route) MarshalJSON() ([]byte, error) { return json.Marshal(append([]Step{}, r.Shown()...)) }

// answers gives the answers of an order, in turn.
type answers []engine.Answer

func (a *answers) Ask(q engine.Question) engine.Answer {
	if len(*a) == 0 {
		return q.Default()
	}
	answer := (*a)[0]
	*a = (*a)[1:]
	return answer
}

// Play gives a game the route's commands. The game must stand where the search began, and its player must take no
// damage. It returns the scripts' errors, as [drl.Game.Do] does.
func (r Route) Play(game *drl.Game) error { return r.Show(game, func(engine.Question) {}) }

// shown answers questions that an onlooker sees too.
type shown struct {
	answers
	see func(engine.Question)
}

func (s *shown) Ask(q engine.Question) engine.Answer {
	s.see(q)
	return s.answers.Ask(q)
}

// Show is [Route.Play] that tells of each question on the way.
func (r Route) Show(game *drl.Game, see func(engine.Question)) error {
	prompter := game.Prompter
	defer func() { game.Prompter = prompter }()
	var all drl.Faults
	for _, step := range r {
		for _, order := range step.Orders {
			game.Prompter = &shown{order.Answers, see}
			var faults drl.Faults
			if _, err := order.give(game); errors.As(err, &faults) {
				all = append(all, faults[:min(len(faults), 10-len(all))]...)
			} else if err != nil {
				return err
			}
		}
	}
	if len(all) > 0 {
		return all
	}
	return nil
}

func (o Order) give(game *drl.Game) (done bool, err error) {
	if o.Command.Verb == "" {
		return true, game.Enter()
	}
	return game.Do(o.Command)
}

func (n *node) route() (route Route) {
	for ; n.parent != nil; n = n.parent {
		step := n.step
		step.Thing, step.zones = n.thing, n.parent.zones
		route = append(route, step)
	}
	slices.Reverse(route)
	return route
}

// Record plays the route in a new game, with a player who takes no damage, and returns its recording.
func (r Route) Record(content *drl.Content, setup drl.Setup) (*drl.Recording, error) {
	game := content.NewGame()
	game.Record()
	setup.God = true
	if err := game.Begin(setup); err != nil {
		return nil, err
	}
	if err := r.Play(game); err != nil && !errors.As(err, new(drl.Faults)) { // faults are part of the game
		return nil, err
	}
	return game.Recording(), nil
}
