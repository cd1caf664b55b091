// Package api is what scripts see: the registries, the level, beings and items
// as Lua objects, and the dispatch of hooks. It alone knows both the rules and
// Lua, and it knows no terminal or file.
//
// Every name that a script can use is declared once, with its parameters and
// its one-line doc; see [Reference]. Argument checks come from that declaration.
package api

import (
	"drl/api/internal/ai"
	"drl/api/internal/content"
	"drl/api/internal/datamods"
	"drl/api/internal/dialect"
	"drl/api/internal/generator"
	"drl/api/internal/harness"
	"drl/api/internal/host"
	"drl/api/internal/library"
	"drl/api/internal/play"
	"drl/api/internal/things"
	"drl/api/internal/ui"
	"drl/api/internal/world"
	"drl/engine"
)

// standard is the API of every runtime. The order of the sets is that in which they
// set a new one up, which shows in the order of the keys of the table core.
var standard = host.Build(newScripts,
	library.Set, content.Set, things.Set, ai.Set, world.Set, generator.Set, datamods.Set, play.Set, ui.Set, harness.Set,
	dialect.Set)

// scripts is a runtime as the engine sees it.
type scripts struct {
	*host.Runtime
	ai.Thinker
	things.Maker
	world.Timekeeper
	datamods.Broker
	play.Director
}

func newScripts(r *host.Runtime) engine.Scripts {
	return &scripts{
		r, ai.Thinker{Runtime: r}, things.Maker{Runtime: r}, world.Timekeeper{Runtime: r},
		datamods.Broker{Runtime: r}, play.Director{Runtime: r},
	}
}

func (s *scripts) Call(owner engine.Owner, c engine.Call) engine.Verdict {
	if s.Ledger.HasLater {
		return dialect.Call(s.Thinker, owner, c)
	}
	return s.Thinker.Call(owner, c)
}

func (s *scripts) Build(id string) bool { return dialect.Build(s.Director, id) }
