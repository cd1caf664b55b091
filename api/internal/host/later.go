package host

import (
	"slices"

	"drl/api/internal/raw"
	"drl/engine"
	"drl/internal/source"
	"drl/lua"
)

// Dialect is where package dialect steps in, besides its forms of functions.
type Dialect struct {
	// Adapt turns the fields of DRL 0.10 into ours before a definition is checked, and Stored follows its registration.
	Adapt, Stored func(c *Call, noun string, proto *lua.Table)
	// Owned adds to the hooks that have been noted of an owner in the chain.
	Owned func(r *Runtime, owner engine.Owner)
	// Loaded runs when the stock content of DRL 0.10 is about to load.
	Loaded func(r *Runtime)
	// IDs lists that content, as "registry.id".
	IDs []string
}

// Speak declares the dialect.
func (d *Builder) Speak(dialect Dialect) { d.api.dialect = dialect }

// Nothing stands for a hook that the stock game lacks, where a mod expects one to wrap. The engine does not call it.
var Nothing = lua.NewNative("core.nothing", func(*lua.State) int { return 0 }).Function()

// Later reports whether the running function is of DRL 0.10.
func (r *Runtime) Later() bool { return len(r.Ledger.Later) > 0 && r.Ledger.Later[r.VM.CallerFile()] }

// IsLater reports whether a function, which may be nil, is of DRL 0.10.
func (r *Runtime) IsLater(fn *lua.Function) bool {
	return fn != nil && r.Ledger.Later[lua.Defined(fn).File]
}

// DialectOf returns that of a file, which need not have run or be a mod's.
func (r *Runtime) DialectOf(f File) string {
	for i := range r.Mods {
		if slices.ContainsFunc(r.Mods[i].Files, func(own File) bool { return own.Name == f.Name }) {
			if i == 0 && r.Mods[i].Name == StockName {
				return source.Old
			}
			return r.Mods[i].DialectOf(f)
		}
	}
	return (&Mod{}).DialectOf(f)
}

// laterPath is the stock content that DRL 0.10 adds. It loads only once it is needed, so as to change no other game's numeric ids.
const laterPath = "base/later/main.lua"

// LoadLater loads that content, once.
func (r *Runtime) LoadLater() *lua.Error {
	if r.Ledger.HasLater || len(r.Mods) == 0 || FindFile(&r.Mods[0], laterPath) == nil {
		return nil
	}
	done := r.Ledger.StockDone
	r.Ledger.HasLater, r.Ledger.StockDone = true, false
	r.API.dialect.Loaded(r)
	_, err := r.RunOnce(0, FindFile(&r.Mods[0], laterPath))
	r.Ledger.StockDone = done
	return err
}

// NeedLater is [Runtime.LoadLater] for a binding.
func (c *Call) NeedLater() {
	if err := c.LoadLater(); err != nil {
		c.VM.Rethrow(c.L, err)
	}
}

// IsLaterID reports whether that content has an id.
func (a *API) IsLaterID(registry, id string) bool {
	return slices.Contains(a.dialect.IDs, registry+"."+id)
}

// laterEntry returns an entry that is missing only because that content has not loaded, or nil.
func (c *Call) laterEntry(registry *lua.Table, id lua.Value) *lua.Table {
	if name, _ := id.(lua.String); c.Ledger.HasLater || !c.API.IsLaterID(raw.String(registry, "__name"), string(name)) {
		return nil
	}
	c.NeedLater()
	return entryOf(registry, id)
}
