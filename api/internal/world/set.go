// Package world binds the level: its squares, what is placed on it, and its timers.
package world

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Kinds: []*host.Kind{kindTimer},
	Parts: []func(*host.Builder){
		declareEffects, declareLevel, declareLevelViews, declarePlacing, declareSelection, declareTimers,
	},
}

// Timekeeper is the part of [engine.Scripts] that runs the level's timers.
type Timekeeper struct{ *host.Runtime }
