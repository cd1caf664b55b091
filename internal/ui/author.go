package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
)

const keptLines = 200

// author is the state of an author's tools. It carries over when a level is built again.
type author struct {
	wholeMap bool
	trace    []string // nil while tracing is off
	calls    []tally
	output   []string // of the console
	// broken reports the error that keeps a changed file from being played.
	broken *view.Page
}

// tally is a line of the trace.
type tally struct {
	call        string
	tick, count int
}

// print copies the start of a line, which would otherwise keep all of it alive.
func (t *author) print(line string) {
	t.show(strings.Clone(text.Escape(line[:min(len(line), engine.MaxText)])))
}

func (t *author) show(coded string) {
	t.output = append(t.output[max(len(t.output)-keptLines, 0):], coded)
}

// note traces a hook call. A hook that is among the last few is counted where
// it stands, so that OnTick does not sweep all else away.
func (t *author) note(call api.HookCall) func() {
	const recent = 4
	name := "@L" + text.Escape(call.Hook) + " @l" + text.Escape(cmp.Or(call.ID, call.Owner))
	from := max(len(t.calls)-recent, 0)
	i := from + slices.IndexFunc(t.calls[from:], func(other tally) bool { return other.call == name })
	if i < from {
		if len(t.calls) >= keptLines {
			t.calls, t.trace = t.calls[1:], t.trace[1:]
		}
		i, t.calls, t.trace = len(t.calls), append(t.calls, tally{call: name, tick: call.Tick}), append(t.trace, "")
	}
	line := &t.calls[i]
	line.count++
	if line.count == 1 {
		t.trace[i] = fmt.Sprintf("@d%d %s", line.tick, name)
	} else {
		t.trace[i] = fmt.Sprintf("@d%d %s @dx%d", line.tick, name, line.count)
	}
	return nil
}

func (p *play) setTracing(on bool) {
	p.author.trace, p.author.calls, p.game.Scripts().Trace = nil, nil, nil
	if on {
		p.author.trace, p.game.Scripts().Trace = []string{}, p.author.note
	}
}

func (p *play) useTool(action settings.Action) {
	if p.published() {
		p.note("That is a tool for authors: the editor has it.")
		return
	} else if !p.hasTools() {
		p.note("That is a tool for authors: it needs --level or --watch.")
		return
	}
	switch action {
	case settings.Console:
		p.console()
	case settings.WholeMap:
		p.author.wholeMap = !p.author.wholeMap
	case settings.Trace:
		p.setTracing(p.author.trace == nil)
	case settings.NextSeed:
		p.reseed(p.rules.Seed + 1)
	case settings.SeedBefore:
		p.reseed(max(p.rules.Seed, 1) - 1)
	case settings.Rebuild:
		p.reseed(p.rules.Seed)
	}
}

// reseed gives up this game for the same level on another seed.
func (p *play) reseed(seed uint64) {
	request := p.request
	if request.Content == nil {
		p.note("A continued game cannot start again; run its level from the command line.")
		return
	}
	request.Setup.Seed = seed
	if err := p.replace(request, &p.author); err != nil {
		p.tell(fmt.Sprintf("Seed %d cannot be built", seed), describeFaults(err))
	} else {
		p.keeper.discard()
	}
}

// replace builds a game to take over from the one being played. After an error nothing has changed.
func (a *app) replace(request Request, tools *author) error {
	next := a.prepare(request)
	next.author = author{wholeMap: tools.wholeMap, output: tools.output}
	next.setTracing(tools.trace != nil)
	if err := next.game.Begin(next.request.Setup); err != nil || !next.game.Playable() {
		return cmp.Or(err, errNoRoom)
	}
	a.replacement = next
	return nil
}

func (a *app) playReplacement() error {
	p := a.replacement
	if a.replacement = nil; p.unbegun {
		return p.begin()
	}
	return p.onScreen(p.enter)
}

// trial reports whether the game is an author's, which scores nothing.
func (p *play) trial() bool {
	return p.copied || p.Watch != nil || p.Trial || p.game.Setup().Level != ""
}

// hasTools reports whether the console and the other tools of an author are at hand.
func (p *play) hasTools() bool { return p.trial() && !p.published() }
