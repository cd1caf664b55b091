// Package engine is the rules of the game: levels, beings, items, time, combat
// and the stock AIs. It knows no Lua, terminal, file or clock. Scripts reach it
// through [Scripts], and players through [Command], [Prompter] and [Event].
//
// Any call that can run a hook can destroy any being or item, so the rules test
// [Thing.Gone] after each.
package engine

import (
	"drl/engine/dice"
	"drl/engine/grid"
)

// State is all that the rules remember, as plain data. Saves store it under
// these field names, so a field may be added but not renamed.
type State struct {
	Seed       uint64
	Rand       dice.Rand
	Difficulty Difficulty
	Catalog    Catalog
	Options    Options
	Shops      bool `cbor:",omitempty"` // a mod has a store
	Bounties   bool `cbor:",omitempty"` // monsters without money rules of their own may pay coins
	Factions   bool `cbor:",omitempty"` // a monster has been given a group, so each looks about for its foe

	Time    int // ticks since the game began
	Clock   Clock
	Turn    Turn
	Playing bool
	Next    Destination // where the player goes when the tick ends
	Ending  Outcome     // how the game ends when the tick does
	Outcome Outcome

	Campaign *Progress `cbor:",omitempty"` // nil on a stock difficulty

	Level  Level
	Away   []*AwayLevel `cbor:",omitempty"` // in the order of their leaving; the list is replaced, never changed
	Player Player
	Visits map[string]int // entries so far, by level id and depth

	LastUID     UID
	LastOrder   int
	LooseBeings []*Being // made, but not on the level
	LooseItems  []*Item  // made, but neither carried nor on the level

	Hooks      [ownerCount]HookSet    // what the level and the game-wide owners have
	LaterHooks [ownerCount]LaterHooks `cbor:",omitzero"`
	Statistics map[string]int
	Kills      Kills
	Messages   []string // the latest, oldest first, with colour codes
	Said       int      // messages so far, the forgotten ones too
	Mortem     []string
}

// Options are the rules that a game's set-up can change.
type Options struct {
	OneLevel  bool // leaving the first level ends the game
	God       bool // the player takes no damage and needs no ammunition
	TickLimit int  // game time at which ticks stop; 0 for none
}

// Outcome is how a game ended.
type Outcome string

// The outcomes. Left is the end of a one-level game by its exit, and Failed
// that of a game whose next level could not be built.
const (
	Undecided Outcome = ""
	Won       Outcome = "won"
	Left      Outcome = "left"
	Died      Outcome = "died"
	Quit      Outcome = "quit"
	Failed    Outcome = "error"
)

// Game is a [State] with the rules attached.
type Game struct {
	State

	// Prompter answers questions; nil gives each its [Question.Default].
	Prompter Prompter
	// Observer is told of each event as it happens, and may read the game.
	// With none, no events are built.
	Observer func(Event)
	// OnArrival, if set, is called as [Game.Enter] begins, when no hook is running.
	OnArrival func()
	// Interrupted, if set, is asked between ticks; while it says yes, none passes.
	Interrupted func() bool

	scripts Scripts
	hero    *Being
	rival   *Being // while a monster decides: its foe, unless that is the player
	beings  map[UID]*Being
	items   map[UID]*Item
	finder  grid.Pathfinder
	hunts   [huntKinds]*hunt
	kept    kept
	away    awayIndex
	sights  map[grid.Coord]*sight // nil until it is rewound

	rounds     []perkRound    // those under way, outermost first
	ticking    []tickingOwner // only its memory outlasts a tick
	previewing bool           // see [Game.Preview]
}

// New returns a game with no player and no level, ready to have content
// registered in its [Catalog].
func New(scripts Scripts) *Game {
	g := &Game{scripts: scripts, beings: map[UID]*Being{}, items: map[UID]*Item{}}
	g.Catalog = newCatalog()
	g.Visits, g.Statistics, g.Kills.ByBeing = map[string]int{}, map[string]int{}, map[string]map[string]int{}
	g.Level.catalog, g.Level.occupants = &g.Catalog, &occupants{}
	return g
}

// Hero returns the player's being, or nil before it is made.
func (g *Game) Hero() *Being { return g.hero }

// Being returns the living being with that uid, or nil.
func (g *Game) Being(uid UID) *Being { return g.beings[uid] }

// Item returns the existing item with that uid, or nil.
func (g *Game) Item(uid UID) *Item { return g.items[uid] }

// Population counts the beings and items that exist, but for those of levels that are away.
func (g *Game) Population() int { return len(g.beings) + len(g.items) }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.Outcome != Undecided }
