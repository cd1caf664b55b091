// Package things binds beings, items and the player, and makes them from their prototypes.
package things

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Kinds: []*host.Kind{kindLetter, containerKind("inv", host.InventoryView), containerKind("eq", host.EquipmentView)},
	Parts: []func(*host.Builder){
		declareAssemblies, declareBeings, declareContainers, declareItems, declarePerks, declarePlayer, declareTravel, declareThings,
		declareThingViews, declareTraits, declareUIDs,
	},
}

// Maker is the part of [engine.Scripts] that makes beings and items, and sees to the player.
type Maker struct{ *host.Runtime }
