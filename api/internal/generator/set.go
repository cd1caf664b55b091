// Package generator binds the functions that build and search a map, tiles and vaults.
package generator

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Kinds: []*host.Kind{kindTile},
	Parts: []func(*host.Builder){
		declareFilling, declareRepairs, declareSearches, declareShapes, declareStamps, declareStock, declareStyles,
		declareTiles, declareMapFiles, declareVaults,
	},
}
