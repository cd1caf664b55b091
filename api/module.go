package api

import (
	"slices"

	"drl/engine"
	"drl/lua"
)

// Module is what a module's module.lua says of it.
type Module struct {
	ID, Name, Author, Description string
	Episode                       bool // otherwise it is a single level
	AsksDifficulty                bool // otherwise it is played on the first
	Class                         int  // the nid of the class that it forces, or 0
}

// describeModule checks the global module, once module.lua has run.
var describeModule = lua.NewNative("module.describe", func(L *lua.State) int {
	s := enter(L, "module")
	descriptor, isTable := s.vm.Globals().RawGetString("module").(*lua.Table)
	if !isTable {
		s.fail("missing-field", "module.lua must assign a table to the global module")
	}
	s.conform(descriptor, schemas["module_descriptor"], "", 0)
	if kind := stringField(descriptor, "type"); moduleTypes[kind] == gameStandard {
		s.failAt(s.locateField("type"), "bad-field", `type must be "single" or "episode", got %s`, quoted(kind))
	}
	if award, given := descriptor.RawGetString("award").(*lua.Table); given {
		s.registerModuleAward(stringField(descriptor, "id"), stringField(descriptor, "name"), award)
	}
	return one(L, descriptor)
})

var moduleTypes = map[string]int{"single": gameSingle, "episode": gameEpisode, "total": gameTotal}

// single reports whether the game is a module of one level.
func (r *Runtime) single() bool {
	return r.ledger.ModuleType == gameSingle || r.ledger.ModuleType == gameTotal
}

// readDescriptor runs module.lua, and returns nil after reporting a fault.
func (r *Runtime) readDescriptor(index int) *lua.Table {
	f := r.mods[index].find("module.lua")
	if f == nil {
		r.report(r.faultAt(lua.Position{File: r.mods[index].Name, Line: 1}, "unknown-file", "there is no module.lua"))
		return nil
	}
	_, err := r.runOnce(index, f)
	descriptor := lua.Nil
	if err == nil {
		r.checking = lua.Position{File: f.Name, Line: 1}
		descriptor, err = r.vm.Call(describeModule.Function(), lua.HookBudget)
		r.checking = lua.Position{}
	}
	if err != nil {
		fault := r.Fault(err)
		if fault.Line == 0 {
			fault.Position = lua.Position{File: f.Name, Line: 1}
		}
		r.report(fault)
		return nil
	}
	return orEmpty(descriptor)
}

// ReadModule runs a module's module.lua alone.
func ReadModule(mod Mod) (Module, *Fault) {
	var fault *Fault
	r := New()
	r.OnFault = func(f *Fault) { fault = f }
	r.mods = []Mod{mod}
	descriptor := r.readDescriptor(0)
	if descriptor == nil {
		return Module{}, fault
	}
	if mod.find("main.lua") == nil {
		return Module{}, r.faultAt(lua.Position{File: mod.find("module.lua").Name, Line: 1}, "unknown-file",
			"there is no main.lua beside it")
	}
	return Module{
		ID: stringField(descriptor, "id"), Name: stringField(descriptor, "name"), Author: stringField(descriptor, "author"),
		Description: stringField(descriptor, "description"), Episode: stringField(descriptor, "type") == "episode",
		AsksDifficulty: boolField(descriptor, "difficulty"), Class: intField(descriptor, "klass"),
	}, nil
}

// loadModule runs the files of the game's module, and makes it an owner.
func (r *Runtime) loadModule(id string) bool {
	index := slices.IndexFunc(r.mods, func(m Mod) bool { return m.Module && m.Name == id })
	if index < 0 {
		r.report(r.faultAt(lua.Position{}, "unknown-id", "no module %s is loaded", quoted(id)))
		return false
	}
	descriptor := r.readDescriptor(index)
	if descriptor == nil {
		return false
	}
	r.ledger.ModuleType = moduleTypes[stringField(descriptor, "type")]
	if !r.runMod(index, []string{"main.lua"}) {
		return false
	}
	hookTable, declared := r.vm.Globals().RawGetString(id).(*lua.Table)
	if !declared || r.single() && functionField(hookTable, "run") == nil {
		at := lua.Position{File: r.mods[index].Name, Line: 1}
		if main := r.mods[index].find("main.lua"); main != nil {
			at.File = main.Name
		}
		if declared {
			r.report(r.faultAt(at, "missing-field", `%s.run is missing, which builds the level of a module whose type is "single"`, id))
		} else {
			r.report(r.faultAt(at, "missing-field", "main.lua must call core.declare(%s, {}) and put the module's hooks there", quoted(id)))
		}
		return false
	}
	r.own(engine.OwnerModule, hookTable)
	return true
}

func init() {
	defineSchema("module",
		"run: function", "Builds a single module's level, as Create does.",
		"print_mortem: function", "Writes all of the mortem after its heading.")
	descriptor := defineSchema("module_descriptor",
		"id*: string", "The folder's name without .module, and the name of its table of hooks.",
		"name* author* webpage* description*: string", "A text in the menu, which may be empty.",
		"cdescription: string", "Its text among challenges.",
		"version*: table", "Its own version, such as { 1, 0 }.",
		"drlver*: table", "The version of DoomRL that it was written for: { 0, 9, 9, 7 }.",
		"type*: string", `"single" or "episode".`,
		"difficulty*: boolean", "Whether the player is asked; otherwise it is played on difficulty 1.",
		"klass: number = 0", "The nid of the class that it forces; 0 asks the player.",
		"challenge gsupport: boolean = false", "No effect.",
		"award: table", "{ name, levels }, registered as <id>_module_award.")
	descriptor.open = true // it is no registration: DoomRL reads only the fields that it knows
}
