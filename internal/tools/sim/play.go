// Package sim plays many games with a bot, and sums them up. It knows no
// command line or terminal.
package sim

import (
	"cmp"
	"context"

	"drl"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/tools/bot"
)

// The default limits on a game's ticks.
const (
	LevelTicks    = 100000
	CampaignTicks = 3000000
)

// TickLimit returns the default limit for a set-up.
func TickLimit(setup drl.Setup) int {
	if setup.Level == "" {
		return CampaignTicks
	}
	return LevelTicks
}

// Timeout is the outcome of a game that reached its tick limit.
const Timeout engine.Outcome = "timeout"

// Options say which games are played, and how.
type Options struct {
	Setup       drl.Setup // its Seed is replaced
	First, Last uint64    // the seeds
	Bot         string
	// Script, if set, plays a new game in the Bot's place, and calls before ahead of each command. The Bot still answers questions.
	Script func(ctx context.Context, game *drl.Game, setup drl.Setup, before func()) error
	Jobs   int
	// Record gives the result of a game that ends in an error or a timeout its recording.
	Record bool
	// ReloadEvery saves the game to bytes and restores it after that many commands.
	ReloadEvery int
	// Detail adds each game's hash and footprint to its result.
	Detail bool
	// Profile, if set, adds up the cost of every hook.
	Profile *Profile
}

// Result is one game. As JSON, fields may be added to it but not changed.
type Result struct {
	Level         string         `json:"level"`
	Seed          uint64         `json:"seed"`
	Difficulty    int            `json:"difficulty"`
	ModDifficulty string         `json:"mod_difficulty,omitempty"` // its id; Difficulty is then its base
	Outcome       engine.Outcome `json:"outcome"`
	Ticks         int            `json:"ticks"`
	Kills         int            `json:"kills"`
	Depth         int            `json:"depth"`
	Score         int            `json:"score"`
	Hash          string         `json:"hash"`

	Commands  int    `json:"commands"`
	Damage    int    `json:"damage"`    // taken by the player
	Completed int    `json:"completed"` // special levels
	Place     string `json:"place"`     // the id of the level on which it ended
	X         int    `json:"x"`
	Y         int    `json:"y"`
	Cause     string `json:"cause,omitempty"` // of death: a being's id, "nuke" or a cell's id
	Error     string `json:"error,omitempty"`
	Footprint

	// Err is what Error words.
	Err error `json:"-"`
	// Recording is set as [Options.Record] says, and File is where the caller has put it.
	Recording *drl.Recording `json:"-"`
	File      string         `json:"recording,omitempty"`
}

// Play plays the game of one seed, until it ends or the context does.
func Play(ctx context.Context, content *drl.Content, options Options, seed uint64) Result {
	r := play(ctx, content, options, seed, false)
	if options.Record && (r.Outcome == engine.Failed || r.Outcome == Timeout) { // so the others do not pay for it
		options.Profile, options.Detail = nil, false
		r.Recording = play(ctx, content, options, seed, true).Recording
	}
	return r
}

func play(ctx context.Context, content *drl.Content, options Options, seed uint64, recorded bool) Result {
	setup, player := options.Setup, bot.New(options.Bot)
	setup.Seed = seed
	game := content.NewGame()
	if game.Prompter = player; recorded {
		game.Record()
	}
	cancelled := func() bool { return ctx.Err() != nil }
	game.InterruptIf(cancelled)
	var tracker tracker
	track := func() {
		if options.Detail {
			tracker.note(game.Rules())
		}
	}
	profiler := options.Profile.start(game)
	var err error
	if options.Script != nil {
		err = options.Script(ctx, game, setup, track)
	} else if err = game.Begin(setup); err == nil {
		if planner, plans := player.(bot.Planner); plans {
			planner.Prepare(ctx, game)
		}
		err = game.Enter()
	} else if recorded && game.Playable() {
		_ = game.Enter() // that records the opening, with its error
	}
	for err == nil && !game.Rules().Over() && !game.Rules().OutOfTime() {
		track()
		_, err = game.Do(player.Next(game))
		if n := options.ReloadEvery; err == nil && n > 0 && game.Commands()%n == 0 {
			game, err = reload(game)
			game.InterruptIf(cancelled)
			profiler.attach(game)
		}
	}
	options.Profile.add(profiler)
	r := result(game, setup, options.Detail, err)
	if options.Detail && game.Playable() {
		tracker.note(game.Rules())
		r.Footprint = tracker.footprint(game.Rules())
	}
	r.Recording = game.Recording()
	content.Recycle(game)
	return r
}

// reload returns the game that it was given if it fails.
func reload(game *drl.Game) (*drl.Game, error) {
	saved, err := game.Save()
	if err != nil {
		return game, err
	}
	data, err := saved.Encode()
	if err != nil {
		return game, err
	}
	restored, err := drl.Restore(data)
	if err != nil {
		return game, err
	}
	restored.Prompter = game.Prompter
	return restored, nil
}

func result(game *drl.Game, setup drl.Setup, hashed bool, err error) Result {
	g := game.Rules()
	r := Result{
		Level: text.Line(cmp.Or(setup.Level, game.Setup().Module, "campaign")), Seed: setup.Seed, Difficulty: game.Setup().Difficulty,
		ModDifficulty: setup.ModDifficulty,
		Outcome:       cmp.Or(g.Outcome, Timeout), Ticks: g.Time, Kills: g.Kills.Count, Depth: g.Player.Depth,
		Commands: game.Commands(), Place: text.Line(game.LevelID()),
		Damage: g.Statistics["damage_taken"], Completed: g.Statistics["bonus_levels_completed"],
	}
	if game.Playable() {
		r.Score, r.X, r.Y = g.Tally(), g.Hero().Pos.X, g.Hero().Pos.Y
	}
	if g.Outcome == engine.Died {
		r.Cause = text.Line(causeOfDeath(g))
	}
	if hashed {
		var hashErr error
		r.Hash, hashErr = game.Hash()
		err = cmp.Or(err, hashErr)
	}
	if err != nil {
		r.Outcome, r.Error, r.Err = engine.Failed, err.Error(), err
	}
	return r
}

func causeOfDeath(g *engine.Game) string {
	switch killer, ground := g.Player.KilledBy, g.Level.CellAt(g.Hero().Pos); {
	case killer != "" && killer != g.Hero().ID:
		return killer
	case g.Level.Flags.Has(engine.LFNuked):
		return "nuke"
	case ground.Is(engine.CFHazard):
		return ground.ID
	case killer != "":
		return "self"
	}
	return "script"
}
