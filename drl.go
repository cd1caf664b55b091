// Package drl is the Go entry point of the drl roguelike engine: [Load] content,
// [Content.Start] a game, give it commands with [Game.Do], inspect it through
// [Game.Rules], and save, [Restore] or record it.
//
// The terminal, Lua tests, the bot and recordings all play through this package.
// It wires the others together; it may know no rule
// of the game, and no terminal.
package drl

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"drl/api"
	"drl/engine"
	"drl/internal/load"
	"drl/lua"
)

// Setup is all that a game depends on besides its content and its commands.
type Setup = api.Setup

// Command is one thing that the player does.
type Command = engine.Command

// DefaultDifficulty is that of a [Setup] that names none.
const DefaultDifficulty = 2

// Content is the stock content with any mods, loaded and ready to start games
// from. It is safe for concurrent use.
type Content struct {
	mods     []api.Mod // the stock content first
	modules  []api.Module
	levels   []string
	vaults   []string
	warnings []*Fault
	// levelSets lists the mods' difficulties that have levels of their own.
	levelSets []string

	lock     sync.Mutex
	unused   *api.Runtime // the one that checked the mods; the first game takes it
	prepared func() (*api.Snapshot, error)
	spare    sync.Pool // of runtimes that are done with
}

// Load reads each path, which is a Lua file, a spawnset, or the folder of a mod
// or a module, on top of the stock content. Mistakes in scripts come as [Faults].
func Load(paths ...string) (*Content, error) {
	mods, err := ReadPaths(paths...)
	if err != nil {
		return nil, err
	}
	return LoadMods(mods...)
}

// LoadMods is [Load] for files that have been read already.
func LoadMods(mods ...api.Mod) (*Content, error) {
	return newContent(append([]api.Mod{load.Stock()}, mods...))
}

func arranged(mods []api.Mod) (c *Content, faults Faults) {
	mods, noted := api.Arrange(mods)
	c = &Content{mods: mods}
	for _, fault := range noted {
		if fault.Warning {
			c.warnings = append(c.warnings, fault)
		} else {
			faults.add(fault)
		}
	}
	return c, faults
}

func newContent(mods []api.Mod) (*Content, error) {
	if err := lua.Supported(); err != nil {
		return nil, err
	}
	c, faults := arranged(mods)
	mods = c.mods
	for i, mod := range mods {
		if !mod.Module {
			continue
		}
		module, fault := api.ReadModule(mod)
		if fault != nil {
			faults.add(fault)
		}
		c.modules, mods[i].Name = append(c.modules, module), module.ID
	}
	if len(faults) > 0 {
		return nil, faults
	}
	var err error
	if c.unused, err = c.run(c.keepWarnings); err != nil {
		return nil, err
	}
	c.unused.OnWarning = nil
	for _, level := range c.unused.Prototypes("levels") {
		if _, ours := c.unused.Origin("levels", level.Text("id")); ours {
			c.levels = append(c.levels, level.Text("id"))
		}
	}
	for _, vault := range c.unused.Vaults() {
		c.vaults = append(c.vaults, vault.Text("id"))
	}
	for _, rules := range c.unused.ModDifficulties() {
		if rules.Levels != nil {
			c.levelSets = append(c.levelSets, rules.ID)
		}
	}
	for _, module := range c.modules {
		if !module.Episode {
			c.levels = append(c.levels, module.ID)
		}
	}
	c.prepared = sync.OnceValues(func() (*api.Snapshot, error) {
		r, err := c.run(nil)
		if err != nil {
			return nil, err
		}
		return r.Snapshot()
	})
	return c, nil
}

// LoadRegardless loads what it can of mods that have errors, for a tool that wants
// their names and the warnings of their data files. No game can be played in it.
func LoadRegardless(all ...api.Mod) (*api.Runtime, []*Fault) {
	c, _ := arranged(append([]api.Mod{load.Stock()}, all...))
	r, _ := c.run(c.keepWarnings) // Load returns the errors
	r.OnWarning = nil
	return r, c.warnings
}

func (c *Content) keepWarnings(r *api.Runtime) {
	r.OnWarning = func(fault *Fault) {
		if fault.Warning {
			c.warnings = append(c.warnings, fault)
		}
	}
}

// Warnings returns the likely mistakes that loading found in data files.
func (c *Content) Warnings() []*Fault { return slices.Clone(c.warnings) }

// run loads the mods into a new runtime.
func (c *Content) run(prepare func(*api.Runtime)) (*api.Runtime, error) {
	var faults Faults
	r := api.New()
	r.OnFault = faults.add
	if prepare != nil {
		prepare(r)
	}
	load.Into(r, c.mods, func() bool { return len(faults) > 0 })
	r.OnFault = nil
	return r, faults.err()
}

// Scripts returns a runtime of its own that has the content and no game yet.
// If a guard stops this load, unlike the first, the runtime reports that as a game begins.
func (c *Content) Scripts() *api.Runtime {
	c.lock.Lock()
	r := c.unused
	c.unused = nil
	c.lock.Unlock()
	if r != nil {
		return r
	}
	done, _ := c.spare.Get().(*api.Runtime)
	snapshot, err := c.prepared()
	if err == nil {
		r, err = api.Resume(snapshot, c.mods, done)
	}
	if err != nil {
		r, err = c.run(nil) // slower, but just as good
		r.LoadError = err
	}
	return r
}

// Recycle takes back a game that is done with, which makes the next one quicker
// to start. Neither the game nor anything got from it may be used again.
func (c *Content) Recycle(g *Game) {
	c.spare.Put(g.scripts)
	g.scripts = nil
}

// Mods returns the mods that were loaded on top of the stock content.
func (c *Content) Mods() []api.Mod { return c.mods[1:] }

// Levels lists the ids of the mods' levels; a single module counts as one. The
// levels that a module registers are not known until its game starts.
func (c *Content) Levels() []string { return c.levels }

// Vaults lists the ids of the mods' vaults, each of which can be played as a level.
func (c *Content) Vaults() []string { return c.vaults }

// Campaigns lists the ids of the mods' difficulties that have a level set.
func (c *Content) Campaigns() []string { return c.levelSets }

// Modules describes the modules among the mods.
func (c *Content) Modules() []api.Module { return c.modules }

// ImpliedLevel returns the mods' only level or, if they have nothing else to play, their only vault; otherwise "".
func (c *Content) ImpliedLevel() string {
	if len(c.levels) == 1 {
		return c.levels[0]
	} else if len(c.vaults) == 1 && len(c.levels)+len(c.modules)+len(c.levelSets) == 0 {
		return c.vaults[0]
	}
	return ""
}

// complete fills in what a set-up leaves to the content: the module, if it is
// named as the level or is the only one, and what that module forces.
func (c *Content) complete(setup Setup, r *api.Runtime) (Setup, error) {
	for _, module := range c.modules {
		plainLevel := (slices.Contains(c.levels, setup.Level) || slices.Contains(c.vaults, setup.Level)) && setup.Level != module.ID
		if setup.Module != module.ID && (setup.Module != "" || setup.Level != module.ID && (len(c.modules) > 1 || plainLevel)) {
			continue
		}
		setup.Module = module.ID
		if setup.Level == module.ID {
			setup.Level = ""
		}
		if !module.AsksDifficulty {
			setup.Difficulty = cmp.Or(setup.Difficulty, 1)
		}
		setup.Class = cmp.Or(r.Lookup("klasses", lua.Int(module.Class)).Text("id"), setup.Class)
	}
	if len(c.modules) > 1 && setup.Module == "" && setup.Level == "" {
		return setup, fmt.Errorf("%d modules are loaded, and one can be played at a time: name it as the level", len(c.modules))
	}
	if rules := r.ModDifficulty(setup.ModDifficulty); rules != nil {
		setup.Difficulty = rules.Base
	}
	setup.Difficulty = cmp.Or(setup.Difficulty, DefaultDifficulty)
	return setup, nil
}
