package host

import (
	"slices"
	"strconv"
	"strings"

	"drl/api/internal/raw"
	"drl/internal/source"
	"drl/lua"
)

// Mod is a set of files that load together.
type Mod = source.Mod

// File is one file of a mod.
type File = source.File

// StockName is the stock content's prefix for require.
const StockName = "drl"

// BasePrefixes are those of DoomRL's own files, for which require does nothing.
var BasePrefixes = []string{"core", "doomrl"}

// FindFile returns the file at a path, whatever its letter case.
func FindFile(m *Mod, wanted string) *File {
	var near *File
	for i := range m.Files {
		if f := &m.Files[i]; f.Path == wanted {
			return f
		} else if near == nil && strings.EqualFold(f.Path, wanted) {
			near = f
		}
	}
	return near
}

// Add makes a mod's files known, and runs them unless it is a module. It
// reports whether that went without a fault. The first mod is the stock content.
func (r *Runtime) Add(mod Mod) bool {
	r.Mods = append(slices.Clip(r.Mods), mod)
	r.Ledger.StockDone = r.Ledger.StockDone && !mod.Yields
	ok := mod.Module || r.RunMod(len(r.Mods)-1, mod.Run)
	r.Ledger.StockDone = true
	return ok
}

// RunMod runs files of a mod and then each OnRegister that is due; false after a fault.
func (r *Runtime) RunMod(index int, paths []string) bool {
	before := r.Faults
	for _, name := range paths {
		if f := FindFile(&r.Mods[index], name); f != nil {
			if _, err := r.RunOnce(index, f); err != nil {
				r.Report(r.Fault(err))
			}
		}
	}
	if r.Faults == before && !r.Mods[index].Meta { // those wait for each other
		r.RunOnRegister()
	}
	return r.Faults == before
}

// Fault gives a script's error its code.
func (r *Runtime) Fault(err *lua.Error) *Fault {
	fault := r.FaultIn(err, "")
	if fault.Code == "script-error" && len(err.Traceback) == 0 {
		fault.Code = "syntax"
	}
	return fault
}

// RunOnce runs a mod's file unless it has run, and returns what it returned.
func (r *Runtime) RunOnce(index int, f *File) (lua.Value, *lua.Error) {
	key := requireKey(index, f.Path)
	if result := r.Tables.Required.RawGetString(key); result != lua.Nil {
		return result, nil
	}
	r.Tables.Required.RawSetString(key, lua.True)
	result, err := r.Run(*f)
	if err != nil {
		return lua.Nil, err
	}
	if result != lua.Nil && !r.Mods[index].Module {
		r.Tables.Required.RawSetString(key, result)
	}
	return result, nil
}

// Run compiles and runs a file, and returns its first result.
func (r *Runtime) Run(f File) (lua.Value, *lua.Error) {
	if cause := f.Err(); cause != nil {
		return lua.Nil, &lua.Error{Position: lua.Position{File: f.Name, Line: 1}, Message: f.Unreadable, Cause: cause}
	}
	var chunk *lua.Chunk
	var err *lua.Error
	r.VM.PauseClock(func() { chunk, err = lua.Compile(f.Name, f.Source, f.Library) })
	if err != nil {
		return lua.Nil, err
	}
	if !f.Library && r.DialectOf(f) == source.Later {
		r.Ledger.Later[f.Name] = true
		if err := r.LoadLater(); err != nil {
			return lua.Nil, err
		}
	}
	return r.VM.Call(r.VM.Load(chunk), lua.BuildBudget)
}

// HasRun reports whether the file of that name has been run, or begun to.
func (r *Runtime) HasRun(name string) bool {
	for index, mod := range r.Mods {
		for _, f := range mod.Files {
			if f.Name == name && r.Tables.Required.RawGetString(requireKey(index, f.Path)) != lua.Nil {
				return true
			}
		}
	}
	return false
}

func requireKey(mod int, path string) string { return strconv.Itoa(mod) + ":" + path }

// RunOnRegister runs that hook of each level that has not had it yet.
func (r *Runtime) RunOnRegister() {
	for nid := 1; nid <= min(raw.Int(r.Registry[Levels], "__counter"), maxEntries); nid++ {
		if fn := raw.Function(raw.OrEmpty(lua.At(r.Registry[Levels], nid)), "OnRegister"); fn != nil && fn.IsG {
			if _, err := r.VM.Call(fn, lua.BuildBudget); err != nil {
				r.Report(r.FaultIn(err, "OnRegister"))
			}
		}
	}
}
