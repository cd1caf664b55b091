package api

import (
	"drl/api/internal/dialect"
	"drl/api/internal/host"
	"drl/api/internal/play"
	"drl/internal/source"
)

// Mod is a set of files that load together: one level file, a folder of scripts
// and data, a module, or the stock content. Saves and recordings carry mods.
type Mod = source.Mod

// File is one file of a mod.
type File = source.File

// Module is what a module's module.lua says of it.
type Module = play.Module

// Origin is the place where an id was registered.
type Origin = host.Origin

// StockName is the stock content's prefix for require.
const StockName = host.StockName

// BasePrefixes are those of DoomRL's own files, for which require does nothing.
var BasePrefixes = host.BasePrefixes

// ReadModule runs a module's module.lua alone.
func ReadModule(mod Mod) (Module, *Fault) { return play.ReadModule(standard, mod) }

// Add makes a mod's files known, and runs them unless it is a module. It
// reports whether that went without a fault. The first mod is the stock content.
func (r *Runtime) Add(mod Mod) bool {
	dialect.Expect(r.host, mod)
	return r.host.Add(mod)
}

// Arrange reads the meta.lua of each mod of DRL 0.10, and returns all the mods under their names and in their
// order of loading. The faults may be warnings.
func Arrange(mods []Mod) ([]Mod, []*Fault) { return dialect.Arrange(standard, mods) }

// Finish runs the OnLoad of each mod of DRL 0.10, once all have been added.
func (r *Runtime) Finish() { dialect.Finish(r.host) }

// Mods returns those that have been added. They must not be changed.
func (r *Runtime) Mods() []Mod { return r.host.Mods }

// HasRun reports whether the file of that name has been run, or begun to.
func (r *Runtime) HasRun(name string) bool { return r.host.HasRun(name) }

// Origin returns where a mod put an id into the registry with that global name.
func (r *Runtime) Origin(registry, id string) (Origin, bool) { return r.host.Origin(registry, id) }
