// Package ui binds messages and prompts.
package ui

import (
	"drl/api/internal/host"
)

// Set is the package's part of the API.
var Set = host.Set{
	Parts: []func(*host.Builder){declareDialogs, declareMessages},
}
