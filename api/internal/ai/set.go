// Package ai runs monsters' states, and binds the stock AIs and ai_tools.
package ai

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Parts: []func(*host.Builder){declareAIs, declareJoinedHooks, declareMindProperties, declareSides, declareStockAIs, declareTools},
}

// Thinker is the part of [engine.Scripts] that runs hooks, and monsters' minds.
type Thinker struct{ *host.Runtime }
