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
	"drl/internal/check/lint"
)

// Options say what is checked.
type Options struct {
	Level       string // "" for every level of the paths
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

	alone sync.RWMutex // held for writing by a game that must have the heap to itself

	lock        sync.Mutex
	causes      map[causeKey]*cause
	done, total int64
	inData      []Finding // of data files
}

// Run checks the levels of the paths, or with none the stock content. A mistake
// in a script is a finding; an error is an [OptionError] or the context's.
func Run(ctx context.Context, paths []string, options Options) (*Report, error) {
	c := &checker{Options: options, ctx: ctx, stock: len(paths) == 0, causes: map[causeKey]*cause{}, blamed: map[string]bool{}}
	mods, err := drl.ReadPaths(paths...)
	if unreadable := new(drl.PathError); errors.As(err, &unreadable) {
		return unreadablePath(unreadable), nil
	}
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
	c.content, _ = drl.LoadMods(sound...)
	if c.content == nil {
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

// seedsAtOnce is how many builds a worker takes at a time.
const seedsAtOnce = 10

// tryAll builds each level on its first seed, and goes on with those that
// neither refuse the difficulty for good nor take too long to build.
func (c *checker) tryAll() {
	var firsts []trial
	for _, t := range c.targets {
		for _, difficulty := range t.difficulties {
			firsts = append(firsts, trial{target: t, difficulty: difficulty, seed: c.First})
		}
	}
	seeds := c.Last - c.First + 1
	each := int64(min(seeds, 1<<40)) + int64(len(orders))
	c.total = int64(len(firsts)) * each
	hopeless := make([]bool, len(firsts))
	group := workers()
	for i, t := range firsts {
		group.Go(func() error { hopeless[i] = c.try(t).hopeless; return nil })
	}
	_ = group.Wait() // no task fails
	for i, t := range firsts {
		if hopeless[i] {
			c.advance(each - 1)
			continue
		}
		for n := range orders {
			play := trial{target: t.target, difficulty: t.difficulty, seed: c.First + uint64(n+i)%seeds, order: &orders[n]}
			group.Go(func() error { c.try(play); return nil })
		}
		for from := c.First + 1; from <= c.Last && c.ctx.Err() == nil; from += seedsAtOnce {
			group.Go(func() error {
				for t := t.on(from); t.seed <= min(from+seedsAtOnce-1, c.Last); t.seed++ {
					c.try(t)
				}
				return nil
			})
		}
	}
	_ = group.Wait()
}

func workers() *errgroup.Group {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	return &group
}

// try runs a trial, and records what it finds. The session's game is gone by then.
func (c *checker) try(t trial) *session {
	s := c.run(t, nil)
	c.lock.Lock()
	switch {
	case s.refused:
		t.target.Refused++
	case t.order == nil:
		t.target.Builds++
	default:
		t.target.Plays++
	}
	c.lock.Unlock()
	for _, o := range s.observed {
		c.record(t, o)
	}
	c.advance(1)
	if s.game != nil {
		c.content.Recycle(s.game)
		s.game, s.g = nil, nil
	}
	return s
}

func (c *checker) advance(games int64) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.done += games
	if c.Progress != nil {
		c.Progress(c.done, c.total)
	}
}

func optionErrorf(format string, args ...any) error { return OptionError{fmt.Errorf(format, args...)} }
