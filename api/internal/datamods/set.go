// Package datamods registers what data files define: arenas, enemies, difficulties, items and stores.
package datamods

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Parts: []func(*host.Builder){declareArenas, declareCampaigns, declareManifests, declareStores},
}

// Broker is the part of [engine.Scripts] that stores, level sets and score events need.
type Broker struct{ *host.Runtime }
