// Package internal carries the source of the packages below it, as drl.OwnSource does the rest.
// Were that to hold them too, a change to any one would have all be compiled again.
package internal

import "embed"

// Source is this folder.
//
//go:embed *
var Source embed.FS
