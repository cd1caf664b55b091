// Package check finds an author's mistakes: by reading the scripts, by building
// each level on many seeds, and by playing it. It knows no command line.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"drl"
	"drl/api"
	"drl/internal/tools/lint"
	"drl/internal/tools/solve"
)

// Options say what is checked.
type Options struct {
	Stock       bool      // check the stock content; there are no mods then
	Level       string    // "" for every level of the mods
	Difficulty  string    // as the user names it; "" for all
	First, Last uint64    // the seeds
	States      int       // the budget of a level's first search, which the others' follow; 0 is the default
	Player      drl.Setup // only its kit counts
	OnlyRead    bool      // load and read the scripts, but build and search nothing
	File        string    // if set, only the levels that this file registers are built, and modules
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
	c := &checker{Options: options, ctx: ctx, causes: map[causeKey]*cause{}, blamed: map[string]bool{}}
	runtimes, err := c.load(mods)
	if err != nil {
		return nil, err
	}
	stock, _ := drl.Stock()
	var files []api.File
	if c.Stock {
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
	c.warnOfStrays(mods)
	c.States = cmp.Or(c.States, solve.DefaultStates)
	if !c.OnlyRead {
		c.tryAll(c.targets)
		c.tourWhereNeeded()
		c.settle()
		c.warnOfAbsentees()
	}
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
		for _, fault := range c.noteData(mods, content.Warnings()) {
			c.record(trial{}, fromFault(fault, Warning))
		}
		return c.discover()
	}
	halfLoaded, warnings := drl.LoadRegardless(mods...)
	for _, fault := range c.noteData(mods, slices.Concat(faults, warnings)) {
		c.record(trial{}, fromFault(fault, Error))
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

func optionErrorf(format string, args ...any) error { return OptionError{fmt.Errorf(format, args...)} }
