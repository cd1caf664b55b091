package dialect

import (
	"cmp"
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/text"
	"drl/lua"
)

const (
	ourGame    = "drl"
	otherGame  = "jhc" // whose content is not public
	ourVersion = "0.10.10"
)

// ForOtherGame reports whether a mod is loaded that was written for the content of another game.
func ForOtherGame(r *host.Runtime) bool {
	return slices.ContainsFunc(r.Mods, func(m host.Mod) bool { return m.Base == otherGame })
}

// lacks reports, with a warning, that an id is unknown.
func lacks(c *host.Call, which host.RegistryID, id lua.Value) bool {
	name, isName := id.(lua.String)
	if !isName || c.LookUp(which, id) != nil {
		return false
	}
	c.Warn("other-game", "%s is left out: it belongs to the game that the mod was written for", raw.Quoted(string(name)))
	return true
}

// readMeta runs a mod's meta.lua alone, with any global allowed, and returns its table; or nil.
func readMeta(r *host.Runtime, mod host.Mod) (*lua.Table, lua.Position) {
	file := host.FindFile(&mod, "meta.lua")
	at := lua.Position{File: file.Name, Line: 1}
	r.VM.Globals().Metatable = lua.Nil
	if _, err := r.Run(*file); err != nil {
		r.Report(r.Fault(err))
		return nil, at
	}
	switch meta := raw.Table(r.VM.Globals(), "meta"); {
	case raw.String(meta, "id") == "":
		r.Report(r.FaultAt(at, "missing-field", `meta has no id; write meta = { id = "my_mod" }`))
	case raw.Bool(meta, "is_base"):
		r.Report(r.FaultAt(at, "unsupported", "is_base makes it a whole game in the place of the stock content, which is not supported"))
	default:
		warnOfSlips(r, mod, meta, at)
		return meta, at
	}
	return nil, at
}

func warnOfSlips(r *host.Runtime, mod host.Mod, meta *lua.Table, at lua.Position) {
	known := strings.Fields("id name base_required base_version load_priority is_base save_agnostic save_version workshop_id")
	for _, name := range raw.StringKeys(meta) {
		if hint := text.DidYouMean(name, known); hint != "" && !slices.Contains(known, name) {
			r.WarnOn(at, "unknown-field", "unknown field %s%s", raw.Quoted(name), hint)
		}
	}
	if priority := meta.RawGetString("load_priority"); priority != lua.Nil && !raw.Is[lua.Number](priority) {
		r.WarnOn(at, "odd-value", "load_priority is ignored, as it is no number")
	}
	if len(mod.Run) == 0 && len(mod.Files) > 1 {
		r.WarnOn(at, "unknown-file", "there is no main.lua, and beside a meta.lua no other script runs unless it is required")
	}
}

// Arrange names each mod of DRL 0.10 as its meta.lua says, and puts those in their order of loading. Of two with one id, it keeps the first.
func Arrange(a *host.API, mods []host.Mod) (arranged []host.Mod, faults []*host.Fault) {
	note := func(f *host.Fault) { faults = append(faults, f) }
	var described []host.Mod
	priority := map[string]float64{}
	for _, mod := range mods {
		if !mod.Meta {
			arranged = append(arranged, mod)
			continue
		}
		r := a.New(func() host.Listeners { return host.Listeners{OnFault: note, OnWarning: note} })
		meta, at := readMeta(r, mod)
		if meta == nil {
			continue
		}
		mod.Name, mod.Base = raw.String(meta, "id"), raw.String(meta, "base_required")
		if _, taken := priority[mod.Name]; taken {
			r.WarnOn(at, "duplicate-id", "another mod has the id %s, so this one is left out", raw.Quoted(mod.Name))
			continue
		} else if version := raw.String(meta, "base_version"); cmp.Or(mod.Base, ourGame) != ourGame {
			r.WarnOn(at, "other-game", "it was written for the game %s; it loads, without the content of that game", raw.Quoted(mod.Base))
		} else if cmp.Or(version, ourVersion) != ourVersion {
			r.WarnOn(at, "other-game", "it was written for version %s, and loads as one for %s", raw.Quoted(version), ourVersion)
		}
		priority[mod.Name] = raw.Number(meta, "load_priority")
		arranged, described = append(arranged, mod), append(described, mod)
	}
	slices.SortFunc(described, func(m, other host.Mod) int {
		return cmp.Or(cmp.Compare(priority[other.Name], priority[m.Name]), cmp.Compare(m.Name, other.Name))
	})
	for i := range arranged {
		if arranged[i].Meta {
			arranged[i], described = described[0], described[1:]
		}
	}
	return arranged, faults
}

// Expect prepares for a mod that is about to be added.
func Expect(r *host.Runtime, mod host.Mod) {
	if mod.Base == otherGame {
		r.VM.Globals().RawSetString(otherGame, r.Tables.Stock)
	}
}

// Finish is the second step of loading the mods of DRL 0.10, when each has run its main.lua.
func Finish(r *host.Runtime) {
	if !slices.ContainsFunc(r.Mods, func(m host.Mod) bool { return m.Meta }) {
		return
	}
	r.RunOnRegister()
	for _, mod := range r.Mods {
		if mod.Meta {
			r.RunHook("module", raw.Table(r.VM.Globals(), mod.Name), "OnLoad", lua.BuildBudget)
		}
	}
	r.RunOnRegister()
}
