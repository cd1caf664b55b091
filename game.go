package drl

import (
	"errors"
	"slices"

	"drl/api"
	"drl/engine"
	"drl/internal/chronicle"
	"drl/lua"
)

// Game is one game. It is not safe for concurrent use. The three callbacks run
// inside the call that gives rise to them, and may read the game.
type Game struct {
	// Prompter answers questions; with none, each gets its default answer.
	Prompter engine.Prompter
	// Observer is told of what there is to show.
	Observer func(engine.Event)
	// OnFault is told of each script error as it happens.
	OnFault func(*api.Fault)

	interrupted bool

	content *Content // nil once the game has begun
	mods    []api.Mod
	scripts *api.Runtime
	faults  Faults
	entry   *api.Snapshot // what a lost life goes back to, if there can be one

	commands int
	busy     bool            // a step is under way
	underWay Command         // the latest command to have been started
	answers  []engine.Answer // given during it
	replay   *[]engine.Answer
	journal  *journal            // nil unless the game is recorded
	teller   chronicle.Chronicle // of one that is
}

// NewGame returns a game that has not begun.
func (c *Content) NewGame() *Game { return newGame(c, c.mods, c.Scripts()) }

// Reload is [Content.NewGame] that runs the files again, after prepare has set
// up the runtime to trace them or to take what they print.
func (c *Content) Reload(prepare func(*api.Runtime)) (*Game, error) {
	r, err := c.run(prepare)
	return newGame(c, c.mods, r), err
}

func newGame(c *Content, mods []api.Mod, r *api.Runtime) *Game {
	g := &Game{content: c, mods: mods, scripts: r}
	r.Game().Prompter, r.Game().OnArrival = prompter{g}, g.arrive
	r.OnFault = func(fault *api.Fault) {
		if g.interrupted {
			return
		}
		g.faults.add(fault)
		if g.OnFault != nil {
			r.VM().PauseClock(func() { g.OnFault(fault) })
		}
	}
	return g
}

// ErrInterrupted is the error of every call on a game once [Game.InterruptIf] has stopped it.
var ErrInterrupted = errors.New("interrupted")

// InterruptIf has stop asked many times a second while rules or scripts run. Once it
// says yes, the call under way ends at once, and the game with it. A recorded game
// can still be saved, as it was before that call.
func (g *Game) InterruptIf(stop func() bool) {
	g.Rules().Interrupted = func() bool {
		g.interrupted = g.interrupted || stop()
		return g.interrupted
	}
	g.scripts.VM().Interrupted = g.Rules().Interrupted
}

// Start begins a game and enters its first level.
func (c *Content) Start(setup Setup) (*Game, error) {
	g := c.NewGame()
	if err := g.Begin(setup); err != nil {
		return nil, err
	}
	if err := g.Enter(); err != nil {
		return nil, err
	}
	return g, nil
}

// Rules returns the game's state and rules. Change it only through commands if
// the game is recorded.
func (g *Game) Rules() *engine.Game { return g.scripts.Game() }

// Scripts returns the game's Lua side.
func (g *Game) Scripts() *api.Runtime { return g.scripts }

// Content returns what the game was started from, to start another.
func (g *Game) Content() (*Content, error) { return newContent(slices.Clone(g.mods)) }

// Setup returns the set-up that the game began with, defaults filled in.
func (g *Game) Setup() Setup { return g.scripts.Ledger().Setup }

// Commands counts the commands so far.
func (g *Game) Commands() int { return g.commands }

// Playable reports whether the game has a level and a player on it. After a
// script error in [Game.Begin], a campaign may still have.
func (g *Game) Playable() bool {
	rules := g.Rules()
	return rules.Hero() != nil && rules.Hero().Placed && rules.Outcome != engine.Failed
}

// LevelID returns the id of the present level; for a single module or a vault that is played alone, theirs.
func (g *Game) LevelID() string {
	if setup := g.Setup(); setup.Module != "" && setup.Level == "" && g.Rules().Options.OneLevel {
		return setup.Module
	} else if _, isVault := g.Rules().Level.Vault(setup.Level); isVault {
		return setup.Level
	}
	return g.Rules().Level.ID
}

// step runs one stretch of the game, and returns the faults that it met.
func (g *Game) step(run func()) error {
	g.Rules().Observer, g.busy = g.beginTelling(), true
	if !g.interrupted {
		run()
	}
	if g.interrupted {
		return ErrInterrupted
	}
	g.flushTelling()
	g.busy = false
	return g.TakeFaults().err()
}

// Begin makes the player and builds the first level, up to just before its
// OnEnter. After an error, see [Game.Playable].
func (g *Game) Begin(setup Setup) error {
	if g.content == nil {
		return errors.New("the game has begun already")
	}
	if err := g.scripts.LoadError; err != nil {
		return err
	}
	setup, err := g.content.complete(setup, g.scripts)
	if err != nil {
		return err
	}
	g.content = nil
	return g.step(func() { g.scripts.Begin(setup) })
}

// Enter starts play on the level that [Game.Begin] built. No time passes: the
// first command lets it run until the player may act.
func (g *Game) Enter() error {
	if !g.Playable() || g.Rules().Playing || g.commands > 0 {
		return errors.New("there is no level to enter")
	}
	err := g.step(g.Rules().Enter)
	g.keep(Step{})
	return err
}

// Do applies a command, and runs ticks until the player may act again or the
// game ends. It reports whether the command could be carried out. An error is
// [Faults]; the game goes on after it.
func (g *Game) Do(cmd Command) (done bool, err error) {
	if !g.Playable() || g.Rules().Over() {
		return false, nil
	}
	g.underWay = cmd
	err = g.step(func() {
		done = g.Rules().Do(cmd)
		if g.restart() && cmd.Verb != engine.PassTicks {
			g.Rules().Do(Command{Verb: engine.Ready})
			g.restart() // a level may kill before the player can act
		}
	})
	g.record(Step{Command: cmd})
	return done, err
}

// Eval runs a line of Lua in the game, and shows its first result. It counts,
// and is recorded, as a command.
func (g *Game) Eval(source string) (shown string, err error) {
	file := api.File{Name: "console", Source: []byte("return " + source)}
	if _, notValue := lua.Compile(file.Name, file.Source, false); notValue != nil {
		file.Source = []byte(source)
	}
	var failure *lua.Error
	err = g.step(func() {
		var result lua.Value
		if result, failure = g.scripts.Run(file); failure == nil && result != lua.Nil {
			shown = g.scripts.Inspect(result)
		}
		g.Rules().UpdateSight()
	})
	g.record(Step{Eval: source})
	if failure != nil && !g.interrupted {
		err = Faults{g.scripts.Fault(failure)}
	}
	return shown, err
}

// prompter notes the answers for the recording, or takes them from one.
type prompter struct{ *Game }

func (p prompter) Ask(q engine.Question) engine.Answer {
	answer := q.Default()
	p.flushTelling()
	switch {
	case p.replay != nil:
		if len(*p.replay) > 0 {
			answer, *p.replay = (*p.replay)[0], (*p.replay)[1:]
		}
	case p.Prompter != nil && !p.interrupted:
		p.scripts.VM().PauseClock(func() { answer = p.Prompter.Ask(q) })
	}
	if p.journal != nil {
		p.answers = append(p.answers, answer)
	}
	return answer
}
