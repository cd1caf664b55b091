// Package content binds the register_ functions, with the fields of each kind of blueprint.
package content

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Parts: []func(*host.Builder){
		declareBeings, declareBlueprints, declareCells, declareItems, declareLevels, declareMissiles,
		declarePerks, declarePlayerContent,
	},
}
