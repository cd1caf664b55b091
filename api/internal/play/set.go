// Package play takes a game from its set-up through its levels to its mortem, and binds its counters.
package play

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Parts: []func(*host.Builder){declareKills, declareModules, declareMortem, declareProfile, declareStatistics},
}

// Director is the part of [engine.Scripts] that builds levels and ends the game.
type Director struct{ *host.Runtime }
