// Package check finds an author's mistakes: by reading the scripts, by building
// each level on many seeds, and by playing it. It knows no command line.
package check

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"drl"
	"drl/api"
	"drl/internal/tools/lint"
	"drl/internal/tools/parallel"
)

// Options say what is checked.
type Options struct {
	Stock       bool   // check the stock content; there are no mods then
	Level       string // "" for every level of the mods
	Difficulty  string // as the user names it; "" for all
	First, Last uint64 // the seeds
	// Progress, if set, is told how many of the games are done, by one worker at a time.
	Progress func(done, total int64)
}

// OptionError is a level or a difficulty that does not exist.
type OptionError struct{ error }

type checker struct {
	Options
	ctx     context.Context
	content *drl.Content
	program *lint.Program
	stock   bool            // it is the stock content that is checked
	partial bool            // files that do not load have been left out
	blamed  map[string]bool // the files whose lines findings are put on
	targets []*target

	lock   sync.Mutex
	causes map[causeKey]*cause
	inData []Finding // of data files
}

// Run checks the levels of the mods, wherever they were read from. A mistake
// in a script is a finding; an error is an [OptionError] or the context's.
func Run(ctx context.Context, mods []api.Mod, options Options) (*Report, error) {
	c := &checker{Options: options, ctx: ctx, stock: options.Stock, causes: map[causeKey]*cause{}, blamed: map[string]bool{}}
	runtimes, err := c.load(mods)
	if err != nil {
		return nil, err
	}
	stock, _ := drl.Stock()
	var files []api.File
	if c.stock {
		mods = []api.Mod{stock}
	}
	for _, mod := range mods {
		files = append(files, mod.Files...)
	}
	for _, f := range files {
		c.blamed[f.Name] = !f.Library
	}
	c.program = lint.Read(files, stock.Files, runtimes)
	if err := c.chooseTargets(); err != nil {
		return nil, err
	}
	c.tryAll()
	c.settle()
	return c.report(), ctx.Err()
}

// load loads what it can of the mods, and returns runtimes that know their names.
func (c *checker) load(mods []api.Mod) ([]*api.Runtime, error) {
	var faults drl.Faults
	content, err := drl.LoadMods(slices.Clone(mods)...)
	if !errors.As(err, &faults) {
		if err != nil {
			return nil, err
		}
		c.content = content
		c.noteData(mods, content.Warnings())
		return c.discover()
	}
	halfLoaded, warnings := drl.LoadRegardless(mods...)
	for _, fault := range c.noteData(mods, slices.Concat(faults, warnings)) {
		c.record(trial{}, c.fromFault(fault, Error))
	}
	// One broken file must not hide what is wrong with the others.
	var sound []api.Mod
	for _, mod := range mods {
		mod.Data = slices.DeleteFunc(slices.Clone(mod.Data), func(f api.File) bool { return involves(faults, f) })
		mod.Run = slices.DeleteFunc(slices.Clone(mod.Run), func(path string) bool {
			return slices.ContainsFunc(mod.Files, func(f api.File) bool { return f.Path == path && involves(faults, f) })
		})
		if !mod.Module || !slices.ContainsFunc(mod.Files, func(f api.File) bool { return involves(faults, f) }) {
			sound = append(sound, mod)
		}
	}
	c.partial = true
	if c.content, err = drl.LoadMods(sound...); err != nil { // they need one that has been left out
		return []*api.Runtime{halfLoaded}, nil
	}
	runtimes, err := c.discover()
	return append(runtimes, halfLoaded), err
}

func involves(faults drl.Faults, file api.File) bool {
	for _, fault := range faults {
		if fault.File == file.Name || len(fault.Traceback) > 0 && fault.Traceback[len(fault.Traceback)-1].File == file.Name {
			return true
		}
	}
	return false
}

// mostRunaways is how many games of one level may end in an endless loop before the rest are left out.
const mostRunaways = 2

// trials lists the games to try: each level on its first seed, and then the others.
func (c *checker) trials(yield func(trial) bool) {
	var firsts []trial
	for _, t := range c.targets {
		for _, difficulty := range t.difficulties {
			firsts = append(firsts, trial{target: t, difficulty: difficulty, seed: c.First})
			if !yield(firsts[len(firsts)-1]) {
				return
			}
		}
	}
	for i, t := range firsts {
		for n := range orders {
			if !yield(trial{target: t.target, difficulty: t.difficulty, seed: c.First + uint64(n+i)%(c.Last-c.First+1), order: &orders[n]}) {
				return
			}
		}
		for t.seed++; t.seed <= c.Last && !c.isPointless(t); t.seed++ {
			if !yield(t) {
				return
			}
		}
	}
}

// isPointless reports whether the level refuses the difficulty for good, or takes too long.
func (c *checker) isPointless(t trial) bool {
	c.lock.Lock()
	defer c.lock.Unlock()
	return t.target.runaways >= mostRunaways || slices.Contains(t.target.hopeless, t.difficulty)
}

// tryAll runs the trials, and records what they find in their order, so that any machine leaves out the same.
func (c *checker) tryAll() {
	var done, total int64
	for _, t := range c.targets {
		total += int64(len(t.difficulties)) * (int64(min(c.Last-c.First+1, 1<<40)) + int64(len(orders)))
	}
	for s := range parallel.Map(c.ctx, runtime.GOMAXPROCS(0), c.trials, c.try) {
		if !c.isPointless(s.trial) {
			c.count(s)
		}
		done++
		if c.Progress != nil {
			c.Progress(done, total)
		}
	}
}

// try runs a trial. The session's game is gone by then.
func (c *checker) try(_ context.Context, t trial) *session {
	if c.isPointless(t) {
		return &session{trial: t}
	}
	s := c.run(t, nil)
	if s.game != nil {
		c.content.Recycle(s.game)
		s.game, s.g = nil, nil
	}
	return s
}

func (c *checker) count(s *session) {
	for _, o := range s.observed {
		c.record(s.trial, o)
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	switch t := s.target; {
	case s.refused:
		t.Refused++
	case s.order == nil:
		t.Builds++
	default:
		t.Plays++
	}
	if s.runaway {
		s.target.runaways++
	}
	if s.hopeless && s.seed == c.First && s.order == nil {
		s.target.hopeless = append(s.target.hopeless, s.difficulty)
	}
}

func workers() *errgroup.Group {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	return &group
}

func optionErrorf(format string, args ...any) error { return OptionError{fmt.Errorf(format, args...)} }
