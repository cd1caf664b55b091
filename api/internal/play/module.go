package play

import (
	"slices"

	"drl/api/internal/content"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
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
	c := host.Enter(L, "module")
	descriptor, isTable := c.VM.Globals().RawGetString("module").(*lua.Table)
	if !isTable {
		c.Fail("missing-field", "module.lua must assign a table to the global module")
	}
	c.Conform(descriptor, c.API.Schemas["module_descriptor"], "", 0)
	if kind := raw.String(descriptor, "type"); moduleTypes[kind] == decl.GameStandard {
		c.FailAt(c.LocateField("type"), "bad-field", `type must be "single" or "episode", got %s`, raw.Quoted(kind))
	}
	if award, given := descriptor.RawGetString("award").(*lua.Table); given {
		content.RegisterModuleAward(c, raw.String(descriptor, "id"), raw.String(descriptor, "name"), award)
	}
	return raw.One(L, descriptor)
})

var moduleTypes = map[string]int{"single": decl.GameSingle, "episode": decl.GameEpisode, "total": decl.GameTotal}

// single reports whether the game is a module of one level.
func single(r *host.Runtime) bool {
	return r.Ledger.ModuleType == decl.GameSingle || r.Ledger.ModuleType == decl.GameTotal
}

// readDescriptor runs module.lua, and returns nil after reporting a fault.
func readDescriptor(r *host.Runtime, index int) *lua.Table {
	f := host.FindFile(&r.Mods[index], "module.lua")
	if f == nil {
		r.Report(r.FaultAt(lua.Position{File: r.Mods[index].Name, Line: 1}, "unknown-file", "there is no module.lua"))
		return nil
	}
	_, err := r.RunOnce(index, f)
	descriptor := lua.Nil
	if err == nil {
		r.Checking = lua.Position{File: f.Name, Line: 1}
		descriptor, err = r.VM.Call(describeModule.Function(), lua.HookBudget)
		r.Checking = lua.Position{}
	}
	if err != nil {
		fault := r.Fault(err)
		if fault.Line == 0 {
			fault.Position = lua.Position{File: f.Name, Line: 1}
		}
		r.Report(fault)
		return nil
	}
	return raw.OrEmpty(descriptor)
}

// ReadModule runs a module's module.lua alone.
func ReadModule(a *host.API, mod host.Mod) (Module, *host.Fault) {
	var fault *host.Fault
	r := a.New(func() host.Listeners { return host.Listeners{OnFault: func(f *host.Fault) { fault = f }} })
	r.Mods = []host.Mod{mod}
	descriptor := readDescriptor(r, 0)
	if descriptor == nil {
		return Module{}, fault
	}
	if host.FindFile(&mod, "main.lua") == nil {
		return Module{}, r.FaultAt(lua.Position{File: host.FindFile(&mod, "module.lua").Name, Line: 1}, "unknown-file",
			"there is no main.lua beside it")
	}
	return Module{
		ID: raw.String(descriptor, "id"), Name: raw.String(descriptor, "name"), Author: raw.String(descriptor, "author"),
		Description: raw.String(descriptor, "description"), Episode: raw.String(descriptor, "type") == "episode",
		AsksDifficulty: raw.Bool(descriptor, "difficulty"), Class: raw.Int(descriptor, "klass"),
	}, nil
}

// loadModule runs the files of the game's module, and makes it an owner.
func loadModule(r *host.Runtime, id string) bool {
	index := slices.IndexFunc(r.Mods, func(m host.Mod) bool { return m.Module && m.Name == id })
	if index < 0 {
		r.Report(r.FaultAt(lua.Position{}, "unknown-id", "no module %s is loaded", raw.Quoted(id)))
		return false
	}
	descriptor := readDescriptor(r, index)
	if descriptor == nil {
		return false
	}
	r.Ledger.ModuleType = moduleTypes[raw.String(descriptor, "type")]
	if !r.RunMod(index, []string{"main.lua"}) {
		return false
	}
	hookTable, declared := r.VM.Globals().RawGetString(id).(*lua.Table)
	if !declared || single(r) && raw.Function(hookTable, "run") == nil {
		at := lua.Position{File: r.Mods[index].Name, Line: 1}
		if main := host.FindFile(&r.Mods[index], "main.lua"); main != nil {
			at.File = main.Name
		}
		if declared {
			r.Report(r.FaultAt(at, "missing-field", `%s.run is missing, which builds the level of a module whose type is "single"`, id))
		} else {
			r.Report(r.FaultAt(at, "missing-field", "main.lua must call core.declare(%s, {}) and put the module's hooks there",
				raw.Quoted(id)))
		}
		return false
	}
	r.Own(engine.OwnerModule, hookTable)
	return true
}

func declareModules(d *host.Builder) {
	d.Schema("module",
		"run: function", "Builds a single module's level, as Create does.",
		"print_mortem: function", "Writes all of the mortem after its heading.")
	descriptor := d.Schema("module_descriptor",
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
	descriptor.Open = true // it is no registration: DoomRL reads only the fields that it knows
}
