// Package bot plays the game with a player's commands. It keeps no pointer into
// a game, so the game may be saved and restored between any two of them, and it
// rolls none of the game's dice. It knows no terminal or file.
package bot

import (
	"context"
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// Bot chooses commands and answers questions.
type Bot interface {
	engine.Prompter
	// Next returns the next command for the game.
	Next(game *drl.Game) drl.Command
}

// Planner is a bot that thinks ahead.
type Planner interface {
	// Prepare shows it the game before [drl.Game.Enter], which may put questions. It stops thinking once the context ends.
	Prepare(ctx context.Context, game *drl.Game)
}

// Names lists the bots that [New] knows.
var Names = []string{"fight", "solve", "wait"}

// New returns a bot for one game, or nil if the name is unknown.
func New(name string) Bot {
	switch name {
	case "fight":
		return new(newFighter())
	case "solve":
		return newSolver()
	case "wait":
		return &waiter{}
	}
	return nil
}

var wait = drl.Command{Verb: engine.Wait}

type waiter struct{ agreeable }

func (*waiter) Next(*drl.Game) drl.Command { return wait }

// agreeable says yes, takes the first choice, and has a plan for traits.
type agreeable struct {
	heard map[string]int // how often it has met each of the scripts' menus
}

// converse takes a menu's entries in turn each time that it comes, and then Escape, so that every conversation ends.
func (a *agreeable) converse(q engine.Question) engine.Answer {
	if a.heard == nil {
		a.heard = map[string]int{}
	}
	var answers []engine.Answer
	for i, option := range q.Options {
		if option.Barred == "" {
			answers = append(answers, engine.Answer{Choice: i})
		}
	}
	if !q.Forced {
		answers = append(answers, engine.Answer{Cancel: true})
	}
	a.heard[q.Text+q.Header]++
	return answers[(a.heard[q.Text+q.Header]-1)%len(answers)]
}

// traitPlan lists traits in the order that they are wanted, each to its highest rank.
var traitPlan = []string{
	"nails", "ironman", "bitch", "finesse", "eagle", "reloader", "badass", "triggerhappy", "hellrunner", "survivalist", "shottyman",
}

func (a *agreeable) Ask(q engine.Question) engine.Answer {
	switch q.Kind {
	case engine.AskMenu:
		if q.Boxed {
			return a.converse(q)
		}
	case engine.AskTarget:
		return q.Default()
	case engine.AskTrait:
		for _, id := range traitPlan {
			if i := slices.IndexFunc(q.Options, func(o engine.Option) bool { return o.ID == id && o.Barred == "" }); i >= 0 {
				return engine.Answer{Choice: i}
			}
		}
		return q.Default()
	}
	return engine.Answer{Yes: true}
}

// fighter explores, fights, loots and descends. It goes by what the player has
// seen until that gives it nothing to do; see [fighter.desperate].
type fighter struct {
	agreeable
	memory
	spurned    map[engine.UID]int // items that it gave up on or put down
	passed     map[passage]int    // how often it has left by each
	wantedExit string             // the cell by which a route leaves this floor
	taking     passage            // by its latest command

	lastTime, freeCommands int

	// These are valid during Next only.
	game *drl.Game
	g    *engine.Game
	hero *engine.Being
}

func newFighter() fighter { return fighter{passed: map[passage]int{}} }

// memory is what the fighter knows of the present level.
type memory struct {
	level    string
	depth    int
	ticks    int
	returns  int
	entered  int // the level's ticks when this visit began
	seen     grid.Mask
	trodden  grid.Mask
	tries    [grid.Squares]uint8 // bumps and shots at a cell, or goes at its stairs
	foes     map[engine.UID]*foe
	route    []grid.Coord
	errand   errand
	dared    daring
	rounds   int // of desperate measures
	measure  int
	restless int // the tick of the level until which it waits

	field grid.Field
	taboo
}

// mostFree is how many commands in a row may take no time before it waits.
const mostFree = 12

func (f *fighter) Next(game *drl.Game) drl.Command { return f.next(game, f.choose) }

// next looks around, and leaves the choice to choose unless there is none to make.
func (f *fighter) next(game *drl.Game, choose func() drl.Command) drl.Command {
	f.game, f.g, f.hero = game, game.Rules(), game.Rules().Hero()
	defer func() { f.game, f.g, f.hero = nil, nil, nil }()
	if !f.g.Turn.Prompting {
		return drl.Command{Verb: engine.Ready}
	}
	f.freeCommands++
	if f.g.Time != f.lastTime {
		f.lastTime, f.freeCommands = f.g.Time, 0
	}
	f.look()
	if f.freeCommands > mostFree {
		f.route = nil
		return wait
	}
	if a := f.g.Level.Arena; a != nil {
		return f.playArena(a)
	}
	return choose()
}

func (f *fighter) choose() drl.Command {
	for _, choose := range [...]func(*fighter) (drl.Command, bool){
		(*fighter).survive, (*fighter).fight, (*fighter).handleUnderfoot, (*fighter).maintain, (*fighter).travel,
	} {
		if cmd, chosen := choose(f); chosen {
			return cmd
		}
	}
	return wait
}

func (f *fighter) look() {
	l := &f.g.Level
	if f.foes == nil || l.ID != f.level || f.g.Player.Depth != f.depth || l.Ticks < f.ticks || l.Returns != f.returns {
		f.memory = memory{level: l.ID, depth: f.g.Player.Depth, returns: l.Returns, foes: map[engine.UID]*foe{}}
		if f.spurned == nil || !f.keepsLevels() {
			f.spurned = map[engine.UID]int{}
		}
		if f.keepsLevels() {
			f.arrive()
		}
	}
	f.taking = passage{}
	f.ticks, f.trodden[f.hero.Pos.Index()] = l.Ticks, true
	for c := range grid.Square(f.hero.Pos, f.hero.Vision).Clip().Coords() {
		if i := c.Index(); l.Lights[i]&engine.Visible != 0 {
			f.seen[i] = true
		}
	}
}

// patience is the ticks on a level after which it makes for the exit.
const patience = 15000

func (f *fighter) hurried() bool {
	return f.g.Player.NukeTime > 0 && f.g.Player.NukeTime < 2000 || f.g.Level.Ticks-f.entered > patience && f.rounds == 0
}

func (f *fighter) invulnerable() bool { return f.g.Options.God || f.hero.Is(engine.BFInvulnerable) }

func command(verb engine.Verb, it *engine.Item) (drl.Command, bool) {
	return drl.Command{Verb: verb, Item: it.UID}, true
}

func nothing() (drl.Command, bool) { return drl.Command{}, false }
