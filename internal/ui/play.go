package ui

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/store/save"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

// Fluids move for a while after each key, and then an idle game sleeps.
const (
	rippleEvery = 140 * time.Millisecond
	mostRipples = 50
)

// play is one game being played.
type play struct {
	*app
	game   *drl.Game
	rules  *engine.Game
	keeper *keeper
	// request is what the game was started from; it has no Content if it was continued.
	request Request

	messages   messages
	explorer   walk.Explorer
	target     engine.UID // the last being aimed at
	pointer    pointer
	wounds     []view.Mark
	phase      int
	animated   time.Duration // during this command
	tips       tips
	stage      stage
	author     author
	listening  listening
	rehearsal  *rehearsal // of the command under way
	ownSymbols view.Symbols

	faults   []*api.Fault    // not yet shown
	blamed   map[string]bool // the places of those that have been
	troubles map[error]bool  // with the store, reported on this level
	unsaved  error
	// checkpoints counts those of this game that the profile has.
	checkpoints int

	newLevel  bool
	altFiring bool
	trading   bool // the last command has opened a counter
	hurt      bool // during the last command
	killed    bool // during this command, though a spare life may have begun since
	// sealed is set once the game is stored for good; what it does afterwards does not count.
	sealed  bool
	left    bool
	unbegun bool   // it is a replacement that has questions to ask as it begins
	day     string // whose daily game it has turned out to be
	copied  bool   // from a save or a recording, for an author to try
}

// newPlay wires a game to the screen. With no run, it is not saved.
func (a *app) newPlay(game *drl.Game, run *save.Run) *play {
	p := &play{app: a, game: game, rules: game.Rules(), keeper: a.newKeeper(run), blamed: map[string]bool{}, troubles: map[error]bool{}}
	game.Observer, game.OnFault = p.observe, p.noteFault
	game.InterruptIf(p.mustStop)
	game.Scripts().VM().Print = p.author.print
	return p
}

// prepare makes the game of a request, ready to begin.
func (a *app) prepare(request Request) *play {
	var run *save.Run
	if a.Watch == nil {
		run = a.Folders.NewRun(cmp.Or(request.Setup.Name, request.Setup.Level, request.Setup.Module, "run"), a.Now())
	}
	if setup := &request.Setup; a.Watch == nil && (setup.Level == "" || len(request.Content.Modules()) > 0) {
		record, _ := a.store.Profile() // the profile screen reports a damaged one
		setup.Profile = record.Counters
	}
	game := request.Content.NewGame()
	game.Record()
	p := a.newPlay(game, run)
	p.request = request
	return p
}

var (
	errNoRoom  = errors.New("the level has no room for the player")
	errNoLevel = errors.New("the game has no level at this point")
)

// start plays a new game. The error says why it could not begin, or be saved.
func (a *app) start(request Request) error { return a.prepare(request).begin() }

func (p *play) begin() error {
	return p.onScreen(func() error {
		if err := p.game.Begin(p.request.Setup); errors.Is(err, drl.ErrInterrupted) {
			return nil
		} else if !p.game.Playable() {
			return cmp.Or(err, errNoRoom)
		}
		if p.request.daily != "" {
			p.enterDaily()
		}
		return p.enter()
	})
}

// direct plays the game of the command line, and any that take its place.
func (a *app) direct(request Request) error { return a.andReplacements(a.start(request)) }

func (a *app) andReplacements(err error) error {
	for a.replacement != nil && !a.closing {
		err = a.playReplacement()
	}
	return err
}

// onScreen gives the game the screen for a while. It defers nothing, so that
// after a crash the rescue finds the game as it was.
func (p *play) onScreen(body func() error) error {
	backdrop := p.backdrop
	p.playing, p.backdrop, p.game.Prompter = p, p.drawPlain, p
	p.games++
	if p.Page != nil {
		p.Page.Playing(p.game)
	}
	err := body()
	p.keeper.close()
	p.storeTips()
	p.playing, p.backdrop = nil, backdrop
	return err
}

// enter plays a game that has just begun.
func (p *play) enter() error {
	_ = p.game.Enter() // faults come through noteFault
	p.do(engine.Command{Verb: engine.Ready})
	return p.loop()
}

func (p *play) loop() error {
	p.loadTips()
	for ripples := 0; !p.rules.Over() && !p.left && !p.unwinding(); {
		p.reportFailures()
		p.showFaults("The game goes on. " + notAgain)
		p.pageMessages("")
		scene, wait := p.scene(), driver.Forever
		p.decorate(scene)
		posing := p.poseInPanel(scene) != driver.Forever
		if ripples < mostRipples && p.settings.Pace() > 0 && (posing || p.terminal.Display().Depth >= canvas.Colors256 && scene.Moves()) {
			wait = rippleEvery
		}
		switch event := p.await(p.drawing(scene), wait); event.Kind {
		case driver.Timeout:
			ripples, p.phase = ripples+1, p.phase+1
		case driver.Press:
			closesCard := event.Key == "esc" && p.pointer.card != nil
			if ripples, p.pointer = 0, (pointer{}); !closesCard {
				p.press(event.Key)
			}
		case driver.Hover, driver.Click, driver.RightClick:
			p.point(event)
		}
	}
	switch {
	case p.sealed || p.left:
	case p.rules.Over():
		return p.conclude()
	case p.closing:
		_ = p.putAway()
	}
	return p.unsaved
}

// do gives the game a command, and reports whether it was carried out.
func (p *play) do(command engine.Command) bool {
	if p.unwinding() {
		return false
	}
	enemies, wasFailing := walk.Enemies(p.rules), view.Failing(p.rules.Hero())
	command.Clock, p.hurt, p.animated = p.Now().UnixMilli(), false, 0
	p.stage.latest, p.rehearsal = nil, p.rehearse(command)
	done, _ := p.game.Do(command) // faults come through noteFault
	p.rehearsal = nil
	if p.hurt || slices.ContainsFunc(walk.Enemies(p.rules), func(b *engine.Being) bool { return !slices.Contains(enemies, b) }) {
		p.brake()
	}
	if view.Failing(p.rules.Hero()) && !wasFailing && !p.rules.Over() {
		p.note("@RYou are badly hurt!")
	}
	p.settle()
	if p.trading {
		p.trading = false
		p.trade()
	}
	return done
}

// settle follows each command.
func (p *play) settle() {
	p.killed = false
	if p.sealed {
		return
	}
	if len(p.wounds) > 0 {
		p.animate(p.scene(), []view.Still{{For: 60 * time.Millisecond}})
		p.wounds = nil
	}
	if p.rules.Over() {
		return
	}
	p.explorer.Note(p.rules)
	p.keepCheckpoints()
	if p.newLevel || p.game.Commands()-p.keeper.savedAt >= autosaveEvery {
		if err := p.keeper.autosave(p.game); err != nil {
			p.reportFailure(failure{errNotSaved, err})
		}
	}
	p.newLevel = false
	p.tips.age()
}

func (p *play) observe(event engine.Event) {
	p.cue(event)
	switch event.Kind {
	case engine.EventMessage, engine.EventMiss, engine.EventUnharmed, engine.EventThrown: // the chronicle makes lines of them
	case engine.EventLine:
		p.messages.add(p.keyed(event.Text))
	case engine.EventClearMessages:
		p.messages = messages{}
	case engine.EventLevel:
		p.newLevel, p.explorer, p.target, p.wounds, p.pointer = true, walk.Explorer{}, 0, nil, pointer{}
		p.ownSymbols = nil
		clear(p.troubles)
		p.brake()
	case engine.EventCounter:
		p.trading = true
	case engine.EventHurt:
		p.hurt = p.hurt || event.Being.IsPlayer
		if p.rules.Level.Lit(event.At, engine.Visible) && len(p.wounds) < grid.Squares {
			p.wounds = append(p.wounds, view.Wound(event.At))
		}
	default:
		p.animateEvent(event)
	}
}

func (p *play) onMap() bool { return p.rules.Hero() != nil && p.rules.Hero().Placed }

func (p *play) scene() *view.Scene {
	hint := p.levelHint()
	return &view.Scene{
		Game: p.rules, Scripts: p.game.Scripts(), WholeMap: p.author.wholeMap, Phase: p.phase, Trace: p.author.trace,
		Older: p.messages.older, Fresh: p.messages.lines(""), Hint: hint, LevelHint: hint, Urgent: true,
		Symbols: p.symbols(), Log: p.game.Chronicle().Lines,
	}
}

func (p *play) layout() view.Layout { return view.Arrange(p.terminal.Display(), p.settings.Panel) }

func (p *play) drawing(scene *view.Scene) func(*canvas.Canvas) {
	return func(c *canvas.Canvas) {
		if layout := view.Arrange(c.Display, p.settings.Panel); p.onMap() {
			scene.Draw(c, layout)
		} else {
			scene.DrawMessages(c, layout)
		}
		if p.author.broken != nil {
			p.author.broken.Draw(c, window(c))
		}
	}
}

func (p *play) drawPlain(c *canvas.Canvas) { p.drawing(p.scene())(c) }
