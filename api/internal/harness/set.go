// Package harness binds test and the methods of its t.
package harness

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Kinds: []*host.Kind{kindTester},
	Parts: []func(*host.Builder){declareAssertions, declareCommands, declareSearches, declareTests},
}
