// Package library binds what needs no level: coord, area, core, math, table, weight_table and require.
package library

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Kinds: []*host.Kind{kindWeights},
	Parts: []func(*host.Builder){
		declareAreas, declareCoords, declareCore, declareMath, declareRequire, declareTables,
		declareWeights,
	},
}
