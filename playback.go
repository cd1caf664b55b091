package drl

import (
	"slices"

	"drl/api"
)

// Playback is a recording that is played again, a step at a time and in either direction.
type Playback struct {
	// Game stands after the step that [Playback.Seek] was last given. It must not be changed; a [Game.Fork] may.
	Game *Game
	// Differs is where the game has first left the recording, among the steps played so far. It goes on regardless.
	Differs *Divergence
	// Errors lists the scripts' errors in those steps.
	Errors []StepFault

	recording      *Recording
	next, furthest int     // steps: the one to play, and the first that has never been
	marks          []*Mark // before every markEvery-th step
}

// StepFault is a script's error, with the step of a recording that meets it.
type StepFault struct {
	Step int
	*Fault
}

const markEvery = 50

// Play returns a playback that stands before the recording's opening. Its game is recorded too.
func (r *Recording) Play() (*Playback, error) {
	g, err := resume(r.stored.Mods, nil)
	if err != nil {
		return nil, err
	}
	p := &Playback{Game: g, recording: r}
	g.Record()
	g.OnFault = func(fault *Fault) {
		if p.next == p.furthest {
			p.Errors = append(p.Errors, StepFault{p.next, fault})
		}
	}
	return p, nil
}

// Seek makes the game stand after a step. Trace, unless nil, is told of the hook calls of that step.
// The error is a [*Divergence] if the game does not start at all.
func (p *Playback) Seek(n int, trace func(api.HookCall) func()) error {
	if from := min(n/markEvery, len(p.marks)-1); from >= 0 && (n < p.next || from*markEvery > p.next) {
		if err := p.Game.Rewind(p.marks[from]); err != nil {
			return err
		}
		p.next = from * markEvery
	}
	defer func() { p.Game.Scripts().Trace = nil }()
	for p.next <= n {
		if p.next == n {
			p.Game.Scripts().Trace = trace
		}
		if err := p.advance(); err != nil {
			return err
		}
	}
	return nil
}

func (p *Playback) advance() error {
	if p.next == len(p.marks)*markEvery {
		mark, err := p.Game.Mark()
		if err != nil {
			return err
		}
		p.marks = append(p.marks, mark)
	}
	shown, err := p.recording.Frame(p.next)
	if err != nil {
		return err
	}
	differs, err := p.recording.redo(p.Game, p.next, func(*Step) *Frame { return shown })
	if err != nil {
		return err
	}
	if p.Differs == nil {
		p.Differs = differs
	}
	p.next++
	p.furthest = max(p.furthest, p.next)
	return nil
}

// PlayAll is [Recording.Play], and a [Playback.Seek] of the last step.
func (r *Recording) PlayAll() (*Playback, error) {
	p, err := r.Play()
	if err == nil {
		err = p.Seek(r.Len()-1, nil)
	}
	return p, err
}

// With returns the same commands for other scripts. Mods take the places of their namesakes or, if one has none, of all
// but the stock content. Playing it compares all that was shown, but not the state's hash, which any edit changes.
func (r *Recording) With(mods ...api.Mod) *Recording {
	edited := &Recording{Header: r.Header, stored: r.stored, edited: true}
	edited.stored.Mods = slices.Clone(r.stored.Mods)
	for _, mod := range mods {
		if mod.Module {
			module, _ := api.ReadModule(mod) // playing reports its fault
			mod.Name = module.ID
		}
		i := slices.IndexFunc(edited.stored.Mods[1:], func(old api.Mod) bool { return old.Name == mod.Name })
		if i < 0 {
			edited.stored.Mods = slices.Concat(r.stored.Mods[:1], mods)
			break
		}
		edited.stored.Mods[1+i] = mod
	}
	return edited
}
