package ui

import (
	"fmt"

	"drl"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/view"
)

// debugger is the author's tools in a replay. They need the game itself, which is played again once one is asked for.
type debugger struct {
	*app
	recording *drl.Recording
	state     *view.Playback
	playback  *drl.Playback
	tools     author
	at        int // the step that the playback and the trace stand at
	warned    bool
	symbols   view.Symbols
}

func (d *debugger) help() string {
	if d.published() {
		return ""
	}
	line := func(key, what string) string { return fmt.Sprintf("\n@L%-11s @l%s", text.Escape(key), what) }
	keys := &d.settings.Keys
	return "\n" + line("e", "go to the next script error") + line(keys.Label(settings.Console), "the console, on a copy of this frame") +
		line(keys.Label(settings.WholeMap), "the whole map") + line(keys.Label(settings.Trace), "the hooks that this command called") +
		line("t", "take over, and play on from here")
}

// press reports whether a key is a tool's.
func (d *debugger) press(key settings.Key) bool {
	switch action := d.settings.Keys.Action(key); {
	case d.published():
		return false
	case key == "e":
		d.nextError()
	case key == "t":
		d.onCopy(func(p *play) error {
			p.note("@GYou have taken over.@> This is a trial: it is not saved, and scores nothing.")
			return p.carryOn()
		})
	case action == settings.Console:
		d.onCopy(func(p *play) error {
			p.console()
			return nil
		})
	case action == settings.WholeMap:
		d.tools.wholeMap = !d.tools.wholeMap
	case action == settings.Trace && d.tools.trace == nil:
		d.tools.trace, d.at = []string{}, -1
	case action == settings.Trace:
		d.tools.trace = nil
	default:
		return false
	}
	d.state.Paused = true
	return true
}

// seek takes the game to a step, and reports whether it could.
func (d *debugger) seek(step int) bool {
	var err error
	if d.playback == nil {
		d.playback, err = d.recording.Play()
	} else if step == d.at {
		return true
	}
	if d.at = step; err == nil && d.tools.trace != nil {
		d.tools.trace, d.tools.calls = []string{}, nil
		err = d.playback.Seek(step, d.tools.note)
	} else if err == nil {
		err = d.playback.Seek(step, nil)
	}
	if err != nil {
		d.playback, d.tools.wholeMap, d.tools.trace = nil, false, nil
		d.tell("The game cannot be played again", describeFaults(err))
	} else if differs := d.playback.Differs; differs != nil && !d.warned {
		d.warned, d.state.Paused = true, true
		d.tell("This is no longer the recorded game", describe(differs)+"\n\n@lFrom there on, the tools show what this drl makes of the commands.")
	}
	return err == nil
}

// drawing returns what draws the present step: as it was recorded or, for a tool, from the game.
func (d *debugger) drawing(frame *drl.Frame) func(*canvas.Canvas) {
	if !d.tools.wholeMap && d.tools.trace == nil || !d.seek(d.state.At) || !d.playback.Game.Playable() {
		return func(c *canvas.Canvas) { view.Replay(c, view.Arrange(c.Display, false), frame, d.symbols, *d.state) }
	}
	game := d.playback.Game
	scene := &view.Scene{
		Game: game.Rules(), Scripts: game.Scripts(), WholeMap: d.tools.wholeMap, Trace: d.tools.trace, Fresh: view.Said(frame),
		Symbols: d.symbols, Log: game.Chronicle().Lines,
	}
	return func(c *canvas.Canvas) {
		layout := view.Arrange(c.Display, d.settings.Panel)
		scene.Draw(c, layout)
		d.state.Draw(c, layout.Hint)
	}
}

func (d *debugger) nextError() {
	from := d.state.At + 1
	if d.state.At == 0 && d.playback == nil {
		from = 0
	}
	for step := from; step < d.state.Len; step++ {
		if !d.seek(step) {
			return
		}
		for _, met := range d.playback.Errors {
			if met.Step == step {
				d.state.At = step
				frame, _ := d.recording.Frame(step) // it has just been played
				d.backdrop = d.drawing(frame)
				d.tell(fmt.Sprint("Script error at frame ", step+1), view.Fault(met.Fault, ""))
				return
			}
		}
	}
	d.tell("Script errors", "There is none after this frame.")
}

// onCopy puts a copy of the game at the present step on the screen.
func (d *debugger) onCopy(body func(*play) error) {
	if !d.seek(d.state.At) {
		return
	}
	game, err := d.playback.Game.Fork()
	if err == nil && (!game.Playable() || game.Rules().Outcome == engine.Failed) {
		err = errNoLevel
	}
	if err == nil {
		p := d.newPlay(game, nil)
		p.copied, p.author = true, author{wholeMap: d.tools.wholeMap, output: d.tools.output}
		err = p.onScreen(func() error { return body(p) })
		d.tools.output, d.farewell = p.author.output, nil
	}
	if err != nil {
		d.tell("The game has stopped", describeFaults(err))
	}
}
