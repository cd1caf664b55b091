package api

import (
	"path"
	"slices"
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// Mod is a set of files that load together: one level file, a folder of scripts
// and data, a module, or the stock content. Saves and recordings carry mods.
type Mod struct {
	// Name is the prefix by which require reaches its files.
	Name  string
	Files []File
	// Run holds the paths of the files that loading runs, in order.
	Run []string
	// Module is set for a folder with a module.lua, whose files run when its
	// game starts.
	Module bool
	// Data holds the files that are not Lua: arenas, enemies and the like.
	Data []File
	// Lone is set for a data file that was named without the rest of its mod.
	Lone bool
}

// File is one file of a mod.
type File struct {
	Path   string // within the mod, with forward slashes
	Name   string // as messages show it
	Source []byte
	// Library marks stock code whose errors are blamed on its caller.
	Library bool
	// Unreadable says why there is no Source; running the file is then an error.
	Unreadable string
}

// StockName is the stock content's prefix for require.
const StockName = "drl"

// BasePrefixes are those of DoomRL's own files, for which require does nothing.
var BasePrefixes = []string{"core", "doomrl"}

// find returns the file at a path, whatever its letter case.
func (m *Mod) find(wanted string) *File {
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
	r.mods = append(slices.Clip(r.mods), mod)
	ok := mod.Module || r.runMod(len(r.mods)-1, mod.Run)
	r.ledger.StockDone = true
	return ok
}

func (r *Runtime) runMod(index int, paths []string) bool {
	before := r.faults
	for _, name := range paths {
		if f := r.mods[index].find(name); f != nil {
			if _, err := r.runOnce(index, f); err != nil {
				r.report(r.Fault(err))
			}
		}
	}
	if r.faults == before {
		r.runOnRegister()
	}
	return r.faults == before
}

// Fault gives a script's error its code.
func (r *Runtime) Fault(err *lua.Error) *Fault {
	fault := r.fault(err, "")
	if fault.Code == "script-error" && len(err.Traceback) == 0 {
		fault.Code = "syntax"
	}
	return fault
}

// runOnce runs a mod's file unless it has run, and returns what it returned.
func (r *Runtime) runOnce(index int, f *File) (lua.Value, *lua.Error) {
	key := requireKey(index, f)
	if result := r.tables.required.RawGetString(key); result != lua.Nil {
		return result, nil
	}
	r.tables.required.RawSetString(key, lua.True)
	result, err := r.Run(*f)
	if err != nil {
		return lua.Nil, err
	}
	if result != lua.Nil && !r.mods[index].Module {
		r.tables.required.RawSetString(key, result)
	}
	return result, nil
}

// Run compiles and runs a file, and returns its first result.
func (r *Runtime) Run(f File) (lua.Value, *lua.Error) {
	if f.Unreadable != "" {
		return lua.Nil, &lua.Error{Position: lua.Position{File: f.Name, Line: 1}, Message: f.Unreadable}
	}
	var chunk *lua.Chunk
	var err *lua.Error
	r.vm.PauseClock(func() { chunk, err = lua.Compile(f.Name, f.Source, f.Library) })
	if err != nil {
		return lua.Nil, err
	}
	return r.vm.Call(r.vm.Load(chunk), lua.BuildBudget)
}

func (c *call) require() {
	prefix, name, prefixed := strings.Cut(c.args[0].s, ":")
	if !prefixed {
		c.fail("unknown-file", `%s needs the mod's name in front, as in "%s:%s"`, quoted(prefix), c.mods[len(c.mods)-1].Name, prefix)
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "/") || slices.Contains(strings.Split(name, "/"), "..") {
		c.fail("unknown-file", "%s leads out of the mod's folder", quoted(c.args[0].s))
	}
	if slices.Contains(BasePrefixes, prefix) {
		return // the base game's files, which are loaded already
	}
	name = strings.TrimSuffix(path.Clean(name), ".lua")
	var prefixes, known []string
	for index := len(c.mods) - 1; index >= 0; index-- {
		mod := &c.mods[index]
		prefixes = append(prefixes, mod.Name)
		if !strings.EqualFold(mod.Name, prefix) {
			continue
		}
		c.chargeEach(len(mod.Files), 5)
		if f := mod.find(name + ".lua"); f != nil {
			result, err := c.runOnce(index, f)
			if err != nil {
				c.vm.Rethrow(c.L, err)
			}
			if !mod.Module {
				c.give(result)
			}
			return
		}
		for _, f := range mod.Files {
			known = append(known, strings.TrimSuffix(f.Path, ".lua"))
		}
	}
	if known == nil {
		c.fail("unknown-file", "no mod is named %s%s", quoted(prefix), text.DidYouMean(prefix, prefixes))
	}
	hint := text.DidYouMean(name, known)
	if i := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(path.Base(other), path.Base(name)) }); i >= 0 {
		hint = text.DidYouMean(known[i], known) // it is in another folder
	}
	c.fail("unknown-file", "%s has no file %s%s", prefix, quoted(name+".lua"), hint)
}

func init() {
	const doc = `Runs "mod:dir/file" once. Outside modules, it returns what the file returned.`
	bind("require(name: string) -> any", doc, (*call).require)
	bind("core.require(name: string) -> any", doc, (*call).require)
}

// HasRun reports whether the file of that name has been run, or begun to.
func (r *Runtime) HasRun(name string) bool {
	for index, mod := range r.mods {
		for _, f := range mod.Files {
			if f.Name == name && r.tables.required.RawGetString(requireKey(index, &f)) != lua.Nil {
				return true
			}
		}
	}
	return false
}

func requireKey(mod int, f *File) string { return lua.FormatNumber(float64(mod)) + ":" + f.Path }
